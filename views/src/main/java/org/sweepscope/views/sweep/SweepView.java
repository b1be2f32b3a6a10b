package org.sweepscope.views.sweep;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.views.code.CodePane;
import org.sweepscope.views.shared.Picker;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.FootprintText;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** The selected entry's rows as forms, beside the diff of the draft. */
public final class SweepView extends BorderPane {
    private final SweepViewModel model;
    private final WorkspaceViewModel workspace;
    private final Consumer<Finding> openFinding;
    private final VBox cards = Ui.styled(new VBox(), "row-forms");
    private final ScrollPane scroll = Ui.scrolling(cards);
    private final HBox actions = Ui.rigid(Ui.row());
    private final SplitPane side = new SplitPane();
    private List<RowForm> forms = List.of();
    private List<List<Object>> shapes = List.of();

    public SweepView(SweepViewModel model, Consumer<Finding> openFinding) {
        this.model = model;
        this.openFinding = openFinding;
        workspace = model.workspace;
        getStylesheets().add(Ui.stylesheet(SweepView.class, "sweep.css"));
        setTop(header());
        Label totals = Ui.id("sweep-totals", Ui.label("", "strong", "sweep-totals"));
        totals.textProperty().bind(workspace.entry().map(entry -> "In all: " + FootprintText.total(workspace, entry)));
        side.setOrientation(Orientation.VERTICAL);
        side.getItems().add(Ui.id("draft-diff", new CodePane().showing(model.diff())));
        LiveField description = Ui.id("changelog-description", new LiveField(model::describe));
        description.setPromptText("Describe the change for the changelog");
        SplitPane split = new SplitPane(Ui.styled(new VBox(totals, Ui.grow(scroll), description), "side-pane"), side);
        split.setDividerPositions(0.5);
        setCenter(split);
        workspace.entry().subscribe(this::show);
        workspace.row().subscribe(this::markSelected);
        sceneProperty().subscribe(() -> Platform.runLater(this::scrollToSelected));
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.isShortcutDown() && event.getCode() == KeyCode.S) {
                afterTyping(workspace::save).run();
                event.consume();
            }
        });
    }

    /** Shows a pane of advice beside the diff. */
    public void setAdvice(Node pane) {
        side.getItems().setAll(pane, side.getItems().get(side.getItems().size() - 1));
        side.setDividerPositions(0.45);
    }

    /** Adds buttons to the header. A button fires only once all that was typed is in the draft. */
    public void addActions(Node... buttons) {
        for (Node button : buttons) {
            button.addEventFilter(MenuButton.ON_SHOWING, event -> forms.forEach(RowForm::commit));
            button.addEventFilter(ActionEvent.ACTION, event -> {
                forms.forEach(RowForm::commit);
                if (!workspace.settled() && event.getTarget() instanceof ButtonBase pressed) {
                    event.consume();
                    workspace.whenSettled(pressed::fire);
                }
            });
        }
        actions.getChildren().addAll(buttons);
    }

    private Node header() {
        Button entry = Ui.id("choose-entry", Ui.button("", Feather.CHEVRON_DOWN, this::chooseEntry, "entry-chooser"));
        entry.setMinWidth(0);
        entry.textProperty().bind(workspace.entry().map(Entry::key).orElse("No entry"));
        Button undo = Ui.id("undo", Ui.iconButton("Undo", Feather.CORNER_UP_LEFT, workspace::undo));
        undo.disableProperty().bind(workspace.nothingToUndo());
        Button redo = Ui.iconButton("Redo", Feather.CORNER_UP_RIGHT, workspace::redo);
        redo.disableProperty().bind(workspace.nothingToRedo());
        Button discard = Ui.button("Discard", Feather.TRASH_2, workspace::discard);
        Button save = Ui.id("save-draft", Ui.button("Save", Feather.SAVE, afterTyping(workspace::save), Styles.ACCENT));
        Stream.of(discard, save)
                .forEach(button ->
                        button.disableProperty().bind(workspace.dirty().map(dirty -> !dirty)));
        Button export = Ui.id("export-entry", Ui.button("Export entry", Feather.UPLOAD, afterTyping(model::export)));
        return Ui.styled(Ui.row(entry, Ui.spacer(), undo, redo, discard, export, save, actions), "pane-header");
    }

    private Runnable afterTyping(Runnable action) {
        return () -> {
            forms.forEach(RowForm::commit);
            action.run();
        };
    }

    private void chooseEntry() {
        WorkspaceViewModel.State state = workspace.state().getValue();
        if (state != null) {
            Picker.show(
                    this,
                    "Edit which entry?",
                    state.workspace().entries().stream()
                            .map(entry -> new Picker.Item(
                                    entry.key(), entry.file(), Feather.FILE_TEXT, () -> workspace.select(entry)))
                            .toList());
        }
    }

    private void show(@Nullable Entry entry) {
        List<Row> rows = entry == null ? List.of() : entry.rows();
        List<List<Object>> now = rows.stream().map(RowForm::shape).toList();
        if (!now.equals(shapes) || rows.isEmpty()) {
            shapes = now;
            forms = rows.stream()
                    .map(row -> new RowForm(model, row, openFinding))
                    .toList();
            cards.getChildren()
                    .setAll(
                            rows.isEmpty()
                                    ? List.of(Ui.label("There is no row to edit. Choose another entry above.", "muted"))
                                    : forms);
            scroll.setVvalue(0);
        }
        rows.forEach(row -> forms.get(row.index()).display(row));
    }

    private void markSelected(@Nullable Row row) {
        IntStream.range(0, forms.size())
                .forEach(i -> forms.get(i)
                        .pseudoClassStateChanged(
                                PseudoClass.getPseudoClass("selected"), row != null && row.index() == i));
    }

    private void scrollToSelected() {
        Row row = workspace.row().getValue();
        if (getScene() != null && row != null && row.index() < forms.size()) {
            getScene().getRoot().applyCss();
            getScene().getRoot().layout();
            double hidden = cards.getHeight() - scroll.getViewportBounds().getHeight();
            scroll.setVvalue(
                    hidden > 0
                            ? (forms.get(row.index()).getLayoutY()
                                            - cards.getPadding().getTop())
                                    / hidden
                            : 0);
        }
    }
}
