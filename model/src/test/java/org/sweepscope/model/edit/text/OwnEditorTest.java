package org.sweepscope.model.edit.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OwnEditorTest {
    private static final Path FILE = Path.of("my $HOME; a.yaml").toAbsolutePath();

    private static List<String> command(String chosen, String visual) {
        return new OwnEditor(chosen, Map.of("VISUAL", visual), "Linux").command(FILE, 7);
    }

    @Test
    void theSettingComesBeforeVisualAndThatBeforeTheDesktop() {
        assertThat(command("\"/opt/my code\" -g {file}:{line}", "subl"))
                .containsExactly("/opt/my code", "-g", FILE + ":7");
        assertThat(command("", "subl -w")).containsExactly("subl", "-w", FILE.toString());
        assertThat(command("", "/usr/bin/vim")).containsExactly("xdg-open", FILE.toString());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theProgramGetsTheFileAndItsFailureIsSaid(@TempDir Path temp) {
        Path file = temp.resolve("a b.yaml");
        new OwnEditor("touch", Map.of(), "Linux").open(file, 1);
        assertThat(Files.exists(file)).isTrue();
        assertThatThrownBy(() -> new OwnEditor("false", Map.of(), "Linux").open(file, 1))
                .hasMessage("false ended with exit code 1.");
        assertThatThrownBy(() -> new OwnEditor(temp + "/none", Map.of(), "Linux").open(file, 1))
                .hasMessageContaining("is not installed");
    }
}
