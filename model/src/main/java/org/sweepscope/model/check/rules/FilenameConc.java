package org.sweepscope.model.check.rules;

import java.util.regex.MatchResult;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.Span;

final class FilenameConc extends NameRule {
    FilenameConc() {
        super(
                "filename-conc",
                Severity.INFO,
                "`c32` or `conc32` in a recipe's name is one of the row's concurrencies.",
                "c(?:onc)?(\\d{1,7})");
    }

    /** Reusing a recipe at another concurrency is common and harmless. */
    @Override
    public boolean onByDefault() {
        return false;
    }

    @Override
    Verdict judge(Row row, Recipe recipe, MatchResult found, Span reference) {
        return row.concurrencies().contains(Integer.valueOf(found.group(1)))
                ? Verdict.AGREE
                : Verdict.disagree(
                        "The recipe's name says %s, but the row runs %s. Rename it."
                                .formatted(found.group(), row.concurrencies()),
                        reference,
                        recipe.origin());
    }
}
