package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;

/** Results as people keep them, each with its right answer. {@code -Dcases=a,b} runs only the cases named. */
class ResultCasesTest {
    @TempDir
    Path temp;

    @TestFactory
    Stream<DynamicTest> eachCaseGivesItsAnswer() throws IOException {
        Path cases = Corpus.path("../cases").normalize();
        List<String> chosen = List.of(System.getProperty("cases", "all").split(","));
        List<DynamicTest> tests = new ArrayList<>();
        for (JsonNode spec :
                new ObjectMapper().readTree(cases.resolve("results.json").toFile())) {
            String name = spec.get("case").asText();
            if (chosen.contains("all") || chosen.contains(name)) {
                tests.add(DynamicTest.dynamicTest(name, () -> run(spec, cases.resolve("results/" + name))));
            }
        }
        assertThat(tests).as("the cases among %s", chosen).isNotEmpty();
        return tests.stream();
    }

    private void run(JsonNode spec, Path input) {
        Path home = temp.resolve(input.getFileName().toString());
        List<Object> command = new ArrayList<>(List.of("ingest", input));
        spec.get("labels").forEach(label -> command.addAll(List.of("--label", label.asText())));
        Invocation ingest = Invocation.run(home, command.toArray());
        // The case's own name must not pass for something that the import said.
        String said = (ingest.out() + ingest.err()).replace(input.toString(), "");
        String context = input.getFileName() + ": " + spec.get("why").asText() + "\n" + said;

        assertThat(ingest.exit()).as("%s", context).isLessThan(2);
        if (spec.has("says")) {
            assertThat(said).as("%s", context).containsPattern(spec.get("says").asText());
        }
        if (spec.has("never")) {
            assertThat(said)
                    .as("%s", context)
                    .doesNotContainPattern(spec.get("never").asText());
        }
        if (spec.has("sql")) {
            Invocation sql = Invocation.run(home, "sql", spec.get("sql").asText(), "--format", "csv");
            assertThat(sql.exit()).as("%s", sql.err()).isZero();
            List<String> found = sql.out().lines().skip(1).toList();
            JsonNode wanted = spec.get("want");
            assertThat(found).as("%s", context).hasSize(wanted.size());
            for (int i = 0; i < found.size(); i++) {
                // Some answers are rounded to two decimals.
                assertThat(Double.parseDouble(found.get(i)))
                        .as("%s", context)
                        .isCloseTo(wanted.get(i).asDouble(), within(0.005));
            }
        }
    }
}
