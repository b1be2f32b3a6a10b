package org.sweepscope.model.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.check.Baseline;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.link.Demo;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.workspace.Workspace;

class FrontLossesTest {
    private static final List<Point> POINTS =
            List.of(Demo.point(1, 4, 100), Demo.point(2, 5, 200), Demo.point(4, 6, 400), Demo.point(8, 9, 300));

    @TempDir
    Path folder;

    private Change change(String kept) {
        Base base = new Base(
                "main",
                "0".repeat(40),
                List.of(),
                Checker.check(Fixture.current("vllm")
                        .row("conc-list=[1, 2, 4, 8, 16]")
                        .open(folder.resolve("base"))));
        Workspace head = Fixture.current("vllm").row("conc-list=" + kept).open(folder.resolve("head"));
        return new Change(base, Checker.check(head, new Baseline(base.workspace(), null)));
    }

    private List<FrontLoss> losses(String kept, List<Point> points) {
        Change change = change(kept);
        return FrontLosses.of(change, TestPoint.source(points))
                .of(change.entries().get(0).drops().get(0));
    }

    @Test
    void saysWhichDroppedPointsAreOnAFrontAndWhatIsLeft() {
        assertThat(losses("[2]", POINTS))
                .extracting(FrontLoss::describe)
                .containsExactly(
                        "Concurrency 1 is on the B200 FP8 Dynamo vLLM front. No point is left with p90 ITL ≤ 4.00 ms, where it gave 100 tok/s.",
                        "Concurrency 4 is on the B200 FP8 Dynamo vLLM front. With p90 ITL ≤ 6.00 ms, Throughput per GPU goes from 400 to 200 tok/s (-50.0%, noise unknown).",
                        "Concurrency 8 is dominated, so no front loses anything.",
                        "Concurrency 16 has no imported point to judge it by.");
    }

    @Test
    void aDroppedPointDoesNotStandInForAnother() {
        assertThat(losses("[1, 8, 16]", POINTS))
                .extracting(loss -> loss.change().orElseThrow())
                .containsExactly(-50.0, -75.0);
    }

    @Test
    void concurrenciesWithoutAPointShareOneSentence() {
        Change change = change("[1]");

        assertThat(FrontLosses.of(change, TestPoint.source(POINTS.subList(0, 2)))
                        .sentences(change.entries().get(0).drops().get(0)))
                .hasSize(3)
                .endsWith("Concurrencies 4, 8 and 16 have no imported point to judge them by.");
    }

    @Test
    void withoutResultsNothingIsSaid() {
        assertThat(losses("[2]", List.of())).isEmpty();
    }
}
