package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;

class CompareCommandTest {
    @TempDir
    Path home;

    @Test
    void comparesTwoRunsOfTheSampleAndTracesATarget() throws IOException {
        Invocation.run(home, "ingest", Corpus.project().resolve("sample-results"));
        Object[] compare = {
            "compare", "--workload", "agentic", "--by", "gpu", "--baseline", "90000000001", "--candidate", "90000000003"
        };
        assertThat(Invocation.run(home, compare).out())
                .contains("Baseline: Run 90000000001", "at equal p90 ITL", "Synthetic data");
        JsonNode fronts = Invocation.run(
                        home,
                        Stream.concat(Stream.of(compare), Stream.of("--format", "json"))
                                .toArray())
                .json()
                .path("fronts");
        JsonNode step = fronts.findValues("atEqualX").stream()
                .filter(steps -> !steps.isEmpty())
                .findFirst()
                .orElseThrow()
                .get(0);
        assertThat(step.path("percent").asDouble())
                .isCloseTo(
                        100
                                * (step.path("candidate").asDouble()
                                                / step.path("baseline").asDouble()
                                        - 1),
                        within(1e-9));

        JsonNode series = Invocation.run(
                        home,
                        "history",
                        "--workload",
                        "agentic",
                        "--by",
                        "none",
                        "--target",
                        "0.01s",
                        "--format",
                        "json")
                .json()
                .at("/series/0");
        assertThat(series.path("target").asDouble()).isEqualTo(10);
        assertThat(series.path("days").findValuesAsText("date")).hasSize(5).isSorted();
    }

    @Test
    void anEmptyDatabaseIsAWrongCall() {
        Invocation run = Invocation.run(home, "compare", "--baseline", "1", "--candidate", "2");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("sweepscope ingest");
    }
}
