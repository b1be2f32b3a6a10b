package org.sweepscope.views.configs;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.views.code.CodePane;
import org.sweepscope.views.link.Navigation;
import org.sweepscope.views.shared.Picker;
import org.sweepscope.views.shared.Selection;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.EntryList;
import org.sweepscope.views.workspace.FindingNodes;
import org.sweepscope.views.workspace.FootprintText;
import org.sweepscope.views.workspace.RowText;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** Entries on the left; the selected row's master text beside its recipe or script on the right. */
public final class ConfigsView extends SplitPane {
    private final ConfigsViewModel model;
    private final WorkspaceViewModel workspace;

    public ConfigsView(ConfigsViewModel model, Navigation navigation, Runnable editRow) {
        this.model = model;
        workspace = model.workspace;
        getStylesheets().add(Ui.stylesheet(ConfigsView.class, "configs.css"));
        SplitPane sources = new SplitPane(Ui.id("master-text", new CodePane().showing(model.master)), recipePane());
        Node rowFacts = Ui.shownWhen(model.showJobs.not(), new HBox(rows(), Ui.grow(facts(navigation))));
        Node jobs = Ui.shownWhen(model.showJobs, new JobTable(model));
        SplitPane upperAndLower = Ui.above(0.42, new StackPane(rowFacts, jobs), sources);
        Node history = Ui.madeWhen(model.showHistory, () -> Ui.scrolling(new RevisionList(model)));
        EntryList entries = new EntryList(workspace);
        getItems()
                .addAll(
                        entries,
                        new VBox(
                                header(editRow),
                                Ui.grow(Ui.shownWhen(model.showHistory.not(), upperAndLower)),
                                Ui.grow(history)));
        setResizableWithParent(entries, false);
        setDividerPositions(0.23);
    }

    private Node header(Runnable editRow) {
        Label key = Ui.id("entry-title", Ui.label(workspace.entry().map(Entry::key), "screen-title"));
        Label detail = Ui.label(
                workspace
                        .entry()
                        .map(entry -> Stream.of(entry.model(), entry.precision(), entry.framework(), entry.runner())
                                .filter(text -> !text.isEmpty())
                                .collect(Collectors.joining(" · "))),
                "caption");
        return Ui.styled(
                Ui.row(
                        new VBox(2, key, detail),
                        Ui.spacer(),
                        historyButton(),
                        jobsButton(),
                        Ui.id("edit-entry", Ui.button("Edit", Feather.EDIT_2, editRow))),
                "pane-header");
    }

    private Node historyButton() {
        ToggleButton button = Ui.id("show-history", Ui.rigid(new ToggleButton("History", new FontIcon(Feather.CLOCK))));
        button.setTooltip(new Tooltip("List the commits that changed the entry or its recipes."));
        button.selectedProperty().bindBidirectional(model.showHistory);
        return button;
    }

    private Node jobsButton() {
        ToggleButton button = Ui.id("show-jobs", Ui.rigid(new ToggleButton("", new FontIcon(Feather.LIST))));
        button.textProperty().bind(workspace.entry().map(entry -> FootprintText.total(workspace, entry)));
        button.setTooltip(new Tooltip("List the entry's jobs. Nodes and GPUs are added up over all of them."));
        button.selectedProperty().bindBidirectional(model.showJobs);
        return button;
    }

    private Node rows() {
        ListView<Row> rows = Ui.id("row-list", Ui.styled(new ListView<>(), "plain", "row-list"));
        rows.setPlaceholder(Ui.label("The entry has no rows.", "muted"));
        rows.setCellFactory(Ui.cells(row -> new VBox(
                2,
                Ui.row(Ui.label(RowText.title(row)), Ui.spacer(), FindingNodes.badges(ownFindings(row))),
                Ui.label("conc " + RowText.concurrencies(row), "caption"),
                Ui.label(FootprintText.each(workspace, row), "caption"))));
        workspace
                .entry()
                .subscribe(entry -> Selection.refill(
                        rows,
                        entry == null ? List.of() : entry.rows(),
                        workspace.row().getValue()));
        Selection.link(rows, workspace.row(), workspace::select);
        return rows;
    }

    private List<Finding> ownFindings(Row row) {
        WorkspaceViewModel.State state = workspace.state().getValue();
        return state == null
                ? List.of()
                : state.report().about(row).stream()
                        .filter(finding -> finding.row() != null)
                        .toList();
    }

    private Node facts(Navigation navigation) {
        VBox findings = new VBox(6);
        model.findings.subscribe(now -> findings.getChildren()
                .setAll(now.stream()
                        .map(finding -> FindingNodes.callout(finding, navigation::showFinding))
                        .toList()));
        VBox notChecked = Ui.id("row-not-checked", new VBox(6));
        Runnable refill = () -> {
            WorkspaceViewModel.State state = workspace.state().getValue();
            Row row = workspace.row().getValue();
            notChecked
                    .getChildren()
                    .setAll(
                            state == null || row == null
                                    ? List.<Node>of()
                                    : state.report().notChecked(row).stream()
                                            .map(unknown -> Ui.callout(unknown.describe(), "info"))
                                            .toList());
            notChecked.setManaged(!notChecked.getChildren().isEmpty());
        };
        workspace.state().subscribe(refill);
        workspace.row().subscribe(row -> refill.run());
        VBox content = new VBox(8, new PointStrip(model, navigation), findings, notChecked, new ComparisonTable(model));
        content.setPadding(new Insets(10, 12, 10, 12));
        return Ui.scrolling(content);
    }

    private Node recipePane() {
        ComboBox<ConfigsViewModel.Choice> variants = Ui.styled(new ComboBox<>(model.variants), "variants");
        variants.valueProperty().bindBidirectional(model.variant);
        variants.setConverter(Ui.names(choice -> choice.recipe().variant()));
        Ui.shownWhen(Bindings.size(model.variants).greaterThan(1), variants);
        ComboBox<Span> scripts = Ui.id("row-scripts", Ui.styled(new ComboBox<>(model.scripts), "variants"));
        scripts.valueProperty().bindBidirectional(model.script);
        scripts.setConverter(Ui.names(RowScripts::name));
        Ui.shownWhen(Bindings.size(model.scripts).greaterThan(1), scripts);
        HBox modes = new HBox(mode("Resolved", false, Styles.LEFT_PILL), mode("File", true, Styles.RIGHT_PILL));
        modes.setAlignment(Pos.CENTER);
        Button compare = Ui.button(
                "Diff",
                Feather.COLUMNS,
                () -> Picker.show(
                        this,
                        "Compare with which recipe?",
                        model.comparable().stream()
                                .map(other -> new Picker.Item(
                                        other.toString(),
                                        other.recipe().file(),
                                        Feather.FILE,
                                        () -> model.compareWith(other)))
                                .toList()),
                Styles.SMALL);
        CodePane pane = new CodePane(variants, scripts, Ui.shownWhen(model.variant.isNotNull(), Ui.row(modes, compare)))
                .showing(model.recipe);
        pane.setOnOrigin(model::reveal);
        return Ui.id("recipe-text", pane);
    }

    private Node mode(String title, boolean file, String pill) {
        ToggleButton button = Ui.rigid(Ui.styled(new ToggleButton(title), Styles.SMALL, pill));
        model.showFile.subscribe(shown -> button.setSelected(shown == file));
        button.setOnAction(event -> {
            button.setSelected(true);
            model.show(file);
        });
        return button;
    }
}
