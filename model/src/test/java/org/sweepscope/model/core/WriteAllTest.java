package org.sweepscope.model.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WriteAllTest {
    @Test
    void aFileThatCannotBeWrittenLeavesTheFolderAsItWas(@TempDir Path folder) throws IOException {
        Path old = Files.writeString(folder.resolve("old"), "kept");
        Map<Path, byte[]> files = new LinkedHashMap<>();
        files.put(old, new byte[1]);
        files.put(folder.resolve("new/deep/file"), new byte[1]);
        files.put(old.resolve("below-a-file"), new byte[1]);

        assertThatIOException().isThrownBy(() -> AtomicFiles.writeAll(files));

        assertThat(folder.toFile().list()).containsExactly("old");
        assertThat(old).hasContent("kept");
    }
}
