package org.sweepscope.views.review;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.check.change.ScriptChanges;
import org.sweepscope.model.check.change.ScriptEdit;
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

/** The entries that a change touches, and for the chosen one its jobs, lost points, resolved recipes and scripts. */
final class ChangesView extends StackPane {
    private final ReviewViewModel model;
    private final VBox facts = Ui.id("change-facts", new VBox(8));
    private final CodePane diff = Ui.id("recipe-diff", new CodePane());
    private final ObjectProperty<ScriptChanges.@Nullable Common> script = new SimpleObjectProperty<>();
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
                        Ui.shownWhen(model.entry.isNotNull().or(script.isNotNull()), split),
                        Ui.shownWhen(
                                model.change.isNull(),
                                Ui.emptyState(
                                        Feather.GIT_BRANCH,
                                        "No base is chosen",
                                        "Compare with a branch to see which findings are new, and which jobs and recipes change.",
                                        Ui.button("Choose a base", Feather.GIT_BRANCH, pickBase, Styles.ACCENT))),
                        Ui.shownWhen(
                                model.change
                                        .isNotNull()
                                        .and(model.entry.isNull())
                                        .and(script.isNull()),
                                Ui.emptyState(
                                        Feather.MINUS_CIRCLE,
                                        "No job changes",
                                        "Every entry that can be read runs the same jobs, resolved recipes and scripts as in the base.")));
        Stream.of(model.entry, model.losses, model.change, script).forEach(shown -> shown.subscribe(value -> show()));
    }

    private Node list() {
        ListView<EntryChange> entries = Ui.id("change-list", Ui.styled(new ListView<>(), "plain"));
        entries.setCellFactory(Ui.cells(entry -> {
            FlowPane marks = new FlowPane(8, 4, badge(entry.kind()), Ui.label(counts(entry), "caption"));
            marks.prefWrapLengthProperty().bind(entries.widthProperty().subtract(48));
            Change change = model.change.getValue();
            if (change != null && !change.verdict().of(entry.key()).isEmpty()) {
                marks.getChildren().add(Ui.badge("not compared", "neutral"));
            }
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
        Selection.link(
                entries, Bindings.when(script.isNull()).then(model.entry).otherwise((EntryChange) null), entry -> {
                    model.entry.set(entry);
                    script.set(null);
                });
        Label summary = Ui.styled(Ui.paragraph(""), "pane-header", "caption");
        summary.setMaxWidth(Double.MAX_VALUE);
        summary.textProperty()
                .bind(model.change.map(change ->
                        Words.count(change.entries().size(), "entry differs", "entries differ") + " from the base."));
        VBox pane =
                Ui.styled(new VBox(summary, Ui.grow(entries), new CommonScriptList(model.change, script)), "side-pane");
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

    private void show() {
        Change change = model.change.getValue();
        EntryChange entry = model.entry.get();
        ScriptChanges.Common common = script.get();
        if (common != null) {
            facts.getChildren()
                    .setAll(
                            Ui.paragraph(common.edit().title(), "screen-title"),
                            Ui.callout(common.describe(), "warning"),
                            Ui.paragraph(Words.list(common.users()), "caption"));
            showDiff(common.edit().title(), common.edit().diff());
        } else if (change != null && entry != null) {
            show(change, entry);
        }
    }

    private void show(Change change, EntryChange entry) {
        List<Node> lines = new ArrayList<>(List.of(Ui.paragraph(entry.key(), "screen-title")));
        entry.drops().forEach(drop -> lines.add(dropped(drop)));
        entry.notes().forEach(note -> lines.add(Ui.callout(note, "info")));
        change.verdict().of(entry.key()).forEach(gap -> lines.add(Ui.callout(gap.describe(), "warning")));
        change.reading(entry).forEach(sentence -> lines.add(Ui.paragraph(sentence, "caption")));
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
        showDiff(
                (entry.scripts().isEmpty()
                                ? "Resolved recipes"
                                : entry.recipes().isEmpty() ? "Scripts" : "Resolved recipes and scripts")
                        + " of " + entry.key(),
                Stream.concat(
                                entry.recipes().stream().map(EntryChange.RecipeDiff::diff),
                                entry.scripts().stream().map(ScriptEdit::diff))
                        .collect(Collectors.joining()));
    }

    private void showDiff(String title, String text) {
        if (text.isEmpty()) {
            detail.getItems().remove(diff);
            return;
        }
        diff.show(Listing.diff(title, text));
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
