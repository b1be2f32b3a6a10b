package org.sweepscope.model.explain.steps;

import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Run;

/**
 * A change of throughput per GPU from one run of a curve to the next.
 *
 * @param pairs never empty
 * @param noise of its benchmark
 * @param recovery for a loss, the earlier run's points paired with those of the first later run that is back at their level
 */
public record CurveStep(
        PointPairs pairs,
        JudgedPercent change,
        Noise noise,
        @Nullable PointPairs recovery) {
    public double percent() {
        return change.percent();
    }

    /** A point of the later run, which has the curve's labels. */
    public Point example() {
        return pairs.all().get(0).after();
    }

    public Benchmark benchmark() {
        return new Benchmark(example().deployment().model(), example().workload());
    }

    public Run before() {
        return pairs.all().get(0).before().run();
    }

    public Run after() {
        return example().run();
    }

    /** "H200 SGLang FP8". */
    public String curve() {
        return CurveRuns.title(pairs.after());
    }

    /** "DeepSeek-R1 8k1k, H200 SGLang FP8". */
    public String title() {
        return Names.model(benchmark().model()) + " " + benchmark().workload().id() + ", " + curve();
    }

    /** "H200 SGLang FP8: -65.8%, beyond noise". */
    public String brief() {
        return curve() + ": " + change.text();
    }

    /** A sentence that gives the runs, the change and its noise. */
    public String describe() {
        return "From %s to %s, throughput per GPU changed by %s%s, %s."
                .formatted(
                        name(before()),
                        name(after()),
                        Names.percent(percent()),
                        pairs.all().size() == 1
                                ? " at one point"
                                : " at the median of " + pairs.all().size() + " points",
                        change.noise().describe());
    }

    /** Whether the later run brought points to this front. */
    public boolean isOn(Group front) {
        return pairs.after().stream()
                .anyMatch(point -> (point.dataset() == null
                                || front.dataset() == null
                                || point.dataset().equals(front.dataset()))
                        && front.values().entrySet().stream()
                                .allMatch(label -> label.getKey().of(point).equals(label.getValue())));
    }

    /** "run 25763415816 (2026-05-13)", as far as either is known. */
    public static String name(Run run) {
        if (run.id() == null) {
            return run.date() == null ? "an unnamed run" : "the run of " + run.date();
        }
        return "run " + run.id() + (run.date() == null ? "" : " (" + run.date() + ")");
    }
}
