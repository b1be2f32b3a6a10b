package org.sweepscope.model.link;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.workspace.Row;

/**
 * The master rows that a point may come from.
 *
 * @param sameImage whether the point was measured with the image that these rows have now
 * @param corrected whether the point has the wrong labels that these rows had before they were corrected
 */
public record Link(Kind kind, List<Row> rows, boolean sameImage, boolean corrected) {
    public static final Link NONE = new Link(Kind.NONE, List.of(), false);

    /** How well the rows fit. */
    public enum Kind {
        EXACT,
        /** Several rows fit, and the image does not decide between them. */
        AMBIGUOUS,
        /** The rows have the point's deployment, but not its concurrency. */
        UNLISTED,
        NONE;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Link(Kind kind, List<Row> rows, boolean sameImage) {
        this(kind, rows, sameImage, false);
    }

    /** Whether a row lists the point, concurrency included. */
    public boolean listed() {
        return kind == Kind.EXACT || kind == Kind.AMBIGUOUS;
    }

    /** The keys of the entries that the rows are in. */
    public List<String> keys() {
        return rows.stream().map(row -> row.entry().key()).distinct().toList();
    }

    /** Null unless one entry alone lists the point. */
    public @Nullable String configKey() {
        return listed() && keys().size() == 1 ? keys().get(0) : null;
    }

    /** A sentence on how far the link can be trusted. */
    public String describe() {
        if (corrected && kind != Kind.AMBIGUOUS) {
            return "The point has the labels that this row had before they were corrected.";
        }
        return switch (kind) {
            case EXACT ->
                sameImage
                        ? "Labels, concurrency and image match this row."
                        : "Labels and concurrency match this row, but the image is another or unknown.";
            case AMBIGUOUS -> "Ambiguous: " + rows.size() + " rows have these labels and this concurrency.";
            case UNLISTED -> "The labels match, but no row lists this concurrency.";
            case NONE -> "No row of the workspace has these labels.";
        };
    }
}
