package org.sweepscope.model.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.check.rules.Rules;

/** Keeps {@code docs/rules.md} in step with the rules. Run it with {@code -Dsweepscope.update} to rewrite the page. */
class RulesManualTest {
    private static final String MARK =
            "<!-- RulesManualTest writes everything below from the rules and their test cases. -->\n";

    @Test
    void theManualDescribesEveryRuleWithARealMessage(@TempDir Path folder) throws IOException {
        Path page = Corpus.project().resolve("docs/rules.md");
        String current = Files.readString(page);
        StringBuilder text = new StringBuilder(current.substring(0, current.indexOf(MARK)) + MARK);
        for (Rule rule : Rules.all().stream()
                .sorted(Comparator.comparing(each -> each.info().id()))
                .toList()) {
            RuleInfo info = rule.info();
            RuleCase example = RulesTest.cases()
                    .filter(test -> test.rule().equals(info.id()) && test.message() != null)
                    .findFirst()
                    .orElseThrow();
            text.append("\n## %s\n\n**%s%s.** %s %s\n\n> `%s`\n"
                    .formatted(
                            info.id(),
                            info.severity().id(),
                            rule.onByDefault() ? "" : ", off by default",
                            info.compares(),
                            info.consequence(),
                            example.messages(folder.resolve(info.id()))
                                    .get(0)
                                    .replace('`', '\'')
                                    .replace('\n', ' ')));
        }
        if (System.getProperty("sweepscope.update") != null) {
            Files.writeString(page, text);
        }
        assertThat(Files.readString(page))
                .as("docs/rules.md; rewrite it with -Dsweepscope.update")
                .isEqualTo(text.toString());
    }
}
