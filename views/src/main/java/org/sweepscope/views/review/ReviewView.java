package org.sweepscope.views.review;

import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.check.Severity;
import org.sweepscope.views.shared.Selection;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.FindingNodes;
import org.sweepscope.views.workspace.KeyLabel;

/** Findings on the left and the open one on the right; or the coverage. */
public final class ReviewView extends TabPane {
    private final ReviewViewModel model;

    public ReviewView(ReviewViewModel model, Runnable showConfigs, Runnable showSweep) {
        this.model = model;
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        ObservableValue<Boolean> open = model.finding.isNotNull();
        StackPane detail = new StackPane(
                Ui.shownWhen(open, new FindingDetail(model, showConfigs, showSweep)),
                Ui.shownWhen(
                        model.finding.isNull(),
                        Ui.emptyState(
                                Feather.CHECK_CIRCLE,
                                "Nothing to review",
                                "No finding passes the filters. The Coverage tab shows what could not be judged.")));
        Node list = list();
        SplitPane findings = new SplitPane(list, detail);
        SplitPane.setResizableWithParent(list, false);
        findings.setDividerPositions(0.27);
        getTabs().addAll(new Tab("Findings", findings), new Tab("Coverage", new CoverageTable(model.workspace)));
        model.finding.subscribe(() -> getSelectionModel().selectFirst());
    }

    private Node list() {
        TextField search = new TextField();
        search.setPromptText("Search rule, entry, message…");
        search.textProperty().bindBidirectional(model.search);
        HBox filters = Ui.row(Stream.of(Severity.values()).map(this::filter).toArray(Node[]::new));
        ListView<FindingGroup> groups = Ui.id("finding-list", Ui.styled(new ListView<>(), "plain"));
        groups.setPlaceholder(new Label());
        groups.setCellFactory(Ui.cells(group -> {
            Node subject = new KeyLabel(group.subject(), groups, "caption");
            return new VBox(
                    2,
                    Ui.row(Ui.label(group.rule().id(), "strong"), Ui.spacer(), FindingNodes.badges(group.findings())),
                    subject);
        }));
        model.groups.subscribe(shown -> Selection.refill(groups, shown, model.group.get()));
        Selection.link(groups, model.group, model::choose);
        VBox pane = Ui.styled(
                new VBox(Ui.styled(new VBox(8, search, filters), "pane-header"), Ui.grow(groups)), "side-pane");
        pane.setMinWidth(290);
        return pane;
    }

    private Node filter(Severity severity) {
        CheckBox box = Ui.rigid(Ui.styled(new CheckBox(), "caption"));
        model.workspace
                .state()
                .subscribe(state -> box.setText(severity.count(model.all().stream()
                        .filter(finding -> finding.severity() == severity)
                        .count())));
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
