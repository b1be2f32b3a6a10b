package org.sweepscope.model.check.rules;

import java.util.regex.MatchResult;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.Span;

final class FilenameDraftLength extends NameRule {
    FilenameDraftLength() {
        super(
                "filename-draft-length",
                Severity.INFO,
                "`mtp3` or `dspark3` in a recipe's name is its draft length.",
                "(?:mtp|dspark)(\\d{1,3})");
    }

    @Override
    Verdict judge(Row row, Recipe recipe, MatchResult found, Span reference) {
        Reading<Integer> drafts = Acceptance.of(row, recipe)
                .map(acceptance -> acceptance.speculation().requireDraftLength())
                .orElse(new Reading<>(0, recipe.origin(), "no speculation"));
        return drafts.value() == Integer.parseInt(found.group(1))
                ? Verdict.AGREE
                : Verdict.disagree(
                        "The recipe's name says %s, but it runs %s. Rename it."
                                .formatted(found.group(), drafts.evidence()),
                        reference,
                        drafts.place());
    }
}
