package org.sweepscope.model.results.store;

import java.util.List;
import java.util.Optional;
import org.sweepscope.model.results.Correction;
import org.sweepscope.model.results.Point;

/**
 * A point with the rows that report it.
 *
 * @param position that of the row which was imported first
 * @param identity the key of the rows' identity
 * @param reports the most trusted first
 */
record MergedPoint(Point point, long position, long identity, List<PointReport> reports) {
    Optional<Correction> correction() {
        return reports.stream()
                .filter(PointReport::isCorrected)
                .findFirst()
                .map(report ->
                        new Correction(report.changes(), report.original().preview()));
    }
}
