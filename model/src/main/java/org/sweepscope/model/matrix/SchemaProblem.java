package org.sweepscope.model.matrix;

import org.sweepscope.model.yaml.Span;

/**
 * One way in which a master file departs from upstream's schema.
 *
 * @param message a whole sentence, without the place
 */
public record SchemaProblem(Kind kind, String message, Span place) {
    /** How sure it is that upstream refuses the file. */
    public enum Kind {
        /** Upstream refuses it. */
        INVALID,
        /** Only some versions of upstream are known to refuse it, or it passes and cannot run. */
        DOUBTFUL,
        /** No known version has the field, but upstream adds fields every few weeks. */
        UNKNOWN_FIELD
    }

    @Override
    public String toString() {
        return place + ": " + message;
    }
}
