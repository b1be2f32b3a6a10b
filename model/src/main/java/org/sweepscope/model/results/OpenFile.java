package org.sweepscope.model.results;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A file that does not state all that a point needs. It shows what labels would make of its first such row. */
public final class OpenFile {
    private final String source;
    private final List<String> gaps;
    private final UnaryOperator<Labels> hinted;
    private final Function<Labels, Preview> preview;

    /** Each argument answers the method of its name. */
    public OpenFile(String source, List<String> gaps, UnaryOperator<Labels> hinted, Function<Labels, Preview> preview) {
        this.source = source;
        this.gaps = List.copyOf(gaps);
        this.hinted = hinted;
        this.preview = preview;
    }

    public String source() {
        return source;
    }

    /** The names of the labels that the file leaves open. */
    public List<String> gaps() {
        return gaps;
    }

    /** What the path or the job folder fills in, where the given labels do not. */
    public Labels hinted(Labels given) {
        return hinted.apply(given);
    }

    /** Quick: it reads no file. */
    public Preview preview(Labels given) {
        return preview.apply(given);
    }
}
