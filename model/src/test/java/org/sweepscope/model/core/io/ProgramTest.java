package org.sweepscope.model.core.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.core.Progress;

@DisabledOnOs(OS.WINDOWS)
class ProgramTest {
    private static final Duration LONG = Duration.ofMinutes(1);
    private static final Program.Ending<String> ALL =
            (exit, out, err) -> exit + "|" + new String(out.readAllBytes(), UTF_8) + "|" + err;

    private static Program sh(String script, Duration patience) {
        return new Program(List.of("sh", "-c", script), Map.of("WORD", "more"), patience);
    }

    @Test
    void inputLargerThanAPipeComesBackWithTheExitCodeAndTheErrors() throws Exception {
        String input = "ü".repeat(200_000);

        assertThat(sh("cat; printf $WORD >&2; exit 3", LONG)
                        .input(input.getBytes(UTF_8))
                        .run(Progress.NONE, ALL))
                .isEqualTo("3|" + input + "|more");
    }

    @Test
    void aSecretGoesThroughAPipeAndNoFile() throws Exception {
        assertThat(sh("test -p /dev/stdout && printf s3cret", LONG)
                        .printingSecret()
                        .run(Progress.NONE, ALL))
                .isEqualTo("0|s3cret|");
    }

    @Test
    void aSilentProgramRunsOutOfTime() {
        assertThatThrownBy(() -> sh("sleep 60", Duration.ofMillis(1)).run(Progress.NONE, ALL))
                .isInstanceOf(TimeoutException.class);
    }

    @Test
    void cancellingStopsIt(@TempDir Path folder) throws Exception {
        Path pid = folder.resolve("pid");
        Progress onceStarted = new Progress() {
            @Override
            public void report(double fraction, String message) {}

            @Override
            public boolean cancelled() {
                return Files.exists(pid);
            }
        };

        assertThatThrownBy(() -> sh("echo $$ >new; mv new pid; exec sleep 600", LONG)
                        .in(folder)
                        .run(onceStarted, ALL))
                .isInstanceOf(CancellationException.class);

        ProcessHandle.of(Long.parseLong(Files.readString(pid).strip()))
                .ifPresent(process -> assertThat(process.onExit()).succeedsWithin(LONG));
    }
}
