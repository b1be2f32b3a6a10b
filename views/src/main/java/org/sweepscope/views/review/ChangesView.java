package org.sweepscope.views.review;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.review.EntryChange;
import org.sweepscope.model.review.FrontLoss;
import org.sweepscope.model.review.FrontLosses;
import org.sweepscope.views.code.CodePane;
import org.sweepscope.views.code.Listing;
import org.sweepscope.views.shared.Selection;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.KeyLabel;

/** The entries that a change touches, and for the chosen one its jobs, lost points and resolved recipes. */
final class ChangesView extends StackPane {
    private final ReviewViewModel model;
    private final VBox facts = Ui.id("change-facts", new VBox(8));
    private final CodePane diff = Ui.id("recipe-diff", new CodePane());
    private final SplitPane detail = new SplitPane(Ui.scrolling(facts));

    ChangesView(ReviewViewModel model, Runnable pickBase) {
        this.model = model;
        facts.setPadding(new Insets(12, 16, 16, 16));
        detail.setOrientation(Orientation.VERTICAL);
        Node list = list();
        SplitPane split = new SplitPane(list, detail);
        SplitPane.setResizableWithParent(list, false);
        split.setDividerPositions(0.27);
        getChildren()
                .addAll(
                        Ui.shownWhen(model.entry.isNotNull(), split),
                        Ui.shownWhen(
                                model.change.isNull(),
                                Ui.emptyState(
                                        Feather.GIT_BRANCH,
                                        "No base is chosen",
                                        "Compare with a branch to see which findings are new, and which jobs and recipes change.",
                                        Ui.button("Choose a base", Feather.GIT_BRANCH, pickBase, Styles.ACCENT))),
                        Ui.shownWhen(
                                model.change.isNotNull().and(model.entry.isNull()),
                                Ui.emptyState(
                                        Feather.CHECK_CIRCLE,
                                        "No job changes",
                                        "Every entry that can be read runs the same jobs and resolved recipes as in the base.")));
        model.entry.subscribe(this::show);
        model.losses.subscribe(losses -> show(model.entry.get()));
        model.change.subscribe(change -> show(model.entry.get()));
    }

    private Node list() {
        ListView<EntryChange> entries = Ui.id("change-list", Ui.styled(new ListView<>(), "plain"));
        entries.setCellFactory(Ui.cells(entry -> {
            HBox marks = Ui.row(badge(entry.kind()), Ui.label(counts(entry), "caption"), Ui.spacer());
            if (!entry.drops().isEmpty()) {
                long onFront = model.losses.getValue().onFront(entry);
                marks.getChildren()
                        .add(
                                onFront == 0
                                        ? Ui.badge("drops points", "warning")
                                        : Ui.badge("drops " + onFront + " on a front", "error"));
            }
            return new VBox(4, new KeyLabel(entry.key(), entries), marks);
        }));
        model.change.subscribe(
                change -> Selection.refill(entries, change == null ? List.of() : change.entries(), model.entry.get()));
        model.losses.subscribe(losses -> entries.refresh());
        Selection.link(entries, model.entry, model.entry::set);
        Label summary = Ui.styled(Ui.paragraph(""), "pane-header", "caption");
        summary.setMaxWidth(Double.MAX_VALUE);
        summary.textProperty()
                .bind(model.change.map(change -> Stream.concat(
                                Stream.of(Words.count(change.entries().size(), "entry differs", "entries differ")
                                        + " from the base."),
                                change.base().caveats().stream())
                        .collect(Collectors.joining(" "))));
        VBox pane = Ui.styled(new VBox(summary, Ui.grow(entries)), "side-pane");
        pane.setMinWidth(290);
        return pane;
    }

    private static String counts(EntryChange entry) {
        return Words.count(entry.jobs().size(), "job");
    }

    private static Label badge(EntryChange.Kind kind) {
        return Ui.badge(
                kind.id(),
                switch (kind) {
                    case ADDED -> "ok";
                    case REMOVED -> "error";
                    case CHANGED -> "info";
                });
    }

    private void show(@Nullable EntryChange entry) {
        if (entry == null) {
            return;
        }
        List<Node> lines = new ArrayList<>(List.of(Ui.paragraph(entry.key(), "screen-title")));
        entry.drops().forEach(drop -> lines.add(dropped(drop)));
        entry.notes().forEach(note -> lines.add(Ui.callout(note, "info")));
        lines.add(Ui.heading(entry.summary()));
        for (EntryChange.Batch batch : entry.batches()) {
            VBox text = new VBox(2, Ui.paragraph(batch.title()));
            batch.differences().forEach(difference -> text.getChildren().add(Ui.paragraph(difference, "caption")));
            HBox line = new HBox(8, badge(batch.kind()), Ui.grow(text));
            line.setFillHeight(false);
            lines.add(line);
        }
        List<Change.Reach> shared = model.sharedReaches(entry);
        if (!shared.isEmpty()) {
            lines.add(Ui.heading("Changed files that other entries share"));
            shared.forEach(reach ->
                    lines.add(Ui.paragraph(reach.file() + " reaches " + Words.list(reach.entries()) + ".", "caption")));
        }
        facts.getChildren().setAll(lines);
        if (entry.recipes().isEmpty()) {
            detail.getItems().remove(diff);
            return;
        }
        diff.show(Listing.diff(
                "Resolved recipes of " + entry.key(),
                entry.recipes().stream().map(EntryChange.RecipeDiff::diff).collect(Collectors.joining())));
        if (!detail.getItems().contains(diff)) {
            detail.getItems().add(diff);
            detail.setDividerPositions(0.45);
        }
    }

    private Node dropped(EntryChange.Drop drop) {
        FrontLosses all = model.losses.getValue();
        List<FrontLoss> losses = all.of(drop);
        VBox box = new VBox(4, Ui.paragraph(drop.notice()));
        all.measured(drop)
                .forEach(loss -> box.getChildren()
                        .add(
                                loss.onFront()
                                        ? Ui.paragraph(loss.describe())
                                        : Ui.paragraph(loss.describe(), "caption")));
        all.unmeasured(drop).ifPresent(text -> box.getChildren().add(Ui.paragraph(text, "caption")));
        if (losses.isEmpty()) {
            box.getChildren().add(Ui.paragraph("Import results to see what the fronts lose.", "caption"));
        }
        return Ui.styled(box, "callout", losses.stream().anyMatch(FrontLoss::onFront) ? "error" : "warning");
    }
}
