package org.sweepscope.views.workspace;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.views.shared.Selection;
import org.sweepscope.views.shared.Ui;

/** The searchable entries with their finding badges. It follows and sets the shared selection. */
public final class EntryList extends VBox {
    private final WorkspaceViewModel workspace;
    private final TextField search = Ui.id("entry-search", Ui.searchField());
    private final CheckBox flaggedOnly = new CheckBox("With findings");
    private final CheckBox changedOnly = Ui.id("changed-only", new CheckBox("Only what the change touches"));
    private final Label count = Ui.label("", "caption");
    private final ListView<Entry> list = Ui.id("entry-list", Ui.styled(new ListView<>(), "plain"));
    private Map<String, List<Finding>> findings = Map.of();

    public EntryList(WorkspaceViewModel workspace) {
        this.workspace = workspace;
        getStyleClass().add("side-pane");
        setMinWidth(220);
        search.setPromptText("Search key, model, image…");
        list.setCellFactory(Ui.cells(this::render));
        list.setPlaceholder(Ui.label("No entry matches.", "muted"));
        VBox header = Ui.styled(
                new VBox(
                        8,
                        search,
                        Ui.row(Ui.styled(flaggedOnly, "caption"), Ui.spacer(), count),
                        Ui.styled(changedOnly, "caption")),
                "pane-header");
        getChildren().addAll(header, Ui.grow(list));

        Ui.shownWhen(workspace.state().map(state -> state.change() != null).orElse(false), changedOnly);
        workspace
                .state()
                .map(WorkspaceViewModel.State::comparison)
                .subscribe(sides -> changedOnly.setSelected(
                        Stream.ofNullable(workspace.state().getValue())
                                .anyMatch(state -> !state.changedKeys().isEmpty())));
        workspace.state().subscribe(state -> refill());
        changedOnly.selectedProperty().subscribe(this::refill);
        search.textProperty().subscribe(this::refill);
        flaggedOnly.selectedProperty().subscribe(this::refill);
        Selection.link(list, workspace.entry(), workspace::select);
    }

    private void refill() {
        WorkspaceViewModel.State state = workspace.state().getValue();
        if (state == null) {
            return;
        }
        findings = state.report().findings().stream()
                .filter(finding -> finding.configKey() != null)
                .collect(Collectors.groupingBy(finding -> String.valueOf(finding.configKey())));
        Predicate<String> matches = Ui.matcher(search.getText());
        List<Entry> all = state.workspace().entries();
        Set<String> changed = state.changedKeys();
        List<Entry> shown = all.stream()
                .filter(entry -> !changedOnly.isSelected() || changed.contains(entry.key()))
                .filter(entry -> !flaggedOnly.isSelected() || findings.containsKey(entry.key()))
                .filter(entry ->
                        matches.test(String.join(" ", entry.key(), entry.model(), entry.image(), entry.runner())))
                .toList();
        Selection.refill(list, shown, workspace.entry().getValue());
        count.setText(
                (shown.size() < all.size() ? shown.size() + " of " : "") + Words.count(all.size(), "entry", "entries"));
    }

    private Node render(Entry entry) {
        Node key = new KeyLabel(entry.key(), list);
        String kind = !entry.multinode() ? "single node" : entry.disagg() ? "disaggregated" : "multinode";
        Label detail = Ui.label(Words.count(entry.rows().size(), "row") + " · " + kind, "caption");
        return new VBox(
                2,
                key,
                Ui.row(detail, Ui.spacer(), FindingNodes.badges(findings.getOrDefault(entry.key(), List.of()))));
    }
}
