package org.sweepscope.model.results.store;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.files.UnusableRowException;
import org.sweepscope.model.results.shapes.Observation;
import org.sweepscope.model.results.shapes.RowReader;

/**
 * What may join a row to a point of another identity.
 *
 * @param slack as {@link RoundedCopies#slack}
 * @param labelled false for a row that was read with stand-ins for its labels, and is no point by itself
 */
record Kinship(@Nullable JobFile file, double slack, boolean labelled) {
    private static final Labels STAND_INS = new Labels(Map.of("gpus", "1", "workload", "agentic", "conc", "1"));

    static Kinship of(
            RowSource source, long number, RowReader reader, JsonRow row, Observation observation, boolean labelled) {
        return new Kinship(
                JobFile.of(source.name(), number, reader, row, observation),
                RoundedCopies.slack(reader, observation),
                labelled);
    }

    /** A client's row that lacks labels, read for what it says without them. Empty for any other row. */
    static Optional<Observation> withStandIns(RowReader reader, JsonRow row) {
        try {
            return reader.coarse() ? Optional.of(reader.read(row, STAND_INS)) : Optional.empty();
        } catch (UnusableRowException e) {
            return Optional.empty();
        }
    }
}
