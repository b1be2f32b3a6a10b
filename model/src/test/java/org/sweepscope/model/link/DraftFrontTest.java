package org.sweepscope.model.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.workspace.Workspace;

class DraftFrontTest {
    @TempDir
    Path folder;

    private DraftFront after(String... edits) {
        Workspace saved = Fixture.current("vllm").row("conc-list=[4, 16, 32]").open(folder.resolve("saved"));
        Workspace now = Fixture.current("vllm").row(edits).open(folder.resolve("now"));
        Measurements measurements = new Measurements(
                Links.unchecked(now),
                TestPoint.source(List.of(
                        Demo.point(2, 4, 50), Demo.point(4, 5, 100), Demo.point(16, 8, 300), Demo.point(32, 12, 400))));
        return DraftFront.of(measurements, now.requireEntry(Fixture.KEY), saved.rows())
                .get(0);
    }

    private static List<String> describe(List<DraftFront.Job> jobs) {
        return jobs.stream()
                .map(job -> job.name() + " "
                        + job.position().map(place -> place.basis().id()).orElse("nowhere"))
                .toList();
    }

    @Test
    void anAddedPointIsEstimatedUnlessItWasMeasured() {
        DraftFront front = after("conc-list=[2, 4, 8, 16]");

        assertThat(describe(front.added())).containsExactly("1P2D at 2 measured", "1P2D at 8 interpolated");
        assertThat(describe(front.dropped())).containsExactly("1P2D at 32 measured");
        assertThat(front.after().samples()).map(sample -> sample.point().conc()).containsExactlyInAnyOrder(2, 4, 16);
    }

    @Test
    void aRowOfAnotherShapeLosesItsPoints() {
        DraftFront front = after("conc-list=[4]", "decode.num-worker=3");

        assertThat(describe(front.added())).containsExactly("1P3D at 4 nowhere");
        assertThat(front.dropped()).hasSize(3);
        assertThat(front.after().samples()).isEmpty();
    }
}
