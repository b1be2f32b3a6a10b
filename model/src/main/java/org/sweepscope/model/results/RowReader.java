package org.sweepscope.model.results;

/** Reads one shape of result row. To add a shape, implement this and list it in {@link RowReaders}. */
interface RowReader {
    /** Stored with each observation, so it never changes. */
    String shape();

    /** Asked only if no reader before this one has accepted the row. */
    boolean accepts(Row row);

    /** Throws {@link UnusableRowException} if the row reports a failure, or lacks what a point needs. */
    Observation read(Row row, Labels labels);
}
