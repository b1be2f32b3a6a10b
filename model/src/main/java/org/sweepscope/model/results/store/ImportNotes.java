package org.sweepscope.model.results.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.OpenFile;
import org.sweepscope.model.results.labels.MissingLabels;

/** What one import has to tell of its files. */
final class ImportNotes {
    private static final int MAX_REASON_CHARS = 600;

    private final List<ImportReport.Note> skipped = new ArrayList<>();
    private final List<ImportReport.Note> warnings = new ArrayList<>();
    private final List<OpenFile> openFiles = new ArrayList<>();

    void skip(String file, String reason) {
        skipped.add(note(file, reason));
    }

    void skipUnlessNoted(List<String> files, String reason) {
        Set<String> noted = skipped.stream().map(ImportReport.Note::source).collect(Collectors.toSet());
        files.stream().filter(file -> !noted.contains(file)).forEach(file -> skip(file, reason));
    }

    void warn(String file, String reason) {
        warnings.add(note(file, reason));
    }

    void ask(OpenFile file) {
        openFiles.add(file);
    }

    void forgetSkip(String file, String reason) {
        skipped.remove(note(file, reason));
    }

    /** For a file whose labels turned out to be another's. */
    void forgetLabels(String file) {
        openFiles.removeIf(open -> open.source().equals(file));
        warnings.removeIf(note -> note.source().equals(file)
                && (note.reason().startsWith("taken from ")
                        || note.reason().contains(MissingLabels.RETRY.substring(1))));
    }

    List<ImportReport.Note> skipped() {
        return List.copyOf(skipped);
    }

    List<ImportReport.Note> warnings() {
        return List.copyOf(warnings);
    }

    List<OpenFile> openFiles() {
        return List.copyOf(openFiles);
    }

    /** A reason may quote a file, which can hold anything. */
    private static ImportReport.Note note(String name, String reason) {
        String cut = Words.shortened(reason, MAX_REASON_CHARS);
        return new ImportReport.Note(name, cut.replaceAll("[\\p{Cc}\\p{Cs}]+", " "));
    }
}
