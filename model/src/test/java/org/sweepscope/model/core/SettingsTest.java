package org.sweepscope.model.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    record Size(int width) {}

    @Test
    void sectionsComeBackAndUnknownOnesAreKept(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("s.yaml"), "format: 1\nlater: {a: 1}\n");
        new Settings(file, Runnable::run).put("size", new Size(7));
        assertThat(new Settings(file, Runnable::run).get("size", Size.class)).contains(new Size(7));
        assertThat(Files.readString(file)).contains("later:");
    }

    @ParameterizedTest
    @ValueSource(strings = {"format: 2\n", "a: [\n"})
    void aFileThatIsNotUnderstoodIsLeftAlone(String text, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("s.yaml"), text);
        Settings settings = new Settings(file, Runnable::run);
        settings.put("size", new Size(7));
        assertThat(settings.problem()).get().asString().contains("s.yaml");
        assertThat(file).hasContent(text);
    }

    @Test
    void theEnvironmentOverridesThePlatformsFolder() {
        Path user = Path.of("/u").toAbsolutePath();
        assertThat(Home.locate(Map.of(), "Linux", user).folder()).isEqualTo(user.resolve(".local/share/sweepscope"));
        assertThat(Home.locate(Map.of("SWEEPSCOPE_HOME", user.toString()), "Mac OS X", user)
                        .folder())
                .isEqualTo(user);
    }
}
