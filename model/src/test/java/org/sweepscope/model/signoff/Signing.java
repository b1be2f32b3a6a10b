package org.sweepscope.model.signoff;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.check.Baseline;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.link.Demo;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.EvalScore;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.Run;
import org.sweepscope.model.review.Base;
import org.sweepscope.model.review.Change;

/** A change between two fixtures, with made-up results. */
final class Signing implements PointSource {
    final Base base;
    PullChecks github = PullChecks.unasked("No token.");

    @Nullable
    String run;

    private final Report report;
    private final List<Point> points = new ArrayList<>();
    private final List<EvalScore> evals = new ArrayList<>();

    Signing(Path folder, Fixture before, Fixture after) {
        base = new Base("main", "0".repeat(40), List.of(), Checker.check(before.open(folder.resolve("base"))));
        report = Checker.check(after.open(folder.resolve("head")), new Baseline(base.workspace(), 7));
    }

    static Fixture sweeping(String concurrencies) {
        return Fixture.current("vllm").row("conc-list=" + concurrencies);
    }

    /** Run 1 is the oldest. */
    Signing point(int runId, int conc, double interactivity, double throughput) {
        Map<String, Double> metrics = Map.of(
                "mean_intvty", interactivity,
                "p90_intvty", interactivity,
                "p90_e2el", 1000 / interactivity,
                "p90_ttft", 1.0,
                "tput_per_gpu", throughput);
        Point point = Demo.point(Demo.deployment(2), conc, Demo.IMAGE, runId, metrics);
        points.add(point.copy(point.id(), run(runId)));
        return this;
    }

    Signing eval(int runId, int decodeWorkers, double score) {
        evals.add(new EvalScore(score, "gsm8k", Demo.deployment(decodeWorkers), 16, run(runId)));
        return this;
    }

    Signing measuredBy(int runId) {
        run = String.valueOf(runId);
        return this;
    }

    private static Run run(int id) {
        return new Run(String.valueOf(id), LocalDate.of(2026, 8, id), null);
    }

    Signoff signoff() {
        return Signoff.of(new SignoffInput(report, new Change(base, report), this, 7, run), github);
    }

    /** The status, and then the evidence. */
    String check(String number) {
        return signoff().checks().stream()
                .filter(check -> check.number().equals(number))
                .map(check -> check.status().id() + ": " + String.join(" ", check.lines()))
                .findFirst()
                .orElse("absent");
    }

    @Override
    public Map<Benchmark, Integer> benchmarks() {
        return TestPoint.source(points).benchmarks();
    }

    @Override
    public List<Point> points(Benchmark benchmark) {
        return TestPoint.source(points).points(benchmark);
    }

    @Override
    public List<EvalScore> evals(String model) {
        return evals;
    }
}
