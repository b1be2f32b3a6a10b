package org.sweepscope.views.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.ChangelogEntry;
import org.sweepscope.views.shared.Ui;

/** The description of the draft's changelog entry, one field for each of its items. */
final class ChangelogPane extends VBox {
    private final SweepViewModel model;
    private final Label target = Ui.id("changelog-target", Ui.label("", "caption"));
    private final List<LiveField> lines = new ArrayList<>();

    ChangelogPane(SweepViewModel model) {
        this.model = model;
        getStyleClass().add("changelog-pane");
        setMinHeight(USE_PREF_SIZE);
        target.setMinWidth(0);
        getChildren()
                .add(Ui.row(
                        Ui.rigid(Ui.heading("Changelog")),
                        target,
                        Ui.spacer(),
                        Ui.iconButton(
                                "Add a line to the description",
                                Feather.PLUS,
                                () -> addLine().requestFocus())));
        addLine();
        model.workspace
                .state()
                .subscribe(state -> display(
                        Optional.ofNullable(state).flatMap(now -> now.status().changelog())));
    }

    private LiveField addLine() {
        LiveField line = new LiveField(
                        "Changelog description",
                        text -> model.describe(
                                lines.stream().map(LiveField::getText).collect(Collectors.joining("\n"))))
                .whileTyping();
        line.setId("changelog-description" + (lines.isEmpty() ? "" : "-" + lines.size()));
        line.setPromptText("What changes, and why");
        lines.add(line);
        getChildren().add(line);
        return line;
    }

    private void display(Optional<ChangelogEntry> entry) {
        target.setText(entry.map(added -> "Added for " + Words.list(added.keys()))
                .orElse("No entry yet. A description adds one."));
        List<String> items = entry.map(ChangelogEntry::description).orElse(List.of());
        while (lines.size() < items.size()) {
            addLine();
        }
        // An emptied line is not in the entry, and the others must not move up under the user's hands.
        if (isFocusWithin()
                && lines.stream()
                        .map(line -> line.getText().strip())
                        .filter(text -> !text.isEmpty())
                        .toList()
                        .equals(items)) {
            return;
        }
        while (lines.size() > Math.max(1, items.size())
                && !lines.get(lines.size() - 1).isFocused()) {
            getChildren().remove(lines.remove(lines.size() - 1));
        }
        IntStream.range(0, lines.size()).forEach(i -> lines.get(i).display(i < items.size() ? items.get(i) : ""));
    }
}
