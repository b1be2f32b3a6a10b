package org.sweepscope.views.review;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.views.code.Listing;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.RowText;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** The findings that pass the filters, and the one that is open. */
public final class ReviewViewModel {
    final WorkspaceViewModel workspace;
    final StringProperty search = new SimpleStringProperty("");
    final ObservableSet<Severity> severities = FXCollections.observableSet(EnumSet.allOf(Severity.class));
    final ObjectProperty<List<FindingGroup>> groups = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<@Nullable FindingGroup> group = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable Finding> finding = new SimpleObjectProperty<>();

    public ReviewViewModel(WorkspaceViewModel workspace) {
        this.workspace = workspace;
        workspace.state().subscribe(state -> regroup());
        search.subscribe(this::regroup);
        severities.subscribe(this::regroup);
    }

    List<Finding> all() {
        WorkspaceViewModel.State state = workspace.state().getValue();
        return state == null ? List.of() : state.report().findings();
    }

    private void regroup() {
        FindingGroup before = group.get();
        Predicate<String> matches = Ui.matcher(search.get());
        List<FindingGroup> shown = FindingGroup.of(all().stream()
                .filter(candidate -> severities.contains(candidate.severity()))
                .filter(candidate -> matches.test(candidate.rule().id() + " " + candidate.configKey() + " "
                        + candidate.place().file() + " " + candidate.message()))
                .toList());
        groups.set(shown);
        choose(shown.stream()
                .filter(candidate -> before != null && candidate.sameAs(before))
                .findFirst()
                .or(() -> shown.stream().findFirst())
                .orElse(null));
    }

    void choose(@Nullable FindingGroup chosen) {
        group.set(chosen);
        finding.set(chosen == null ? null : chosen.findings().get(0));
    }

    /** Opens a finding, whatever the filters were. */
    public void open(Finding wanted) {
        search.set("");
        severities.add(wanted.severity());
        groups.get().stream()
                .filter(candidate -> candidate.findings().contains(wanted))
                .findFirst()
                .ifPresent(found -> {
                    group.set(found);
                    finding.set(wanted);
                });
    }

    /** "Row 2 · 3P1D · agentic", or the line for a finding that is about no row. */
    String title(Finding about) {
        WorkspaceViewModel.State state = workspace.state().getValue();
        RowId id = about.row();
        return (state == null || id == null
                        ? Optional.<Row>empty()
                        : state.workspace().row(id))
                .map(RowText::title)
                .orElse("Line " + about.place().line());
    }

    /** The first place, and beside it the first in another file, or else the second in the same. */
    static List<Listing> sources(Finding about) {
        Optional<Span> other = about.locations().stream()
                .filter(place -> !place.file().equals(about.place().file()))
                .findFirst()
                .or(() -> about.locations().stream().skip(1).findFirst());
        return Stream.concat(Stream.of(about.place()), other.stream())
                .map(place -> Listing.around(place, List.of(about)))
                .toList();
    }
}
