package org.sweepscope.model.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.ChildJvm;

class FileTransactionTest {
    private static final Map<String, String> BEFORE = Map.of("a", "old a", "sub/b", "old b", "gone", "old");
    private static final Map<String, String> AFTER = Map.of("a", "new a", "sub/b", "new b", "sub/c", "c".repeat(4000));

    /** The journal, then each file's new content, old copy and rename. A deletion has one more. */
    private static final int CHECKPOINTS = 14;

    @TempDir
    Path temporary;

    private static List<FileTransaction.Write> writes() {
        return Stream.of("sub/b", "gone", "sub/c", "a")
                .map(file -> new FileTransaction.Write(
                        file,
                        BEFORE.containsKey(file) ? BEFORE.get(file).getBytes(StandardCharsets.UTF_8) : null,
                        AFTER.containsKey(file) ? AFTER.get(file).getBytes(StandardCharsets.UTF_8) : null))
                .toList();
    }

    private Path folder(String name, Map<String, String> files) throws IOException {
        Path root = Files.createDirectories(temporary.resolve(name).resolve("sub"))
                .getParent()
                .toRealPath();
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(root.resolve(file.getKey()), file.getValue());
        }
        return root;
    }

    private static Map<String, String> contents(Path root) throws IOException {
        Map<String, String> found = new HashMap<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                found.put(root.relativize(file).toString().replace('\\', '/'), Files.readString(file));
            }
        }
        return found;
    }

    @Test
    void whatACrashLeavesAtAnyStepIsTakenBack() throws IOException {
        Path root = folder("live", BEFORE);
        List<Map<String, String>> crashes = new ArrayList<>();
        FileTransaction.commit(root, writes(), () -> crashes.add(contents(root)));

        assertThat(contents(root)).isEqualTo(AFTER);
        assertThat(crashes).hasSize(CHECKPOINTS);
        for (int step = 0; step < CHECKPOINTS; step++) {
            Path left = folder("crash" + step, crashes.get(step));
            FileTransaction.recover(left);
            assertThat(contents(left)).as("step %d", step).isEqualTo(BEFORE);
        }

        Map<String, String> committed = new HashMap<>(crashes.get(CHECKPOINTS - 1));
        committed.put("a", committed.remove(".a.sweepscope-new"));
        Path done = folder("done", committed);
        assertThat(FileTransaction.recover(done)).isEmpty();
        assertThat(contents(done)).isEqualTo(AFTER);

        Path edited = folder("edited", crashes.get(CHECKPOINTS - 1));
        Files.writeString(edited.resolve("sub/b"), "by hand");
        assertThat(FileTransaction.recover(edited).orElseThrow()).contains(".before");
        assertThat(contents(edited).values()).containsExactlyInAnyOrder("old a", "by hand", "old b", "old");
    }

    @Test
    void aFailureAtAnyStepChangesNothing() throws IOException {
        Path root = folder("live", BEFORE);
        for (int step = 0; step < CHECKPOINTS; step++) {
            AtomicInteger left = new AtomicInteger(step);
            assertThatThrownBy(() -> FileTransaction.commit(root, writes(), () -> {
                        if (left.getAndDecrement() == 0) {
                            throw new IOException("No space left on device");
                        }
                    }))
                    .hasMessageEndingWith("No space left on device. Nothing was changed.");
            assertThat(contents(root)).isEqualTo(BEFORE);
        }
    }

    @Test
    void aFileThatChangesDuringTheSaveIsKept() throws IOException {
        Path root = folder("live", BEFORE);

        assertThatThrownBy(() ->
                        FileTransaction.commit(root, writes(), () -> Files.writeString(root.resolve("a"), "theirs")))
                .hasMessageContaining("a changed on disk");
        assertThat(contents(root)).isEqualTo(Map.of("a", "theirs", "sub/b", "old b", "gone", "old"));
    }

    @Test
    void aJournalOfANewerFormatIsLeftAlone() throws IOException {
        Path root = folder("live", Map.of(FileTransaction.JOURNAL, "{\"format\": 99}"));

        assertThatThrownBy(() -> FileTransaction.recover(root)).hasMessageContaining("newer Sweepscope");
        assertThat(root.resolve(FileTransaction.JOURNAL)).hasContent("{\"format\": 99}");
    }

    @Test
    void noFileOutsideTheFolderIsWritten() throws IOException {
        Path root = folder("live", BEFORE);

        assertThatThrownBy(() ->
                        FileTransaction.commit(root, List.of(new FileTransaction.Write("../x", null, new byte[1]))))
                .hasMessageContaining("outside the workspace");
        assertThat(temporary.resolve("x")).doesNotExist();
    }

    @Test
    void aProcessThatDiesBetweenRenamesLeavesNothingHalfSaved() throws Exception {
        Path root = folder("live", BEFORE);

        save(root, "true");
        assertThat(contents(root)).containsEntry("sub/b", "new b").containsEntry("a", "old a");
        assertThat(FileTransaction.recover(root).orElseThrow()).contains("taken back");
        assertThat(contents(root)).isEqualTo(BEFORE);
    }

    @Test
    void aDiskThatRefusesTheBytesChangesNothing() throws Exception {
        Path root = folder("live", BEFORE);

        assertThat(save(root, "ulimit -f 2")).contains("Nothing was changed.");
        assertThat(contents(root)).isEqualTo(BEFORE);
    }

    /** Runs {@link #main} in a process of its own, after a shell command. */
    private static String save(Path root, String setUp) throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/bin/sh")));
        return ChildJvm.run(
                List.of("/bin/sh", "-c", setUp + "; exec \"$@\"", "sh"),
                "64m",
                FileTransactionTest.class,
                root.toString());
    }

    /** Dies before the last rename. */
    public static void main(String[] args) {
        AtomicInteger left = new AtomicInteger(CHECKPOINTS);
        FileTransaction.commit(Path.of(args[0]), writes(), () -> {
            if (left.decrementAndGet() == 0) {
                Runtime.getRuntime().halt(137);
            }
        });
    }
}
