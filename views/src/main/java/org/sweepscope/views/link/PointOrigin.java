package org.sweepscope.views.link;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.history.ConfigOrigin;
import org.sweepscope.model.history.MeasuringRow;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.workspace.Row;

/**
 * What the history says of one point, worked out off the JavaFX thread.
 *
 * @param then null where the config of that time is unknown
 * @param unchanged today's row, if it and its recipe are still as they were
 * @param missing what the checkout lacks
 */
@Internal
public record PointOrigin(
        Point point,
        ConfigOrigin origin,
        @Nullable MeasuringRow then,
        @Nullable Row unchanged,
        List<String> missing,
        Report today) {
    public static Optional<PointOrigin> of(LinkedResults.Joined joined, Point point) {
        return Optional.ofNullable(
                        joined.history().origins(List.of(point), Progress.NONE).get(point.id()))
                .map(origin -> {
                    Optional<MeasuringRow> then = MeasuringRow.of(joined.history(), origin, point);
                    Optional<Row> unchanged = then.flatMap(past -> joined.links().link(point).rows().stream()
                            .filter(row -> past.sameAs(joined.state().workspace(), row))
                            .findFirst());
                    return new PointOrigin(
                            point,
                            origin,
                            then.orElse(null),
                            unchanged.orElse(null),
                            joined.history().missing(),
                            joined.state().report());
                });
    }

    /** Today's finding of the same rule about the same row. */
    public Optional<Finding> stillFound(Finding old) {
        return today.findings().stream()
                .filter(now -> now.rule().equals(old.rule()) && Objects.equals(now.row(), old.row()))
                .findFirst();
    }

    /** The origin's reason, and what the checkout lacks unless the reason already ends in the same advice. */
    public String whyUnknown() {
        Stream<String> unsaid =
                missing.stream().filter(lack -> !origin.reason().endsWith(lack.substring(lack.lastIndexOf(". ") + 1)));
        return Stream.concat(Stream.of(origin.reason()), unsaid).collect(Collectors.joining(" "));
    }

    /** "Measured at 1a2b3c4". */
    public String commit() {
        return origin.commit() == null ? "No commit" : "Measured at " + DifferencesPane.shortName(origin.commit());
    }
}
