package org.sweepscope.model.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Span;

class CorpusCheckTest {
    private static Report check(String checkout) {
        return Checker.check(Workspace.open(Corpus.path("checkouts/" + checkout)));
    }

    private static List<Finding> serious(Report report) {
        return report.findings().stream()
                .filter(finding -> finding.severity() != Severity.INFO)
                .toList();
    }

    @Test
    void septemberHasItsRouterVersionInBothPlaces() {
        assertThat(serious(check("r1-september"))).singleElement().satisfies(finding -> {
            assertThat(finding.rule().id()).isEqualTo("router-version");
            assertThat(finding.locations())
                    .map(Span::text)
                    .containsExactly(
                            "\"ba83080ecd31c1ce918559e576d3c5bc9e092ff1\"", "cfada2fd9d17bfa6bb68dbee9d2f455e12577b8b");
        });
    }

    @Test
    void octoberHasThreeWrongDpAttnLabelsAndNothingElse() {
        assertThat(serious(check("r2-e2e"))).hasSize(3).allSatisfy(finding -> {
            assertThat(finding.rule().id()).isEqualTo("dp-attn-mismatch");
            assertThat(finding.message()).startsWith("decode dp-attn is false, but the recipe runs attn-dp-size 2.");
            assertThat(finding.locations()).map(Span::text).containsExactly("false", "2");
        });
    }

    @Test
    void theNewestHasOneWrongRouterVersionOnFiveRows() {
        assertThat(serious(check("r3-e2e-newest")))
                .hasSize(5)
                .allSatisfy(finding -> assertThat(finding.message())
                        .startsWith("router version is 0.8.0, but the recipe pins Dynamo 0.8.1."));
    }

    @Test
    void augustGivesTheLabelledFindings() throws IOException {
        Report report = check("august");
        assertThat(report.workspace().entries()).hasSize(208);
        assertThat(report.workspace().rows()).hasSize(749);
        Set<String> rules =
                report.coverage().keySet().stream().map(RuleInfo::id).collect(Collectors.toSet());
        List<String> expected = new ArrayList<>();
        for (JsonNode label : new ObjectMapper()
                .readTree(Corpus.path("expected/august-findings.json").toFile())) {
            String subject = label.hasNonNull("configKey")
                    ? label.path("configKey").asText()
                    : label.path("file").asText();
            if (rules.contains(label.path("rule").asText())) {
                expected.add(String.join(
                        " ",
                        label.path("rule").asText(),
                        label.path("severity").asText(),
                        subject,
                        label.path("row").asText("")));
            }
        }
        assertThat(report.findings().stream().map(CorpusCheckTest::describe)).containsAll(expected);
        assertThat(serious(report))
                .map(CorpusCheckTest::describe)
                .containsExactlyInAnyOrderElementsOf(expected.stream()
                        .filter(line -> !line.contains(" info "))
                        .toList());
    }

    private static String describe(Finding finding) {
        return String.join(
                " ",
                finding.rule().id(),
                finding.severity().id(),
                Objects.requireNonNullElse(finding.configKey(), finding.place().file()),
                finding.row() == null ? "" : finding.row().label());
    }
}
