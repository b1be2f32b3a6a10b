package org.sweepscope.model.check.rules;

import java.util.Optional;
import org.sweepscope.model.check.Fix;
import org.sweepscope.model.check.RowRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.yaml.Span;

final class KvP2pMissing extends RowRule {
    KvP2pMissing() {
        super(
                "kv-p2p-missing",
                Severity.ERROR,
                "A disaggregated entry states `kv-p2p-transfer`, on the entry or on every row.",
                "Upstream refuses the master file, which blocks every sweep.");
    }

    @Override
    protected Verdict judge(Scope scope, Row row) {
        Entry entry = row.entry();
        if (!entry.disagg() || !scope.workspace().revision().declaresTransfer()) {
            return Verdict.NOT_APPLICABLE;
        }
        if (row.inherited(KvP2pMismatch.FIELD).isSet()) {
            return Verdict.AGREE;
        }
        boolean onRows = entry.rows().stream()
                .anyMatch(other -> other.get(KvP2pMismatch.FIELD).isSet());
        Span place =
                onRows ? row.place(KvP2pMismatch.FIELD) : entry.get("disagg").written();
        String message = "disagg is true, but kv-p2p-transfer is not set.";
        return transfer(scope, row)
                .map(runs -> Verdict.disagree(
                                message + " The recipe uses " + runs.value() + "; add that.", place, runs.place())
                        .fixedBy(new Fix.SetValue(
                                entry.file(),
                                (onRows ? row.path() : entry.path()).key(KvP2pMismatch.FIELD),
                                runs.value())))
                .orElse(Verdict.disagree(message + " Add the transfer that the row uses.", place));
    }

    private static Optional<Reading<String>> transfer(Scope scope, Row row) {
        try {
            return scope.workspace().recipe(row) instanceof RecipeLink.Resolved link && !link.borrowed()
                    ? KvP2pMismatch.onlyTransfer(row, link.variants())
                    : Optional.empty();
        } catch (UnreadableValue e) {
            return Optional.empty();
        }
    }
}
