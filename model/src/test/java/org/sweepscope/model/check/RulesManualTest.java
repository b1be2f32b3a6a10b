package org.sweepscope.model.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.check.rules.Rules;

/** Keeps {@code docs/rules.md} in step with the rules. Run it with {@code -Dsweepscope.update} to rewrite the page. */
class RulesManualTest {
    private static final String MARK = "<!-- RulesManualTest writes everything below. -->\n";

    @Test
    void theManualDescribesEveryRule() throws IOException {
        Path page = Corpus.project().resolve("docs/rules.md");
        String current = Files.readString(page);
        StringBuilder text = new StringBuilder(current.substring(0, current.indexOf(MARK)) + MARK);
        for (Severity severity : Severity.values()) {
            text.append("\n## %s\n".formatted(heading(severity)));
            Rules.all().stream()
                    .filter(rule -> rule.info().severity() == severity)
                    .sorted(Comparator.comparing(rule -> rule.info().id()))
                    .forEach(rule -> text.append(paragraph(rule)));
        }
        if (System.getProperty("sweepscope.update") != null) {
            Files.writeString(page, text);
        }
        assertThat(Files.readString(page))
                .as("docs/rules.md; rewrite it with -Dsweepscope.update")
                .isEqualTo(text.toString());
    }

    private static String heading(Severity severity) {
        return switch (severity) {
            case ERROR -> "Errors";
            case WARNING -> "Warnings";
            case INFO -> "Notices";
        };
    }

    private static String paragraph(Rule rule) {
        RuleInfo info = rule.info();
        return "\n**%s**%s: %s %s\n"
                .formatted(
                        info.id(), rule.onByDefault() ? "" : " (off by default)", info.compares(), info.consequence());
    }
}
