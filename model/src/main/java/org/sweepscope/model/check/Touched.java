package org.sweepscope.model.check;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.change.Changelog;
import org.sweepscope.model.check.change.ChangelogDiff;
import org.sweepscope.model.check.change.Relabelling;
import org.sweepscope.model.check.change.RowRecipes;
import org.sweepscope.model.check.change.ScriptEdit;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;

/** What a change adds, changes or reruns, which is what upstream's policies bind. Worked out only when asked for. */
final class Touched {
    private final Scope scope;
    private final Map<Row, Boolean> rows = new ConcurrentHashMap<>();
    private final Map<Row, Boolean> bound = new ConcurrentHashMap<>();
    private @Nullable List<Changelog.Item> reruns;

    Touched(Scope scope) {
        this.scope = scope;
    }

    boolean row(Row row) {
        Workspace base = scope.baseline().base();
        return base != null && rows.computeIfAbsent(row, unseen -> rerun(row) || differs(base, row));
    }

    /** As {@link #row}, but not where the change reruns nothing and only gives the row's jobs other labels or bookkeeping. */
    boolean bound(Row row) {
        Workspace base = scope.baseline().base();
        return base != null
                && row(row)
                && bound.computeIfAbsent(
                        row,
                        unseen -> rerun(row)
                                || Relabelling.origins(base, scope.workspace(), scope.scripts(), row).stream()
                                        .noneMatch(old ->
                                                old.readableConcurrencies().equals(row.readableConcurrencies())
                                                        && sameScripts(old, row)));
    }

    private boolean rerun(Row row) {
        return reruns().stream().anyMatch(item -> item.sweeps(row.entry().key(), row.scenario()));
    }

    private synchronized List<Changelog.Item> reruns() {
        if (reruns == null) {
            reruns = ChangelogDiff.of(scope).map(ChangelogDiff::added).orElse(List.of());
        }
        return reruns;
    }

    private boolean differs(Workspace base, Row row) {
        return base.entry(row.entry().key()).stream()
                .flatMap(entry -> entry.rows().stream())
                .filter(old -> old.scenario() == row.scenario()
                        && old.node().sameValue(row.node())
                        && old.context().equals(row.context()))
                .noneMatch(old -> runsAlike(base, old, row));
    }

    private boolean runsAlike(Workspace base, Row old, Row row) {
        return RowRecipes.of(scope.workspace(), row).sameAs(RowRecipes.of(base, old)) && sameScripts(old, row);
    }

    private boolean sameScripts(Row old, Row row) {
        return scope.scriptChanges().of(old, row).stream().allMatch(ScriptEdit::evalsOnly);
    }
}
