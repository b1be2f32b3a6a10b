package org.sweepscope.model.results.files;

/** A row of a known shape that gives no point. The message is the reason that the user reads. */
public final class UnusableRowException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean needsLabels;

    public UnusableRowException(String reason) {
        this(reason, false);
    }

    public UnusableRowException(String reason, boolean needsLabels) {
        super(reason, null, false, false);
        this.needsLabels = needsLabels;
    }

    /** Whether labels would make the row a point. */
    public boolean needsLabels() {
        return needsLabels;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
