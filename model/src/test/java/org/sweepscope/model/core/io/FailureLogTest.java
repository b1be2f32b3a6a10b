package org.sweepscope.model.core.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.github.Token;

class FailureLogTest {
    private Path logs;

    @BeforeEach
    void start(@TempDir Path folder) {
        Path home = folder.resolve("100%t home");
        logs = home.resolve("logs");
        FailureLog.start(new Home(home), "Sweepscope 9.9");
    }

    @AfterEach
    void stop() {
        FailureLog.stop();
    }

    @Test
    void theFileIsMadeWithTheFirstEntryAndHoldsTracesWithoutTheToken() {
        assertThat(logs).doesNotExist();
        Token.find(Map.of("GH_TOKEN", "of-no-known-shape"), URI.create("https://api.github.com"));

        FailureLog.write("First ü", new IllegalStateException("outer", new IOException("sent of-no-known-shape")));
        assertThat(FailureLog.write("Second", new IllegalStateException())).contains(logs);

        assertThat(logs.toFile().list()).containsExactly("sweepscope-0.0.log");
        assertThat(logs.resolve("sweepscope-0.0.log"))
                .content(UTF_8)
                .containsSubsequence("First ü", "Sweepscope 9.9, Java ", "at org.sweepscope", "sent [hidden]", "Second")
                .doesNotContain("of-no-known-shape");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Authorization: Basic dXNlcjpwdw==                | Authorization: [hidden]
            {authorization=[token abc]}                      | {authorization=[hidden]
            invalid value Bearer abc.def here                | invalid value Bearer [hidden] here
            push to https://me:p@ss@host/o/r.git failed      | push to https://[hidden]@host/o/r.git failed
            GET https://host/a.zip?se=1&sig=abc%3D failed    | GET https://host/a.zip?[hidden] failed
            https://me:pw@host/a?X-Amz-Signature=1           | https://[hidden]@host/a?[hidden]
            ghp_0123456789abcdefghij0123 and hf_0123456789abcdefghij | [hidden] and [hidden]
            github_pat_0123456789_abcdefghij                 | [hidden]
            enterprise-value, enterprise-value-2             | [hidden], [hidden]
            1 of 1048576 at me@login1, https://host/a        | 1 of 1048576 at me@login1, https://host/a
            """)
    void secretsAreHiddenAndTheRestStays(String text, String expected) {
        Map<String, String> environment = Map.of(
                "GH_ENTERPRISE_TOKEN", "enterprise-value\n",
                "HF_TOKEN", "enterprise-value-2",
                "USE_TOKEN", "1",
                "MAX_NUM_TOKENS", "1048576");

        assertThat(Secrets.hiddenIn(text, environment)).isEqualTo(expected);
    }

    @Test
    void theLogIsRotated() {
        for (int i = 0; i < 40; i++) {
            FailureLog.write("x".repeat(150_000), new IllegalStateException());
        }

        assertThat(logs.toFile().listFiles()).hasSize(3).allMatch(file -> file.length() < FailureLog.FILE_BYTES * 1.1);
    }

    @Test
    void aFileThatAnotherIsWritingIsLeftToIt() throws IOException {
        Path lock = Files.createDirectories(logs).resolve("sweepscope-0.0.log.lck");
        try (FileChannel other = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            other.lock();
            FailureLog.write("Meanwhile", new IllegalStateException());
        }

        assertThat(logs.resolve("sweepscope-1.0.log")).content().contains("Meanwhile");
    }

    @Test
    void aLogThatCannotBeWrittenIsNoSecondFailure() throws IOException {
        Files.createDirectories(logs.getParent());
        Files.writeString(logs, "in the way");

        assertThat(FailureLog.write("Lost", new IllegalStateException())).isEmpty();
    }

    @Test
    void aLackOfMemoryIsKnownThroughItsWrappers() {
        assertThat(FailureLog.explanation(new CompletionException(new IOException(new OutOfMemoryError()))))
                .contains(FailureLog.OUT_OF_MEMORY);
        assertThat(FailureLog.explanation(
                        new SweepscopeException("Failed", new SQLException("Invalid Error: Java heap space"))))
                .contains(FailureLog.OUT_OF_MEMORY);
        assertThat(FailureLog.explanation(new SweepscopeException("No file."))).contains("No file.");
        assertThat(FailureLog.explanation(new IllegalStateException())).isEmpty();
    }
}
