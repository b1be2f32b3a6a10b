package org.sweepscope.model.results;

import java.util.List;

/** A file that does not state all that a point needs. It keeps its first such row, to show what labels would make of it. */
public final class OpenFile {
    private final String source;
    private final RowReader reader;
    private final Row row;
    private final Labels hints;

    OpenFile(String source, RowReader reader, Row row, Labels hints) {
        this.source = source;
        this.reader = reader;
        this.row = row;
        this.hints = hints;
    }

    public String source() {
        return source;
    }

    /** The names of the labels that the file leaves open. */
    public List<String> gaps() {
        return reader.gaps(row);
    }

    /** What the path or the job folder fills in, where the given labels do not. */
    public Labels hinted(Labels given) {
        return Filling.of(reader, row, given, hints).hinted();
    }

    /** Quick: it reads no file. */
    public Preview preview(Labels given) {
        try {
            return reader.read(row, Filling.of(reader, row, given, hints).labels())
                    .preview();
        } catch (UnusableRowException e) {
            return new Preview.Unusable(MissingLabels.withoutOptions(e.reason()));
        }
    }
}
