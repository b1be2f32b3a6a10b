package org.sweepscope.app.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.VersionedFile;
import org.sweepscope.model.export.ShareFile;
import org.sweepscope.views.export.FileType;
import org.sweepscope.views.export.ViewFile;

/** Keeps an output option from replacing a config, a result file or a database. The window's save dialog asks instead. */
final class OutputFiles {
    private static final int SAMPLE_BYTES = 1 << 16;

    private OutputFiles() {}

    static void checkPatch(Path file) {
        if (hasContent(file) && !sample(file, false).matches("(?s)(?:diff -|--- a/|From \\p{XDigit}{40} ).*")) {
            throw refusal(file, "is not a patch");
        }
    }

    static void checkChart(Path file, FileType type) {
        checkNoDatabase(file);
        if (!hasContent(file)) {
            return;
        }
        // Parquet names its columns at its end.
        if ((type == FileType.CSV || type == FileType.PARQUET)
                && Stream.of(VersionedFile.EXPORTED_TABLE, VersionedFile.FIGURE_TABLE)
                        .map(VersionedFile::key)
                        .noneMatch(sample(file, type == FileType.PARQUET)::contains)) {
            throw refusal(file, "is not a table that Sweepscope exported");
        }
        if (type == FileType.ZIP && !ShareFile.isOne(file)) {
            throw refusal(file, "is not a shared view");
        }
        if (type == FileType.YAML) {
            try {
                ViewFile.read(file);
            } catch (SweepscopeException noView) {
                throw refusal(file, "is not a saved view that this release reads");
            }
        }
    }

    static void checkNoDatabase(Path file) {
        if (hasContent(file) && sample(file, false).startsWith("DUCK", Long.BYTES)) {
            throw refusal(file, "is a database");
        }
    }

    private static boolean hasContent(Path file) {
        return Files.isRegularFile(file) && file.toFile().length() > 0;
    }

    private static String sample(Path file, boolean end) {
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            byte[] bytes = new byte[(int) Math.min(SAMPLE_BYTES, in.length())];
            in.seek(end ? in.length() - bytes.length : 0);
            in.readFully(bytes);
            return new String(bytes, ISO_8859_1);
        } catch (IOException e) {
            throw SweepscopeException.cannot("read", file, e);
        }
    }

    private static SweepscopeException refusal(Path file, String what) {
        return new SweepscopeException(file + " exists and " + what
                + ", so nothing was written. Name another file, or delete this one first.");
    }
}
