package org.sweepscope.model.signoff;

import static org.sweepscope.model.signoff.CheckStatus.FAIL;
import static org.sweepscope.model.signoff.CheckStatus.NOT_APPLICABLE;
import static org.sweepscope.model.signoff.CheckStatus.NOT_CHECKED;
import static org.sweepscope.model.signoff.CheckStatus.PASS;
import static org.sweepscope.model.signoff.CheckStatus.WARN;
import static org.sweepscope.model.signoff.CurveChange.THROUGHPUT;
import static org.sweepscope.model.signoff.CurveChange.waiting;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.compare.FrontChange;
import org.sweepscope.model.analysis.noise.NoiseVerdict;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.link.Link;
import org.sweepscope.model.link.Rivals;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.review.EntryChange;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.Row;

/** The checks on the fronts of the curves that a change touches. */
final class FrontChecks {
    private static final int ENOUGH =
            Integer.parseInt(UpstreamFacts.policy("signoff").get("front-points").text());

    private final SignoffInput input;
    private final ChangeResults results;
    private final Map<Rivals.Key, CurveChange> curves = new LinkedHashMap<>();

    FrontChecks(SignoffInput input, ChangeResults results) {
        this.input = input;
        this.results = results;
        Stream<Rivals.Key> shortened = input.change().entries().stream()
                .flatMap(entry -> entry.drops().stream())
                .flatMap(this::rows)
                .flatMap(row -> results.base.front(row, Rivals.CURVE).stream());
        Stream.concat(touchedCurves(), shortened)
                .distinct()
                .forEach(key -> curves.put(
                        key, CurveChange.of(results, key, input.head().rows())));
    }

    private Stream<Rivals.Key> touchedCurves() {
        return input.touched().stream()
                .flatMap(row -> results.head.front(row, Rivals.CURVE).stream())
                .distinct();
    }

    /** Those that have points. */
    List<CurveChange> curves() {
        return curves.values().stream()
                .filter(curve -> !curve.fronts().isEmpty())
                .toList();
    }

    List<Evidence> enoughPoints() {
        List<Evidence> evidence = touchedCurves().map(this::enoughPoints).toList();
        return evidence.isEmpty() ? List.of(NOT_APPLICABLE.because("The change runs no job of a curve.")) : evidence;
    }

    /** A published curve is one run, so the entries that the change leaves alone do not count. */
    private Evidence enoughPoints(Rivals.Key key) {
        Metric latency = Metrics.byId(CurveChange.usualStatistic(key.benchmark().workload()) + "_e2el");
        List<Point> points = results.after(
                key,
                input.touched().stream()
                        .map(Row::entry)
                        .distinct()
                        .flatMap(entry -> entry.rows().stream())
                        .toList());
        Analysis analysis = new Analysis(
                View.of(key.benchmark())
                        .withAxes(latency, THROUGHPUT)
                        .withBy(List.of())
                        .withRuns(Runs.ALL),
                points);
        if (analysis.samples().isEmpty()) {
            return NOT_CHECKED.because(
                    CurveChange.title(key) + " has no imported point of the change with " + latency.label() + ".");
        }
        // Twins are one place on the front.
        long count = analysis.fronts().stream()
                .mapToLong(front ->
                        front.points().stream().map(Sample::x).distinct().count())
                .max()
                .orElse(0);
        String found = "%s has %s on its front of %s against %s, and upstream advises %d."
                .formatted(
                        CurveChange.title(key),
                        Words.count(count, "point"),
                        THROUGHPUT.label(),
                        latency.label(),
                        ENOUGH);
        int lacking = points.size() - analysis.samples().size();
        if (results.unmeasured(key) > 0) {
            return NOT_CHECKED.because(found + waiting(results.unmeasured(key)));
        }
        return count < ENOUGH && lacking > 0
                ? NOT_CHECKED.because(
                        found + " That leaves out " + Words.count(lacking, "point") + " without these metrics.")
                : (count < ENOUGH ? WARN : PASS).because(found);
    }

    List<Evidence> removedPoints() {
        List<Evidence> evidence = new ArrayList<>();
        for (EntryChange entry : input.change().entries()) {
            for (EntryChange.Drop drop : entry.drops()) {
                List<Integer> unmeasured = new ArrayList<>();
                List<Evidence> judged = new ArrayList<>();
                for (int conc : drop.concurrencies()) {
                    List<Evidence> own = rows(drop)
                            .flatMap(row -> removed(row, conc).stream())
                            .toList();
                    judged.addAll(own);
                    if (own.isEmpty()) {
                        unmeasured.add(conc);
                    }
                }
                String notice = entry.key() + ": " + drop.notice();
                evidence.add(
                        unmeasured.isEmpty()
                                ? NOT_APPLICABLE.because(notice)
                                : NOT_CHECKED.because(notice + " No imported point tells whether the front needs "
                                        + (judged.isEmpty() ? "that" : Words.list(unmeasured)) + "."));
                evidence.addAll(judged);
            }
        }
        return evidence.isEmpty() ? List.of(NOT_APPLICABLE.because("The change removes no point.")) : evidence;
    }

    private Optional<Evidence> removed(Row row, int conc) {
        CurveChange curve =
                results.base.front(row, Rivals.CURVE).map(curves::get).orElse(null);
        Point point = results.before(row, conc).orElse(null);
        if (curve == null || point == null) {
            return Optional.empty();
        }
        String subject = "Concurrency " + conc + " of " + row.entry().key();

        Link now = results.head.links().link(point);
        if (now.listed()) {
            return Optional.of(PASS.because(subject + " is still run, by " + Words.list(now.keys()) + "."));
        }
        for (FrontChange change : curve.fronts()) {
            Front old = change.baseline();
            for (Sample sample : old == null ? List.<Sample>of() : old.members()) {
                if (old != null && curve.comparison().original(sample).id().equals(point.id())) {
                    return Optional.of(
                            old.points().contains(sample)
                                    ? lost(subject, curve, change, sample, point)
                                    : PASS.because(subject + " was off the front of " + THROUGHPUT.label() + " against "
                                            + curve.axes().x().label() + "."));
                }
            }
        }
        return Optional.empty();
    }

    private Evidence lost(String subject, CurveChange curve, FrontChange change, Sample sample, Point point) {
        Axes axes = curve.axes();
        String was = "%s was on the front, with %s per GPU at %s %s."
                .formatted(
                        subject,
                        axes.y().format(sample.y()),
                        axes.x().label(),
                        axes.x().format(sample.x()));
        CheckStatus worse = curve.unmeasured() > 0 ? WARN : FAIL;
        List<Sample> around = change.candidate() == null
                ? List.of()
                : TargetValue.of(axes, change.candidate(), sample.x()).basis();
        if (around.isEmpty()) {
            return worse.because(was + " The new front does not reach that far." + waiting(curve.unmeasured()));
        }
        // Upstream draws a straight line here, and not the dashboard's spline.
        Sample one = around.get(0);
        Sample other = around.get(around.size() - 1);
        double now = one.y()
                + (around.size() == 1 ? 0 : (other.y() - one.y()) * (sample.x() - one.x()) / (other.x() - one.x()));
        double percent = 100 * (now / sample.y() - 1);
        NoiseVerdict noise = results.noise(point).judge(axes.y(), percent, List.of(point));
        String text = was + " The new front gives " + axes.y().format(now) + " there (" + noise.after(percent) + ").";
        return percent > -1e-9
                ? PASS.because(text)
                : (noise.isWithin() ? WARN : worse).because(text + waiting(curve.unmeasured()));
    }

    private Stream<Row> rows(EntryChange.Drop drop) {
        return drop.rows().stream().flatMap(id -> input.base().row(id).stream());
    }
}
