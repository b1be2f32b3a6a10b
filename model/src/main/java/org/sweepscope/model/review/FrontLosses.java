package org.sweepscope.model.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.link.Measurements;
import org.sweepscope.model.link.Rivals;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;

/** What the fronts lose by the concurrencies that a change drops. The drops count together, as one may be all that backed another. */
public final class FrontLosses {
    /** Where there are no results to judge by. */
    public static final FrontLosses NONE = new FrontLosses(Map.of());

    private final Map<EntryChange.Drop, List<FrontLoss>> byDrop;

    private FrontLosses(Map<EntryChange.Drop, List<FrontLoss>> byDrop) {
        this.byDrop = byDrop;
    }

    /** It reads the database. */
    public static FrontLosses of(Change change, PointSource points) {
        List<EntryChange.Drop> drops = change.entries().stream()
                .flatMap(entry -> entry.drops().stream())
                .toList();
        if (drops.isEmpty() || points.benchmarks().isEmpty()) {
            return NONE;
        }
        Judge judge = new Judge(change.base().workspace(), points, drops);
        Map<EntryChange.Drop, List<FrontLoss>> losses = new HashMap<>();
        drops.forEach(drop -> losses.put(
                drop,
                drop.concurrencies().stream()
                        .map(conc -> judge.loss(drop, conc))
                        .toList()));
        return new FrontLosses(losses);
    }

    /** One for each of the drop's concurrencies; none without results. */
    public List<FrontLoss> of(EntryChange.Drop drop) {
        return byDrop.getOrDefault(drop, List.of());
    }

    /** The drop's notice, then what the fronts lose. Concurrencies on a front come first. */
    public List<String> sentences(EntryChange.Drop drop) {
        List<String> sentences = new ArrayList<>(List.of(drop.notice()));
        measured(drop).forEach(loss -> sentences.add(loss.describe()));
        unmeasured(drop).ifPresent(sentences::add);
        return sentences;
    }

    /** The losses that a point stands behind, those on a front first. */
    public List<FrontLoss> measured(EntryChange.Drop drop) {
        return of(drop).stream()
                .filter(loss -> loss.point() != null)
                .sorted(Comparator.comparing(FrontLoss::standing))
                .toList();
    }

    /** One sentence for all of the other concurrencies. */
    public Optional<String> unmeasured(EntryChange.Drop drop) {
        List<FrontLoss> rest =
                of(drop).stream().filter(loss -> loss.point() == null).toList();
        return rest.size() < 2
                ? rest.stream().map(FrontLoss::describe).findFirst()
                : Optional.of("Concurrencies "
                        + Words.list(rest.stream().map(FrontLoss::conc).toList())
                        + " have no imported point to judge them by.");
    }

    /** How many of the entry's dropped concurrencies are on a front. */
    public long onFront(EntryChange entry) {
        return entry.drops().stream()
                .flatMap(drop -> of(drop).stream())
                .filter(FrontLoss::onFront)
                .count();
    }

    private static final class Judge {
        private final Workspace base;
        private final PointSource points;
        private final Map<Benchmark, Noise> noise = new HashMap<>();
        private final Measurements measurements;
        /** For each point that a dropped concurrency has, the rows that no longer run it. */
        private final Map<String, Set<Row>> dropped = new HashMap<>();

        private final Map<Rivals.Key, Analysis> fronts = new HashMap<>();

        Judge(Workspace base, PointSource points, List<EntryChange.Drop> drops) {
            this.base = base;
            this.points = points;
            measurements = new Measurements(Links.unchecked(base), points);
            for (EntryChange.Drop drop : drops) {
                for (int conc : drop.concurrencies()) {
                    rows(drop, conc)
                            .forEach(row -> measurements
                                    .of(row)
                                    .latest(conc)
                                    .forEach(point -> dropped.computeIfAbsent(point.id(), unseen -> new HashSet<>())
                                            .add(row)));
                }
            }
        }

        private Stream<Row> rows(EntryChange.Drop drop, int conc) {
            return drop.rows().stream()
                    .flatMap(id -> base.row(id).stream())
                    .filter(row -> row.readableConcurrencies().contains(conc));
        }

        FrontLoss loss(EntryChange.Drop drop, int conc) {
            return rows(drop, conc)
                    .flatMap(row -> measurements.of(row).latest(conc).stream()
                            .flatMap(point -> Stream.of(
                                    on(Rivals.CURVE, FrontLoss.Standing.ON_FRONT, row, point),
                                    on(Rivals.TOPOLOGY, FrontLoss.Standing.ON_TOPOLOGY_FRONT, row, point))))
                    .min(Comparator.comparing(FrontLoss::standing))
                    .map(this::judged)
                    .orElse(FrontLoss.notMeasured(conc));
        }

        private FrontLoss judged(FrontLoss loss) {
            if (loss.point() == null) {
                return loss;
            }
            Point point = loss.point().point();
            return loss.judgedBy(noise.computeIfAbsent(Benchmark.of(point), unseen -> Noise.of(points, unseen)));
        }

        private FrontLoss on(Rivals rivals, FrontLoss.Standing standing, Row row, Point point) {
            Rivals.Key key = measurements.front(row, rivals).orElseThrow();
            Analysis analysis =
                    fronts.computeIfAbsent(key, unseen -> new Analysis(view(row), measurements.swept(rivals, key)));
            Axes axes = analysis.axes();
            for (Front front : analysis.overallFronts()) {
                for (Sample own : front.members()) {
                    if (own.point().id().equals(point.id())) {
                        Sample instead = axes.bestFor(
                                        own, front.members().stream().filter(other -> stays(other.point(), point)))
                                .orElse(null);
                        return new FrontLoss(
                                point.conc(),
                                front.points().contains(own) ? standing : FrontLoss.Standing.DOMINATED,
                                key.name(),
                                axes,
                                own,
                                instead);
                    }
                }
            }
            return FrontLoss.notMeasured(point.conc());
        }

        /** Many fixed-length points lack p90. Where any on the curve does, the median lets all of them be judged. */
        private View view(Row row) {
            Rivals.Key curve = measurements.front(row, Rivals.CURVE).orElseThrow();
            boolean median = curve.benchmark().workload() instanceof Workload.FixedLength
                    && measurements.swept(Rivals.CURVE, curve).stream()
                            .anyMatch(point -> !point.metrics().containsKey("p90_tpot"));
            return View.of(curve.benchmark())
                    .withAxes(median ? Metrics.byId("median_tpot") : null, null)
                    .withBy(List.of())
                    .withRuns(Runs.ALL);
        }

        /** An ambiguous point stays while another of its rows runs it, but never stands in for itself. */
        private boolean stays(Point point, Point lost) {
            Set<Row> gone = dropped.get(point.id());
            return gone == null
                    || (!point.id().equals(lost.id())
                            && !gone.containsAll(
                                    measurements.links().link(point).rows()));
        }
    }
}
