package org.sweepscope.model.results.fetch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Labels;

/**
 * Fetched files, ready to import.
 *
 * @param labels what the source knows and the files do not say
 * @param warnings about what could not be fetched
 */
public record Download(Path folder, Labels labels, List<ImportReport.Note> warnings) {
    /** A name from a server or a user, as one harmless part of a path. */
    static String fileName(String name) {
        String plain = name.replaceAll("[^\\w.-]|^\\.", "_");
        return plain.substring(0, Math.min(plain.length(), 150));
    }

    /** Removes what an earlier fetch left in the folder, so that it holds this one only. */
    static void keepOnly(Path folder, Collection<Path> files) {
        try (Stream<Path> present = Files.list(folder)) {
            for (Path file : present.toList()) {
                boolean beingWritten = String.valueOf(file.getFileName()).startsWith(".");
                if (!files.contains(file) && !beingWritten) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException e) {
            throw SweepscopeException.cannot("tidy", folder, e);
        }
    }
}
