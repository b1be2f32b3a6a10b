package org.sweepscope.model.results.store;

import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.SQLException;
import org.sweepscope.model.results.shapes.Observation;
import org.sweepscope.model.results.shapes.RowReader;

/**
 * Finds the points of which a table's rows are copies with fewer digits, as a spreadsheet saves them. A pair is stored
 * for good in {@code copies}, since a correction of the point would hide the likeness.
 */
final class RoundedCopies {
    /** {@code slack} is half a unit of the last digit of the throughput. */
    static final String TABLE = "store.rounded (observation BIGINT, slack DOUBLE)";

    private static final int FULL_DIGITS = 9;

    /** Only a point that nothing but rounded rows report can be a copy. */
    private static final String PAIR = """
            INSERT INTO store.copies
            WITH described AS NOT MATERIALIZED (FROM store.points p JOIN store.setups s ON s.id = p.setup),
            copy AS (
                FROM described JOIN store.rounded ON observation = position
                WHERE observation NOT IN (SELECT observation FROM store.copies) AND identity NOT IN (
                    SELECT identity FROM store.readings ANTI JOIN store.rounded USING (observation)))
            SELECT copy.position, first(full_.position ORDER BY abs(copy.tput_per_gpu - full_.tput_per_gpu), full_.position)
            FROM copy JOIN described full_ USING (model, gpu, framework, precision, workload, gpus, spec, conc)
            WHERE abs(copy.tput_per_gpu - full_.tput_per_gpu) <= slack * 1.000001 AND copy.identity <> full_.identity
                AND copy.source <> full_.source AND coalesce(copy.date = full_.date, true)
                AND (copy.run_url IS NULL OR coalesce(copy.run = full_.run, true))
            GROUP BY copy.position""";

    private RoundedCopies() {}

    /** 0 unless the row is one of a chart's table, and its throughput is short enough to have been rounded. */
    static double slack(RowReader reader, Observation observation) {
        if (!reader.shape().equals("sweepscope-export") && !reader.shape().equals("dashboard-csv")) {
            return 0;
        }
        BigDecimal throughput = BigDecimal.valueOf(observation.metrics().getOrDefault("tput_per_gpu", 0.0))
                .stripTrailingZeros();
        return throughput.signum() > 0 && throughput.precision() <= FULL_DIGITS
                ? 0.5 * Math.pow(10, -Math.max(0, throughput.scale()))
                : 0;
    }

    /** Says whether it found new copies among the points as they are. */
    static boolean pair(Connection connection) throws SQLException {
        return Sql.number(connection, "SELECT count(*) FROM store.rounded") > 0 && Sql.update(connection, PAIR) > 0;
    }
}
