package org.sweepscope.model.results.shapes;

import java.util.List;
import org.sweepscope.model.results.GpuCountSource;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.files.UnusableRowException;
import org.sweepscope.model.results.labels.LabelledLayout;

/** Reads one shape of result row. To add a shape, implement this and list it in {@link RowReaders}. */
public interface RowReader {
    /** Stored with each observation, so it never changes. */
    String shape();

    /** Asked only if no reader before this one has accepted the row. */
    boolean accepts(JsonRow row);

    /** Throws {@link UnusableRowException} if the row reports a failure, or lacks what a point needs. */
    Observation read(JsonRow row, Labels labels);

    /** The labels that the row leaves open, and that its path or job folder may fill. */
    default List<String> gaps(JsonRow row) {
        return List.of();
    }

    /** The GPU count that the row has with these labels; 0 for none. Asked only if its gaps include a layout's. */
    default int gpus(JsonRow row, Labels labels) {
        return LabelledLayout.of(labels).map(GpuLayout::gpus).orElse(0);
    }

    /** Where a GPU count that the row states comes from. */
    default GpuCountSource gpusSource(JsonRow row) {
        return GpuCountSource.FILE;
    }

    /** The row's date as it is written; empty if it has none. */
    default String date(JsonRow row) {
        return "";
    }

    /** Whether the row's numbers rule out a hint. */
    default boolean contradicts(JsonRow row, String label, String value) {
        return false;
    }

    /** Whether any other shape describes the deployment better. */
    default boolean coarse() {
        return false;
    }

    /** What the database keeps of the row. It must read as the row does. */
    default String stored(JsonRow row, String text) {
        return text;
    }

    /** Warnings about a row that gave a point. */
    default List<String> doubts(JsonRow row, Labels labels, Observation observation) {
        return List.of();
    }
}
