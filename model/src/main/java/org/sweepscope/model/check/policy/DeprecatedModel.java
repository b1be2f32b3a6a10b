package org.sweepscope.model.check.policy;

import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.sweepscope.model.check.RowRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.Convention;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.Span;

public final class DeprecatedModel extends RowRule {
    public DeprecatedModel() {
        super(
                "deprecated-model",
                Severity.ERROR,
                "The tables of `MODELS.md` do not deprecate the row's model, precision or scenario as of today. "
                        + "A last day holds until it has ended in every time zone. "
                        + "A notice where the commit under review is older than the deprecation.",
                "Upstream no longer runs it, and its sign-off rejects the pull request.");
        policy();
    }

    @Override
    protected Verdict judge(Scope scope, Row row) {
        Handbook handbook = scope.handbook();
        boolean documented = handbook.models().isPresent();
        if (!documented && !scope.workspace().follows(Convention.POLICIES)) {
            return Verdict.NOT_APPLICABLE;
        }
        Deprecations tables = handbook.deprecations();
        String prefix = row.entry().modelPrefix();
        String scenario = Deprecations.scenario(row);
        Function<Instant, Optional<Deprecations.Ban>> banAt =
                time -> tables.ban(prefix, row.entry().precision(), scenario, time);
        Instant committed = scope.baseline().committed();
        return banAt.apply(Instant.now())
                .map(ban -> committed != null && banAt.apply(committed).isEmpty()
                        ? refused(
                                        row,
                                        ban,
                                        "That came after this commit, and binds it only if it is still to be merged.")
                                .as(Severity.INFO)
                        : refused(row, ban, "Remove the row, or have it listed as active again."))
                .orElseGet(() -> tables.lists(prefix)
                        ? Verdict.agree("MODELS.md does not deprecate " + scenario + " for " + prefix + ".")
                        : Verdict.unknown(
                                documented ? "MODELS.md does not list its model" : "the checkout has no MODELS.md"));
    }

    private static Verdict refused(Row row, Deprecations.Ban ban, String advice) {
        Span place = row.place(MasterField.MODEL_PREFIX);
        return Verdict.disagree(
                        "%sMODELS.md %s. %s".formatted(ban.place() == null ? "Upstream's " : "", ban.what(), advice),
                        place,
                        Objects.requireNonNullElse(ban.place(), place))
                .as(ban.enacted() ? Severity.ERROR : Severity.WARNING);
    }
}
