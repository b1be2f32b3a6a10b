package org.sweepscope.model.check.rules;

import java.util.Optional;
import org.sweepscope.model.check.Fix;
import org.sweepscope.model.check.RowRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.workspace.Convention;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.yaml.Span;

final class KvP2pMissing extends RowRule {
    private static final MasterField FIELD = MasterField.KV_P2P_TRANSFER;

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
        if (!entry.disagg() || !scope.workspace().follows(Convention.KV_TRANSFER_REQUIRED)) {
            return Verdict.NOT_APPLICABLE;
        }
        if (row.get(FIELD).isSet()) {
            return Verdict.AGREE;
        }
        boolean onRows = entry.rows().stream()
                .anyMatch(other -> other.node().get(FIELD.key()).isSet());
        Span place = onRows ? row.place(FIELD) : entry.get(MasterField.DISAGG).written();
        String message = "disagg is true, but kv-p2p-transfer is not set.";
        return transfer(scope, row)
                .map(runs -> Verdict.disagree(
                                message + " The recipe uses " + runs.value() + "; add that.", place, runs.place())
                        .fixedBy(new Fix.SetValue(
                                entry.file(), (onRows ? row.path() : entry.path()).key(FIELD.key()), runs.value())))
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
