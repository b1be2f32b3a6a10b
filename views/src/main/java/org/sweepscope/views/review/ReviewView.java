package org.sweepscope.views.review;

import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.review.FindingGroup;
import org.sweepscope.views.shared.Selection;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.signoff.SignoffTab;
import org.sweepscope.views.workspace.FindingNodes;
import org.sweepscope.views.workspace.KeyLabel;

/** Findings on the left and the open one on the right; or the changes against a base; or the coverage. */
public final class ReviewView extends StackPane {
    private static final int FOLDER_MARGINS = 40;

    private final ReviewViewModel model;

    public ReviewView(ReviewViewModel model, Runnable showConfigs, Runnable showSweep) {
        this.model = model;
        TabPane tabs = Ui.id("review-tabs", new TabPane());
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        ObservableValue<Boolean> open = model.finding.isNotNull();
        StackPane detail = new StackPane(
                Ui.shownWhen(open, new FindingDetail(model, showConfigs, showSweep)),
                Ui.shownWhen(model.finding.isNull(), noFinding()));
        Node list = list();
        SplitPane findings = new SplitPane(list, detail);
        SplitPane.setResizableWithParent(list, false);
        findings.setDividerPositions(0.27);
        BaseBar base = new BaseBar(model);
        Tab changes = new Tab("Changes", new ChangesView(model, () -> base.pick(model)));
        changes.setId("changes-tab");
        changes.textProperty()
                .bind(model.change
                        .map(change -> "Changes (" + change.entries().size() + ")")
                        .orElse("Changes"));
        tabs.getTabs()
                .addAll(
                        new Tab("Findings", new VBox(Ui.grow(findings), new NotCheckedStrip(model.workspace))),
                        changes,
                        new SignoffTab(model.signoff),
                        new Tab("Coverage", new CoverageTable(model.workspace)));
        model.requests.subscribe(count -> tabs.getSelectionModel().selectFirst());
        setAlignment(base, Pos.TOP_RIGHT);
        getChildren().add(new VBox(new VerdictBanner(model), Ui.grow(new StackPane(tabs, base))));
    }

    /** It has no tick, since an empty list is no verdict. */
    private Node noFinding() {
        return Ui.emptyState(
                Feather.LIST,
                "No finding passes the filters",
                "That covers only what was checked. The Coverage tab shows what could not be judged.");
    }

    private Node list() {
        TextField search = Ui.searchField();
        search.setPromptText("Search rule, entry, message…");
        search.textProperty().bindBidirectional(model.search);
        FlowPane filters = new FlowPane(
                8, 6, Stream.of(Severity.values()).map(this::filter).toArray(Node[]::new));
        ListView<FindingGroup> groups = Ui.id("finding-list", Ui.styled(new ListView<>(), "plain"));
        groups.setPlaceholder(new Label());
        groups.setCellFactory(Ui.cells(group -> {
            HBox head = Ui.row(Ui.label(group.rule().id(), "strong"), Ui.spacer());
            switch (group.age()) {
                case NEW -> head.getChildren().addAll(Ui.badge("new", "info"), FindingNodes.badges(group.findings()));
                case OLD -> head.getChildren().add(FindingNodes.badges(group.findings()));
                case FIXED -> head.getChildren().add(Ui.badge(group.findings().size() + " fixed", "ok"));
            }
            return new VBox(2, head, subject(group, groups));
        }));
        model.groups.subscribe(shown -> Selection.refill(groups, shown, model.group.get()));
        Selection.link(groups, model.group, model::choose);
        VBox pane = Ui.styled(
                new VBox(Ui.styled(new VBox(8, search, filters, onlyNew()), "pane-header"), Ui.grow(groups)),
                "side-pane");
        pane.setMinWidth(290);
        return pane;
    }

    /** An entry's key; or a file's name over the end of its folder, which tells files of one name apart. */
    private static Node subject(FindingGroup group, ListView<FindingGroup> list) {
        String subject = group.subject();
        int slash = group.findings().get(0).configKey() == null ? subject.lastIndexOf('/') : -1;
        Node name = new KeyLabel(subject.substring(slash + 1), list, "caption");
        if (slash < 0) {
            return name;
        }
        Label folder = Ui.label(subject.substring(0, slash), "caption", "faint");
        folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        folder.maxWidthProperty().bind(list.widthProperty().subtract(FOLDER_MARGINS));
        VBox both = new VBox(name, folder);
        Tooltip.install(both, new Tooltip(subject));
        return both;
    }

    private Node onlyNew() {
        CheckBox box = Ui.id("only-new", Ui.styled(new CheckBox(), "caption"));
        box.selectedProperty().bindBidirectional(model.onlyNew);
        box.textProperty()
                .bind(model.change.map(
                        change -> "Only new (" + change.verdict().fresh().size() + ")"));
        return Ui.shownWhen(model.change.isNotNull(), box);
    }

    private Node filter(Severity severity) {
        CheckBox box = Ui.rigid(Ui.styled(new CheckBox(), "caption"));
        box.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> severity.count(model.counted().stream()
                                .filter(finding -> finding.severity() == severity)
                                .count()),
                        model.workspace.state(),
                        model.change,
                        model.onlyNew));
        box.setSelected(model.severities.contains(severity));
        model.severities.subscribe(() -> box.setSelected(model.severities.contains(severity)));
        box.setOnAction(event -> {
            if (box.isSelected()) {
                model.severities.add(severity);
            } else {
                model.severities.remove(severity);
            }
        });
        return box;
    }
}
