package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.review.Repo;

/** On the sample, whose GB300 rows with two and three prefill workers have a wrong dp-attn. */
class LinkCommandsTest {
    private static final String KEY = "kimik3-fp4-gb300-dynamo-sglang-agentic-disagg";

    @TempDir
    static Path home;

    @TempDir
    Path folder;

    @BeforeAll
    static void ingestTheSample() {
        assertThat(Invocation.run(home, "ingest", Corpus.project().resolve("sample-results"))
                        .exit())
                .isZero();
    }

    @BeforeEach
    void copyTheSample() throws IOException {
        for (String name : List.of("configs", "recipes")) {
            try (Stream<Path> files = Files.walk(Corpus.project().resolve(name))) {
                for (Path file : files.toList()) {
                    Files.copy(
                            file,
                            folder.resolve(Corpus.project().relativize(file).toString()));
                }
            }
        }
    }

    private JsonNode plan() throws IOException {
        return Invocation.run(home, "plan", folder, KEY, "--format", "json").json();
    }

    @Test
    void thePrintedEditTakesTheAdvice() throws IOException {
        JsonNode plan = plan();
        assertThat(plan.at("/fronts/0/drop").findValuesAsText("conc")).containsExactly("48", "64", "192", "256");
        assertThat(plan.at("/fronts/0/add").findValuesAsText("estimate"))
                .isNotEmpty()
                .containsOnly("true");
        assertThat(plan.path("gpuHoursSaved").asDouble()).isBetween(120.0, 130.0);
        assertThat(Invocation.run(home, "plan", folder, KEY).out())
                .contains(
                        "Synthetic data",
                        "Drop 256. Dominated by 2P1D at 192",
                        "Add 2. Open end",
                        "Add 4P1D at 448. 3P1D at 448 is prefill-bound.",
                        "Estimate: ",
                        "search-space[2].conc-list=[320,448]'");

        List<String> words = new ArrayList<>();
        plan.path("edit").forEach(word -> words.add(word.asText()));
        words.add("--write");
        assertThat(Invocation.run(home, words.subList(1, words.size()).toArray())
                        .exit())
                .isZero();

        assertThat(plan().path("edit").isNull()).isTrue();
        assertThat(plan().at("/fronts/0/rows/3/neverMeasured")).hasToString("[448]");
        assertThat(plan.at("/fronts/0/newRows").findValuesAsText("topology")).containsExactly("4P1D");
    }

    @Test
    void planSaysWhatIsMissing() {
        assertThat(Invocation.run(folder.resolve("empty"), "plan", folder, KEY))
                .matches(run -> run.exit() == 0
                        && run.err().contains("No point in")
                        && run.out().contains("Never measured: 4, 8"));
        assertThat(Invocation.run(home, "plan", folder, KEY + "x"))
                .matches(run -> run.exit() == 2 && run.err().contains("Did you mean"));
        assertThat(Invocation.run(home, "plan", folder, KEY, "--db", folder.resolve("none"))
                        .err())
                .contains("There is no database");
        assertThat(Invocation.run(home, "plan", folder, KEY, "--x", "speed").exit())
                .isEqualTo(2);
    }

    @Test
    void paretoGivesKeysAndDoubtsOnlyWithAWorkspace() throws IOException {
        Object[] view = {"pareto", "--workload", "agentic", "--gpu", "gb300", "--topology", "3P1D", "--format", "json"};
        assertThat(Invocation.run(home, view)
                        .json()
                        .at("/fronts/0/points/0/configKey")
                        .isNull())
                .isTrue();

        JsonNode point = Invocation.run(
                        home,
                        Stream.concat(Stream.of(view), Stream.of("--workspace", folder))
                                .toArray())
                .json()
                .at("/fronts/0/points/0");
        assertThat(point.path("configKey").asText()).isEqualTo(KEY);
        assertThat(point.path("doubt"))
                .hasToString("{\"certainty\":\"certain\",\"about\":\"label\",\"rules\":[\"dp-attn-mismatch\"]}");
        for (String format : List.of("text", "csv")) {
            assertThat(Invocation.run(home, "pareto", "--workspace", folder, "--format", format)
                            .out())
                    .containsPattern(KEY + ".*dp-attn-mismatch");
        }
    }

    @Test
    void everyExportMarksWrongLabels() throws IOException {
        assertThat(written("chart", "a.svg")).contains("Wrong label in 8 points (dp-attn-mismatch).");
        assertThat(written("chart", "a.csv")
                        .lines()
                        .filter(line -> line.contains(KEY + ",exact,certain,label,dp-attn-mismatch")))
                .hasSize(8);
        assertThat(written("report", "a.html")).contains(KEY + "; Wrong label (dp-attn-mismatch)");

        Invocation.run(home, "edit", folder, KEY, "--set", "image=lmsysorg/sglang:v9", "--write");
        assertThat(written("chart", "a.svg"))
                .contains("Possibly wrong label in 8 points")
                .doesNotContain("Wrong label");
    }

    private String written(String command, String name) throws IOException {
        Invocation run = Invocation.run(
                home, command, "--workload", "agentic", "--workspace", folder, "-o", folder.resolve(name));
        assertThat(run.exit()).as(run.err()).isZero();
        return Files.readString(folder.resolve(name));
    }

    @Test
    void aReviewSaysWhatTheFrontLoses() throws Exception {
        try (Repo repo = new Repo(folder)) {
            repo.commit(new Fixture());
        }
        Invocation.run(
                home,
                "edit",
                folder,
                KEY,
                "--set",
                "scenarios.agentic-coding[0].search-space[1].conc-list=[96,128]",
                "--write");

        JsonNode points = Invocation.run(home, "check", folder, "--base", "main", "--format", "json")
                .json()
                .at("/changes/0/dropped/0/points");
        assertThat(points.findValuesAsText("standing")).containsExactly("on-topology-front", "on-front");
        assertThat(points.at("/1/yWithout").asDouble())
                .isLessThan(points.at("/1/y").asDouble());
        for (String format : List.of("text", "markdown", "github")) {
            assertThat(Invocation.run(
                                    home,
                                    "check",
                                    folder,
                                    "--base",
                                    "main",
                                    "--db",
                                    new Home(home).database(),
                                    "--format",
                                    format)
                            .out())
                    .contains("Concurrency 192 is on the GB300 FP4 Dynamo SGLang front");
        }
    }
}
