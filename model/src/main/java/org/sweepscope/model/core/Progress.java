package org.sweepscope.model.core;

import java.util.concurrent.CancellationException;

/** Where long work reports how far it is, and learns that the user gave up. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (fraction, message) -> {};

    /** {@code fraction} runs from 0 to 1, and is negative when the total is unknown. */
    void report(double fraction, String message);

    default boolean cancelled() {
        return false;
    }

    default void throwIfCancelled() {
        if (cancelled()) {
            throw new CancellationException();
        }
    }
}
