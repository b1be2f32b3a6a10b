package org.sweepscope.model.results;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A file that does not state all that a point needs. It shows what labels would make of its first such row. */
public final class OpenFile {
    private final String source;
    private final List<String> gaps;
    private final List<String> lacks;
    private final String shape;
    private final String doubt;
    private final UnaryOperator<Labels> hinted;
    private final Function<Labels, Preview> preview;

    /** Each argument answers the method of its name. */
    public OpenFile(String source, List<String> gaps, UnaryOperator<Labels> hinted, Function<Labels, Preview> preview) {
        this(source, gaps, hinted, preview, List.of(), "", "");
    }

    private OpenFile(
            String source,
            List<String> gaps,
            UnaryOperator<Labels> hinted,
            Function<Labels, Preview> preview,
            List<String> lacks,
            String shape,
            String doubt) {
        this.lacks = List.copyOf(lacks);
        this.shape = shape;
        this.doubt = doubt;
        this.source = source;
        this.gaps = List.copyOf(gaps);
        this.hinted = hinted;
        this.preview = preview;
    }

    /** Each argument answers the method of its name. */
    public OpenFile lacking(List<String> lacks, String shape, String doubt) {
        return new OpenFile(source, gaps, hinted, preview, lacks, shape, doubt);
    }

    /** The gaps that nothing fills, and without which the file is skipped or shown as unknown. */
    public List<String> lacks() {
        return lacks;
    }

    public String shape() {
        return shape;
    }

    /** What is unclear about the GPU count in its path; empty if nothing. */
    public String doubt() {
        return doubt;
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
