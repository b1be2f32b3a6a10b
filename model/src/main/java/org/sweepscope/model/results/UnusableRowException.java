package org.sweepscope.model.results;

/** A row of a known shape that gives no point. The message is the reason that the user reads. */
final class UnusableRowException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UnusableRowException(String reason) {
        super(reason, null, false, false);
    }

    String reason() {
        return String.valueOf(getMessage());
    }
}
