package org.sweepscope.model.link;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.analysis.signs.Symptom;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.workspace.Row;

/** Works out the advice for those rows of an entry that compete on one front. */
final class Adviser {
    private final Measurements measurements;
    private final Links links;
    private final Rivals.Key key;
    private final Map<Row, RowPoints> rows = new LinkedHashMap<>();
    private final List<Point> swept;
    private final Analysis analysis;
    private final Axes axes;
    private final Noise noise;
    private final List<Suggestion> suggestions = new ArrayList<>();
    private final List<Suggestion> pending = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final Map<String, Map<Symptom, String>> signs = new HashMap<>();

    Adviser(Measurements measurements, Rivals rivals, Rivals.Key key, List<Row> own, View view) {
        this.measurements = measurements;
        links = measurements.links();
        this.key = key;
        own.forEach(row -> rows.put(row, measurements.of(row)));
        swept = measurements.swept(rivals, key);
        analysis = new Analysis(
                view.withBy(List.of()).withRuns(Runs.ALL),
                swept.stream().filter(point -> !miscounted(point)).toList());
        axes = analysis.axes();
        noise = Noise.of(measurements.all(key.benchmark()));
    }

    Advice.Section advise() {
        for (Front front : analysis.overallFronts()) {
            rows.forEach((row, own) -> own.concurrencies().stream()
                    .distinct()
                    .forEach(conc -> dropIfDominated(front, row, own.latest(conc))));
            fill(front);
            rows.keySet().forEach(row -> offerNextRatio(front, row));
        }
        account();
        return new Advice.Section(
                key,
                axes,
                Collections.unmodifiableMap(rows),
                analysis.samples().size(),
                analysis.overallFronts().stream()
                        .mapToInt(front -> front.points().size())
                        .sum(),
                analysis.synthetic(),
                List.copyOf(suggestions),
                List.copyOf(pending),
                List.copyOf(notes));
    }

    /** A throughput that may be several times too high must not push a sound point out of the sweep. */
    private boolean miscounted(Point point) {
        return links.doubt(point).filter(Doubt::gpuCount).isPresent();
    }

    private boolean ambiguous(Point point) {
        return links.link(point).kind() == Link.Kind.AMBIGUOUS;
    }

    private static Optional<Sample> among(List<Sample> samples, Point point) {
        return samples.stream()
                .filter(sample -> sample.point().id().equals(point.id()))
                .findFirst();
    }

    private void dropIfDominated(Front front, Row row, List<Point> latest) {
        boolean dominated = !latest.isEmpty()
                && latest.stream()
                        .allMatch(point -> !ambiguous(point)
                                && among(front.members(), point).isPresent()
                                && among(front.points(), point).isEmpty());
        if (!dominated) {
            return;
        }
        Sample own = among(front.members(), latest.get(0)).orElseThrow();
        Sample better = axes.bestFor(own, front.points().stream()).orElseThrow();
        List<String> keys = links.link(better.point()).keys();
        String reason = "Dominated by %s%s, with %s and %s."
                .formatted(
                        Openings.name(better),
                        keys.contains(row.entry().key()) ? "" : " of " + Words.list(keys),
                        axes.x().format(better.x()),
                        axes.y().format(better.y()));
        suggestions.add(
                suggest(Suggestion.Kind.DOMINATED, row, Estimate.measured(own.point()), reason + margin(own, better)));
    }

    /** A sentence, after a space, where a rerun might turn the order round. */
    private String margin(Sample own, Sample better) {
        double x = better.x() / own.x();
        double y = better.y() / own.y();
        List<Point> both = List.of(own.point(), better.point());
        if (noise.judge(axes.x(), 100 * (x - 1), both).isWithin()
                && noise.judge(axes.y(), 100 * (y - 1), both).isWithin()) {
            return " The margin is within noise.";
        }
        return Math.abs(Math.log(x)) < Openings.NOISE && Math.abs(Math.log(y)) < Openings.NOISE
                ? " The margin is under 2%."
                : "";
    }

    private void fill(Front front) {
        Openings openings = new Openings(axes, front);
        rows.forEach((row, own) -> curve(front, row).ifPresent(curve -> {
            for (int conc : own.neverMeasured()) {
                Estimate expected = curve.at(conc);
                if (Trials.withinReach(expected)) {
                    pending.add(suggest(Suggestion.Kind.PENDING, row, expected, "Listed, and never measured."));
                    openings.reserve(expected);
                }
            }
            List<Point> unplaced = alike(row)
                    .flatMap(other -> other.latest().stream())
                    .filter(point -> !placed(point))
                    .toList();
            unplaced.forEach(point -> openings.reserve(curve.at(point.conc()).knowing(point)));
            for (int conc : Trials.beside(own.concurrencies(), curve.concurrencies())) {
                Estimate expected = curve.at(conc);
                // Past a point that is off the front, such as one beyond the knee, a straight line says nothing.
                boolean anchored = expected.from().size() > 1
                        || expected.isMeasured()
                        || own.latest(expected.from().get(0)).stream()
                                .anyMatch(point -> among(front.points(), point).isPresent());
                if (anchored
                        && Trials.withinReach(expected)
                        && alike(row).noneMatch(other -> other.concurrencies().contains(conc))
                        && unplaced.stream().noneMatch(point -> sameSide(expected, point))
                        && !pastQueue(row, expected)) {
                    openings.offer(row, expected);
                }
            }
        }));
        openings.best()
                .forEach(fill -> suggestions.add(suggest(fill.kind(), fill.row(), fill.estimate(), fill.reason())));
        notes.addAll(openings.unfilled(
                sample -> links.link(sample.point()).rows().stream().anyMatch(rows::containsKey)));
    }

    private boolean placed(Point point) {
        return axes.x().of(point).isPresent() && axes.y().of(point).isPresent();
    }

    /** An end is not open where the sweep goes on, even if the next point cannot be drawn. */
    private static boolean sameSide(Estimate expected, Point point) {
        int end = expected.from().get(0);
        return expected.from().size() == 1
                && !expected.isMeasured()
                && Integer.compare(expected.conc(), end) == Integer.compare(point.conc(), end);
    }

    /** Past a point that has a queue, more load only waits longer, whatever the curve promises. */
    private boolean pastQueue(Row row, Estimate expected) {
        int end = expected.from().get(0);
        if (expected.from().size() > 1 || expected.conc() <= end) {
            return false;
        }
        Optional<String> queue = alike(row)
                .flatMap(own -> own.latest(end).stream())
                .flatMap(point -> Stream.ofNullable(signs(point).get(Symptom.QUEUEING)))
                .findFirst();
        queue.ifPresent(evidence -> notes.add("No higher concurrency for %s: requests already queue at %d. %s"
                .formatted(expected.deployment().topology().family(), end, evidence)));
        return queue.isPresent();
    }

    private Map<Symptom, String> signs(Point point) {
        return signs.computeIfAbsent(point.id(), unseen -> measurements.signs(point));
    }

    /** For a row that reaches the front, from the highest concurrency that was measured of its deployment. */
    private void offerNextRatio(Front front, Row row) {
        List<Point> measured = alike(row)
                .flatMap(own -> own.latest().stream())
                .filter(point -> !ambiguous(point))
                .toList();
        if (!row.disaggregated()
                || measured.stream()
                        .allMatch(point -> among(front.points(), point).isEmpty())) {
            return;
        }
        Point highest = Collections.max(measured, Comparator.comparingInt(Point::conc));
        if (row.concurrencies().contains(highest.conc())) {
            NextRatio.of(row, links.recipe(row), highest, signs(highest))
                    .filter(next -> isNew(next.position().deployment().topology()))
                    .ifPresent(next ->
                            suggestions.add(suggest(Suggestion.Kind.NEW_ROW, row, next.position(), next.reason())));
        }
    }

    private boolean isNew(Topology topology) {
        return rows.keySet().stream().noneMatch(row -> row.topology().equals(Optional.of(topology)))
                && suggestions.stream()
                        .noneMatch(
                                each -> each.position().deployment().topology().equals(topology));
    }

    /** The rows of the entry with the same labels, itself first. They split one deployment's concurrencies between recipes. */
    private Stream<RowPoints> alike(Row row) {
        Signature signature = signature(row);
        return rows.entrySet().stream()
                .filter(other -> signature(other.getKey()).sameLabels(signature))
                .sorted(Comparator.comparing(other -> !other.getKey().equals(row)))
                .map(Map.Entry::getValue);
    }

    /** Concurrencies that are no longer listed help only where they were measured like the listed ones. */
    private Optional<ConcurrencyCurve> curve(Front front, Row row) {
        List<Point> listed = alike(row)
                .flatMap(own -> own.latest().stream())
                .filter(point ->
                        !ambiguous(point) && among(front.members(), point).isPresent())
                .toList();
        Stream<Point> earlier = alike(row)
                .flatMap(own -> own.latestUnlisted().stream())
                .filter(this::placed)
                .filter(point -> listed.stream()
                        .anyMatch(other -> Objects.equals(other.image(), point.image())
                                && Objects.equals(other.dataset(), point.dataset())));
        return listed.isEmpty()
                ? Optional.empty()
                : Optional.of(new ConcurrencyCurve(
                        Stream.concat(listed.stream(), earlier).toList()));
    }

    private Signature signature(Row row) {
        return Objects.requireNonNull(links.signatures().get(row));
    }

    private Suggestion suggest(Suggestion.Kind kind, Row row, Estimate position, String reason) {
        List<Point> latest = Objects.requireNonNull(rows.get(row)).latest(position.conc());
        int gpus = kind == Suggestion.Kind.NEW_ROW
                ? position.deployment().gpus()
                : signature(row).gpus();
        return new Suggestion(kind, row, position, axes, GpuHours.of(row, gpus, latest), reason);
    }

    private void account() {
        List<Point> own = rows.values().stream()
                .flatMap(points -> points.latest().stream())
                .distinct()
                .toList();
        note(own.stream().filter(this::ambiguous).count(), "No advice on %s that several rows match.");
        note(swept.stream().filter(this::miscounted).count(), "Left out: %s whose GPU count is in doubt.");
        note(analysis.leftOut().withoutMetric(), "Left out: %s without a value on both axes.");
        own.stream()
                .filter(point -> !placed(point))
                .forEach(point -> notes.add("%s at %d was measured, but has no %s, so it cannot be placed."
                        .formatted(
                                point.deployment().topology().family(),
                                point.conc(),
                                (axes.x().of(point).isEmpty() ? axes.x() : axes.y()).label())));
        note(
                own.stream().filter(point -> !links.link(point).sameImage()).count(),
                "Measured with another image than the entry has now, or an unknown one: %s.");
        if (analysis.overallFronts().size() > 1) {
            notes.add("The points come from different trace datasets, which have separate fronts.");
        }
    }

    private void note(long points, String sentence) {
        if (points > 0) {
            notes.add(sentence.replace("%s", Words.count(points, "point")));
        }
    }
}
