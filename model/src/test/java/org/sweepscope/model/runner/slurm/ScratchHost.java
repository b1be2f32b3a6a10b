package org.sweepscope.model.runner.slurm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.bind.Preflight;
import org.sweepscope.model.core.Home;

/** A login node's files in a scratch folder, which {@code @} stands for. Its {@code ssh} runs the command here. */
final class ScratchHost {
    final Path folder;

    ScratchHost(Path folder) throws IOException {
        this.folder = folder.toRealPath();
        files("srt/src/srtctl/__init__.py");
        program("srt/.venv/bin/srtctl", "exit 1");
        program("bin/sbatch", "exit 1");
        program("bin/ssh", at("echo >>@/logins; exec bash -s"));
    }

    static Preflight.Item only(Preflight preflight, String subject) {
        List<Preflight.Item> items = preflight.items().stream()
                .filter(item -> item.subject().equals(subject))
                .toList();
        assertThat(items).as(preflight.toString()).hasSize(1);
        return items.get(0);
    }

    String at(String text) {
        return text.replace("@", folder.toString());
    }

    void files(String... names) throws IOException {
        for (String name : names) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), "\n");
        }
    }

    void program(String name, String script) throws IOException {
        files(name);
        Path file = Files.writeString(folder.resolve(name), "#!/bin/sh\n" + script + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    Map<String, String> environment() {
        return Map.of("PATH", at("@/bin:@/srt/.venv/bin:") + System.getenv("PATH"));
    }

    SlurmProfile profile(String lines) {
        SlurmProfiles profiles = new SlurmProfiles(new Home(folder.resolve("state")));
        try {
            Files.writeString(profiles.create("test"), "format: 1\n" + at(lines) + "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return profiles.load("test");
    }
}
