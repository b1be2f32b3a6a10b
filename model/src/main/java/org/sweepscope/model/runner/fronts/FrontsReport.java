package org.sweepscope.model.runner.fronts;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.compare.FrontChange;
import org.sweepscope.model.analysis.compare.RunComparison;
import org.sweepscope.model.analysis.compare.Snapshot;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.core.InertText;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.markdown.MarkdownPage;
import org.sweepscope.model.explain.steps.FrontNoise;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSelection;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.points.Recency;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.github.GitHubRunner;

/** The fronts before and after a submission, as Markdown for the user to paste into its pull request. */
public final class FrontsReport {
    private FrontsReport() {}

    /** It reads the database, and throws while that has no point of the submission's run. */
    public static String of(Submission submission, PointSource source) {
        String run = GitHubRunner.runOf(submission).orElse(submission.id());
        List<String> blocks = new ArrayList<>();
        for (Benchmark benchmark : source.benchmarks().keySet()) {
            List<Point> after = source.points(benchmark, new PointSelection.MeasuredBy(run));
            if (!after.isEmpty()) {
                blocks.addAll(fronts(benchmark, run, after, source.points(benchmark)));
            }
        }
        if (blocks.isEmpty()) {
            throw new SweepscopeException("No point of submission " + submission.id()
                    + " is on a front in the database. Import its results first.");
        }
        MarkdownPage page = new MarkdownPage("more did not fit here.");
        page.paragraph("### Fronts before and after");
        page.paragraph(InertText.markdown("After is run " + run + " (" + submission.tally()
                + "). Before is the newest earlier run of each curve among the imported results."));
        page.blocks(blocks);
        return page.toString();
    }

    private static List<String> fronts(Benchmark benchmark, String run, List<Point> after, List<Point> all) {
        Point own = after.get(0);
        LocalDate day = Objects.requireNonNullElse(own.run().date(), LocalDate.MAX);
        Set<List<Object>> curves = after.stream().map(Recency::curve).collect(Collectors.toSet());
        List<Point> before = new PointSelection.PublishedOn(day)
                .of(all.stream()
                        .filter(point -> !run.equals(point.run().id()) && curves.contains(Recency.curve(point)))
                        // A later run may have the same date.
                        .filter(point -> Recency.newest(List.of(point, own)).contains(own))
                        .toList());
        Snapshot baseline = new Snapshot.AsOf(day);
        RunComparison comparison = RunComparison.ofSides(
                View.of(benchmark).withBy(List.of(Facet.GPU, Facet.FRAMEWORK, Facet.PRECISION)),
                baseline,
                new Snapshot.OfRun(run, day),
                side -> side.equals(baseline) ? before : after);
        Noise noise = Noise.of(all);
        return comparison.fronts().stream()
                .filter(change -> change.candidate() != null)
                .map(change -> front(benchmark, comparison, change, noise))
                .toList();
    }

    private static String front(Benchmark benchmark, RunComparison comparison, FrontChange change, Noise noise) {
        Axes axes = comparison.analysis().axes();
        List<Point> earlier = comparison.measured(change.baseline());
        List<String> runs = earlier.stream()
                .map(point -> Recency.name(point.run()))
                .distinct()
                .toList();
        String verdict = earlier.isEmpty()
                ? "No earlier result of this curve is imported."
                : change.summary(axes, FrontNoise.of(comparison, change, noise).moved()) + ". Before is run "
                        + Words.list(runs) + ".";
        boolean synthetic = Stream.concat(earlier.stream(), comparison.measured(change.candidate()).stream())
                .anyMatch(Point::synthetic);
        List<String> table = MarkdownPage.table(
                List.of(
                        "Front",
                        "Deployment",
                        "Concurrency",
                        axes.x().title(),
                        axes.y().title()),
                Stream.concat(rows("Before", change.baseline(), axes), rows("After", change.candidate(), axes))
                        .toList());
        return "**"
                + InertText.markdown(
                        Names.benchmark(benchmark) + ", " + change.group().title()) + "**\n\n"
                + InertText.markdown(verdict + (synthetic ? " Some of these points are synthetic." : "")) + "\n\n"
                + String.join("", table) + "\n";
    }

    private static Stream<List<String>> rows(String side, @Nullable Front front, Axes axes) {
        return Stream.ofNullable(front)
                .flatMap(known -> known.points().stream())
                .map(sample -> List.of(
                        side,
                        Facet.LAYOUT.of(sample.point()),
                        String.valueOf(sample.point().conc()),
                        axes.x().number(sample.x()),
                        axes.y().number(sample.y())));
    }
}
