package org.sweepscope.views.workspace;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;

/** The entry and the row that the screens show. */
final class EntryFocus {
    final ObjectProperty<@Nullable Entry> entry = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable Row> row = new SimpleObjectProperty<>();

    void select(Row chosen) {
        entry.set(chosen.entry());
        row.set(chosen);
    }

    /** Takes the entry's row with the worst finding, or else its first. */
    void select(Entry chosen, List<Finding> findings) {
        Optional<Row> flagged = findings.stream()
                .filter(finding -> chosen.key().equals(finding.configKey()))
                .sorted(Comparator.comparing(Finding::severity))
                .flatMap(finding -> chosen.rows().stream()
                        .filter(candidate -> candidate.id().equals(finding.row())))
                .findFirst();
        entry.set(chosen);
        row.set(flagged.or(() -> chosen.rows().stream().findFirst()).orElse(null));
    }

    /** False when the finding is about no entry. */
    boolean select(Finding finding, Report report) {
        Optional<Entry> owner = owner(finding, report.workspace());
        Optional.ofNullable(finding.row())
                .flatMap(report.workspace()::row)
                .ifPresentOrElse(this::select, () -> owner.ifPresent(found -> select(found, report.findings())));
        return owner.isPresent();
    }

    /** Takes the first of these entries, unless one of them is selected. */
    void selectAmong(Set<String> keys, Report report) {
        if (entry.get() == null || !keys.contains(entry.get().key())) {
            keys.stream()
                    .flatMap(key -> report.workspace().entry(key).stream())
                    .findFirst()
                    .ifPresent(first -> select(first, report.findings()));
        }
    }

    /** Runs the change to {@code next}, and then selects the same row there; or else its entry, or that of the worst finding. */
    void keepThrough(Runnable change, Report next) {
        Optional<RowId> rowId = Optional.ofNullable(row.get()).map(Row::id);
        Optional<String> key = Optional.ofNullable(entry.get()).map(Entry::key);
        change.run();
        Workspace workspace = next.workspace();
        Optional<Entry> fallback = key.flatMap(workspace::entry)
                .or(() -> next.findings().stream()
                        .sorted(Comparator.comparing(Finding::severity))
                        .flatMap(finding -> owner(finding, workspace).stream())
                        .findFirst())
                .or(() -> workspace.entries().stream().findFirst());
        rowId.flatMap(workspace::row)
                .ifPresentOrElse(
                        this::select,
                        () -> fallback.ifPresentOrElse(found -> select(found, next.findings()), this::clear));
    }

    void clear() {
        entry.set(null);
        row.set(null);
    }

    private static Optional<Entry> owner(Finding finding, Workspace workspace) {
        return Optional.ofNullable(finding.configKey()).flatMap(workspace::entry);
    }
}
