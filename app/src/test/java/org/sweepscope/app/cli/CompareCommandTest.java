package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
                .contains("Baseline: Run 90000000001", "at equal p90 ITL", "Synthetic data")
                .containsSubsequence("\nOf ", "%  ", "front by front:", "baseline front:");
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
    void eachCommandDrawsItsChartAndASavedViewDrawsItAgain() throws IOException {
        Invocation.run(home, "ingest", Corpus.project().resolve("sample-results"));
        Map<String, String> titles = Map.of(
                "compare --baseline 90000000001 --candidate 90000000003", "before and after",
                "history --target 10ms", "over time",
                "steps --threshold 1", "steps in throughput per GPU");
        for (Map.Entry<String, String> each : titles.entrySet()) {
            String name = each.getKey().substring(0, 5);
            String call = each.getKey() + " --workload agentic --by gpu -o ";
            for (String type : List.of(".svg", ".csv", ".yaml")) {
                assertThat(run(call, home.resolve(name + type)).exit()).isZero();
            }
            assertThat(home.resolve(name + ".svg")).content().contains(each.getValue(), "Synthetic data");
            Path again = home.resolve(name + "-again.csv");
            Invocation.run(home, "chart", "--view", home.resolve(name + ".yaml"), "-o", again);
            assertThat(again).hasSameTextualContentAs(home.resolve(name + ".csv"));
            Path redrawn = home.resolve(name + "-again.svg");
            Invocation.run(home, "chart", "--view", home.resolve(name + ".yaml"), "-o", redrawn);
            assertThat(redrawn).hasSameTextualContentAs(home.resolve(name + ".svg"));
        }
        Path cut = home.resolve("cut.svg");
        run("history --workload agentic --target 10ms --title Progress --y-range :1 -o", cut);
        assertThat(cut).content().contains("Progress", "The axes leave out");
        assertThat(run("compare --workload agentic --baseline 90000000001 --candidate 90000000003 --front x -o", cut)
                        .err())
                .contains("Neither side has a front 'x'");
        for (String open :
                List.of("history --target 10ms -o", "compare --baseline 2026-01-01 --candidate 2027-01-01 -o")) {
            assertThat(run(open, cut).err()).contains("The chart is of Kimi", "Choose another with --model", "Wrote ");
        }
    }

    private Invocation run(String words, Path file) {
        return Invocation.run(
                home,
                Stream.concat(Stream.of(words.split(" ")), Stream.of(file)).toArray());
    }

    @Test
    void anEmptyDatabaseIsAWrongCall() {
        Invocation run = Invocation.run(home, "compare", "--baseline", "1", "--candidate", "2");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("sweepscope ingest");
    }
}
