package org.sweepscope.model.results;

/** A row of a known shape that gives no point. The message is the reason that the user reads. */
final class UnusableRowException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean needsLabels;

    UnusableRowException(String reason) {
        this(reason, false);
    }

    UnusableRowException(String reason, boolean needsLabels) {
        super(reason, null, false, false);
        this.needsLabels = needsLabels;
    }

    /** Whether labels would make the row a point. */
    boolean needsLabels() {
        return needsLabels;
    }

    String reason() {
        return String.valueOf(getMessage());
    }
}
