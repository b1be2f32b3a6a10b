package org.sweepscope.model.runner.fronts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sweepscope.model.analysis.TestPoint.at;

import com.fasterxml.jackson.databind.node.NullNode;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.runner.JobState;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.Task;

class FrontsReportTest {
    private static final Submission SENT = new Submission(
            "20",
            "slurm",
            Instant.EPOCH,
            "",
            List.of("key"),
            Map.of(),
            NullNode.instance,
            List.of(Task.unsent("job", Map.of()).with(JobState.SUCCEEDED, "")),
            null);

    private static String report(TestPoint... points) {
        return FrontsReport.of(
                SENT, TestPoint.source(Stream.of(points).map(TestPoint::build).toList()));
    }

    @Test
    void beforeIsTheNewestEarlierRunOfTheSameCurve() {
        String text = report(
                at(10, 111).conc(4).run("5", "2026-08-01", 1),
                at(10, 500).conc(4).run("10", "2026-09-01", 2),
                at(20, 800).conc(8).run("10", "2026-09-01", 2),
                at(10, 222).conc(4).on("h200", 8).run("11", "2026-09-01", 3),
                at(10, 333).conc(4).run("21", "2026-09-02", 4),
                at(10, 550).conc(4).run("20", "2026-09-02", 5),
                at(20, 880).conc(8).run("20", "2026-09-02", 5));

        assertThat(text)
                .contains("After is run 20 (1 succeeded)", "Median +10", "Before is run 10.")
                .doesNotContain("111", "222", "333", "synthetic");
        assertThat(text.lines().filter(line -> line.matches("\\| (Before|After) .*")))
                .extracting(line -> line.replaceAll("\\| (\\w+) .* (\\S+) \\|", "$1 $2"))
                .containsExactlyInAnyOrder("Before 500", "Before 800", "After 550", "After 880");
    }

    @Test
    void aFirstRunHasNoBeforeAndSyntheticPointsAreSaidToBe() {
        assertThat(report(at(10, 550).run("20", "2026-09-02", 1).synthetic()))
                .contains("No earlier result", "synthetic", "| After |")
                .doesNotContain("| Before |");
    }

    @Test
    void withoutItsResultsItSaysToImportThem() {
        assertThatThrownBy(() -> report(at(10, 500).run("10", "2026-09-01", 1)))
                .hasMessageContaining("Import its results first");
    }
}
