package org.sweepscope.model.results;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.ImportReport.Note;
import org.sweepscope.model.results.labels.MissingLabels;
import org.sweepscope.model.results.tables.TableImport;

/** The notes of an import that say the same, of whichever files and rows. */
@Internal
public record NoteGroup(Kind kind, List<Note> notes) {
    private static final Pattern PARTS =
            Pattern.compile("(?s)(?<row>row \\d+: )?(?<text>.*?)(?: \\((?<rows>\\d[\\d,]{0,15}) rows\\))?");

    private static final String INVALID_JSON = "invalid JSON";

    /** In the order of the report, which leads with what the user can act on. */
    public enum Kind {
        NEEDS_MAPPING("needs a mapping"),
        NEEDS_LABELS("needs labels"),
        SKIPPED("skipped"),
        WARNING("warning"),
        /** Logs, recipes and the like, which lie beside results and hold none. */
        NO_RESULTS("passed over");

        private final String title;

        Kind(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }

        private static Kind ofSkipped(String reason) {
            if (reason.contains(TableImport.HOW_TO_MAP)) {
                return NEEDS_MAPPING;
            }
            if (reason.contains(MissingLabels.RETRY)) {
                return NEEDS_LABELS;
            }
            return reason.equals("not a result file") || reason.startsWith("no performance points")
                    ? NO_RESULTS
                    : SKIPPED;
        }
    }

    static List<NoteGroup> of(List<Note> skipped, List<Note> warnings) {
        return Stream.concat(
                        alike(skipped)
                                .map(same ->
                                        new NoteGroup(Kind.ofSkipped(same.get(0).reason()), same)),
                        alike(warnings).map(same -> new NoteGroup(Kind.WARNING, same)))
                .sorted(Comparator.comparing(NoteGroup::kind)
                        .thenComparing(group -> !group.notes.get(0).reason().contains(MissingLabels.RETRY)))
                .toList();
    }

    private static Stream<List<Note>> alike(List<Note> notes) {
        return notes.stream()
                .collect(Collectors.groupingBy(NoteGroup::gist, LinkedHashMap::new, Collectors.toUnmodifiableList()))
                .values()
                .stream();
    }

    /** Each invalid line of JSON Lines has words of its own, and a log that was written into the file has hundreds. */
    private static String gist(Note note) {
        Matcher parts = parts(note);
        return parts.group("row") != null && parts.group("text").startsWith(INVALID_JSON)
                ? INVALID_JSON
                : parts.group("text");
    }

    private static Matcher parts(Note note) {
        Matcher parts = PARTS.matcher(note.reason());
        if (!parts.matches()) {
            throw new IllegalStateException("Every text fits " + PARTS);
        }
        return parts;
    }

    /** What the notes say, with the number of rows in all where they name or count rows. */
    public String reason() {
        if (notes.size() == 1) {
            return notes.get(0).reason();
        }
        List<Matcher> all = notes.stream().map(NoteGroup::parts).toList();
        boolean ofRows = all.stream().anyMatch(parts -> parts.group("row") != null || parts.group("rows") != null);
        long rows = all.stream()
                .map(parts -> parts.group("rows"))
                .mapToLong(count -> count == null ? 1 : Long.parseLong(count.replace(",", "")))
                .sum();
        String text = all.get(0).group("text");
        if (all.stream().anyMatch(parts -> !parts.group("text").equals(text))) {
            return Words.count(rows, "row") + " cannot be read; the first is " + text;
        }
        return text + (ofRows ? " (" + Words.count(rows, "row") + ")" : "");
    }

    /** Without the options to pass on the command line. */
    public String plainReason() {
        return MissingLabels.withoutOptions(reason());
    }

    /** Each file once. */
    public List<String> sources() {
        return notes.stream().map(Note::source).distinct().toList();
    }

    /** For each note its file, and its row if it names one. */
    public List<String> places() {
        return notes.stream()
                .map(note -> {
                    String row = parts(note).group("row");
                    return row == null ? note.source() : note.source() + ", " + row.replace(": ", "");
                })
                .toList();
    }

    /** "a.json and 2 more files: the reason". */
    public String line() {
        List<String> files = sources();
        return files.get(0) + (files.size() > 1 ? " and " + Words.count(files.size() - 1L, "more file") : "") + ": "
                + reason();
    }
}
