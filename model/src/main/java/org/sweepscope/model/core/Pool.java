package org.sweepscope.model.core;

/** The identical workers of one role. */
public record Pool(int workers, Parallelism parallelism) {
    /** {@code 3xTEP8}. */
    public String layout() {
        return workers + "x" + parallelism.layout();
    }
}
