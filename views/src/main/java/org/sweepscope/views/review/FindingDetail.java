package org.sweepscope.views.review;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.review.FindingGroup;
import org.sweepscope.views.code.CodePane;
import org.sweepscope.views.code.Listing;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.FindingNodes;

/** One finding: what is wrong, why it matters, and the places where the values are written. */
final class FindingDetail extends VBox {
    private final ReviewViewModel model;
    private final Label rule = Ui.label("", "screen-title");
    private final Label subject = Ui.label("", "caption");
    private final Label message = Ui.id("finding-message", Ui.paragraph(""));
    private final Label consequence = Ui.paragraph("", "muted");
    private final ComboBox<Finding> rows = new ComboBox<>();
    private final List<CodePane> panes =
            List.of(Ui.id("first-source", new CodePane()), Ui.id("second-source", new CodePane()));
    private final SplitPane sources = new SplitPane();

    FindingDetail(ReviewViewModel model, Runnable showConfigs, Runnable showSweep) {
        this.model = model;
        rows.setConverter(Ui.names(model::title));
        rows.setOnAction(event -> Optional.ofNullable(rows.getValue()).ifPresent(model.finding::set));
        Ui.shownWhen(model.group.map(group -> group.findings().size() > 1).orElse(false), Ui.rigid(rows));
        HBox actions = Ui.row(
                Ui.shownWhen(
                        model.finding
                                .map(finding -> finding.configKey() != null)
                                .orElse(false),
                        Ui.id("finding-open", Ui.button("Open in Configs", Feather.FILE_TEXT, () -> go(showConfigs)))),
                Ui.shownWhen(
                        model.workspace.readOnly().map(only -> !only),
                        Ui.id("finding-edit", Ui.rigid(Ui.button("Edit", Feather.EDIT_2, showSweep)))));
        Button copy = Ui.id("finding-copy", Ui.rigid(Ui.button("Copy as comment", Feather.COPY, this::copy)));
        message.setMaxWidth(Double.MAX_VALUE);
        VBox header = Ui.styled(
                new VBox(
                        8,
                        new VBox(
                                2,
                                Ui.row(rule, Ui.spacer(), copy, Ui.rigid(actions)),
                                Ui.row(subject, Ui.spacer(), rows)),
                        message,
                        consequence),
                "pane-header");
        getChildren().addAll(header, Ui.grow(sources), new FixPreview(model.workspace, model.finding));
        model.finding.subscribe(this::show);
    }

    private void copy() {
        Ui.copy(model.comment());
        model.workspace.context().tasks().tell("The finding is on the clipboard, as Markdown.");
    }

    private void go(Runnable screen) {
        Finding finding = model.finding.get();
        if (finding != null && model.workspace.select(finding)) {
            screen.run();
        } else {
            model.workspace.context().tasks().tell("The workspace has no such entry.");
        }
    }

    private void show(@Nullable Finding finding) {
        FindingGroup group = model.group.get();
        if (finding == null || group == null) {
            return;
        }
        if (!rows.getItems().equals(group.findings())) {
            rows.setItems(FXCollections.observableArrayList(group.findings()));
        }
        rows.setValue(finding);
        rule.setText(finding.rule().id());
        rule.setGraphic(FindingNodes.icon(finding.severity()));
        subject.setText(group.subject()
                + (group.findings().size() == 1 && finding.row() != null ? " · " + model.title(finding) : ""));
        message.setText(finding.message());
        message.getStyleClass().setAll("label", "callout", finding.severity().id());
        consequence.setText(finding.rule().consequence().replace("`", ""));
        List<Listing> listings = ReviewViewModel.sources(finding);
        if (sources.getItems().size() != listings.size()) {
            sources.getItems().setAll(panes.subList(0, listings.size()));
            sources.setDividerPositions(0.5);
        }
        IntStream.range(0, listings.size()).forEach(i -> panes.get(i).show(listings.get(i)));
    }
}
