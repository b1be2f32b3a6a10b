package org.sweepscope.views.sweep;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.views.link.LinkedResults;
import org.sweepscope.views.shared.Picker;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.FootprintText;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** The selected entry and its rows as forms, with other ways to edit them in further tabs, beside the diff of the draft. */
public final class SweepView extends BorderPane {
    private static final KeyCombination SAVE = KeyCombination.valueOf("Shortcut+S");
    private static final KeyCombination UNDO = KeyCombination.valueOf("Shortcut+Z");
    private static final KeyCombination REDO = KeyCombination.valueOf("Shortcut+Shift+Z");
    private static final KeyCombination OTHER_REDO = KeyCombination.valueOf("Shortcut+Y");

    private final SweepViewModel model;
    private final WorkspaceViewModel workspace;
    private final Consumer<Finding> openFinding;
    private Consumer<Span> editText = place -> {};
    private final VBox cards = Ui.styled(new VBox(), "row-forms");
    private final ScrollPane scroll = Ui.scrolling(cards);
    private final HBox actions = Ui.rigid(Ui.row());
    private final SidePane side;
    private final TabPane tabs = Ui.id("sweep-tabs", Ui.styled(new TabPane(), Styles.DENSE, "sweep-tabs"));
    private final SplitPane split = new SplitPane();
    private final List<Runnable> typists = new ArrayList<>();
    private double tabsShare = 0.58;
    private @Nullable EntryForm entryForm;
    private List<Object> entryShape = List.of();
    private Map<List<Object>, RowForm> forms = Map.of();

    public SweepView(SweepViewModel model, Consumer<Finding> openFinding) {
        this.model = model;
        this.openFinding = openFinding;
        workspace = model.workspace;
        getStylesheets().add(Ui.stylesheet(SweepView.class, "sweep.css"));
        setTop(header());
        side = new SidePane(new DraftPane(model));
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.getSelectionModel().selectedItemProperty().subscribe(this::finishTyping);
        addTab("Form", Ui.styled(new VBox(totals(), Ui.grow(scroll)), "side-pane"));
        split.getItems().addAll(tabs, side);
        split.setDividerPositions(tabsShare);
        setCenter(split);
        workspace.entry().subscribe(this::show);
        workspace.row().subscribe(this::markSelected);
        workspace.row().map(Row::id).subscribe(id -> Platform.runLater(this::revealSelected));
        // On the scene, so that the keys work wherever the focus is while this screen shows.
        EventHandler<KeyEvent> keys = this::onKey;
        sceneProperty().subscribe((old, now) -> {
            if (old != null) {
                old.removeEventFilter(KeyEvent.KEY_PRESSED, keys);
            }
            if (now != null) {
                now.addEventFilter(KeyEvent.KEY_PRESSED, keys);
                Platform.runLater(this::revealSelected);
            }
        });
    }

    /** Adds a way to edit the draft. The tab's id is {@code tab-} and the title in lower case. */
    public Tab addTab(String title, Node content) {
        Tab tab = new Tab(title, content);
        tab.setId("tab-" + title.toLowerCase(Locale.ROOT));
        tabs.getTabs().add(tab);
        return tab;
    }

    /** Adds the tab of the settings grid. */
    public Tab addGrid(Node grid) {
        Tab tab = addTab("Settings", grid);
        model.summary.besideGrid.bind(tab.selectedProperty());
        return tab;
    }

    /** Runs before undo, redo, save and the header's other actions, for a tab to put what was typed into the draft. */
    public void onFinishTyping(Runnable action) {
        typists.add(action);
    }

    public void showTab(Tab tab) {
        tabs.getSelectionModel().select(tab);
    }

    private void toggleSide() {
        if (split.getItems().contains(side)) {
            finishTyping();
            tabsShare = split.getDividerPositions()[0];
            split.getItems().remove(side);
        } else {
            split.getItems().add(side);
            split.setDividerPositions(tabsShare);
        }
    }

    /** Shows a pane of advice above the diff. */
    public void setAdvice(Node pane) {
        side.setAdvice(pane);
    }

    /** Shows the entry's front above that, while it has a measured point. */
    public void showFront(LinkedResults linked) {
        side.showFront(new FrontPane(linked));
    }

    /** What a row's "Edit as text" does. */
    public void onEditText(Consumer<Span> action) {
        editText = action;
    }

    /** Adds buttons to the header. A button fires only once all that was typed is in the draft. */
    public void addActions(Node... buttons) {
        for (Node button : buttons) {
            button.addEventFilter(MenuButton.ON_SHOWING, event -> finishTyping());
            button.addEventFilter(ActionEvent.ACTION, event -> {
                finishTyping();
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
        Button undo = Ui.id(
                "undo",
                Ui.iconButton(
                        "Undo (" + UNDO.getDisplayText() + ")", Feather.CORNER_UP_LEFT, afterTyping(workspace::undo)));
        undo.disableProperty().bind(workspace.nothingToUndo());
        Button redo = Ui.id(
                "redo",
                Ui.iconButton(
                        "Redo (" + REDO.getDisplayText() + ")", Feather.CORNER_UP_RIGHT, afterTyping(workspace::redo)));
        redo.disableProperty().bind(workspace.nothingToRedo());
        Button save = Ui.id("save-draft", Ui.button("Save", Feather.SAVE, afterTyping(workspace::save), Styles.ACCENT));
        save.setTooltip(new Tooltip("Write the draft to its files (" + SAVE.getDisplayText() + ")"));
        save.disableProperty().bind(workspace.dirty().map(dirty -> !dirty));
        Button fold = Ui.id("fold-side", Ui.iconButton("Hide or show the diff", Feather.COLUMNS, this::toggleSide));
        return Ui.styled(
                Ui.row(entry, EntryActions.entryMenu(model), Ui.spacer(), fold, undo, redo, save, actions),
                "pane-header");
    }

    private Node totals() {
        Label now = Ui.id(
                "sweep-totals",
                Ui.rigid(Ui.label(
                        workspace.entry().map(entry -> "In all: " + FootprintText.total(workspace, entry)), "strong")));
        Label saved = Ui.id("saved-totals", Ui.label("", "caption"));
        saved.setMinWidth(0);
        saved.textProperty().bind(workspace.entry().map(model.summary::savedTotals));
        return Ui.styled(Ui.row(now, saved, Ui.spacer(), EntryActions.addRowMenu(model)), "sweep-totals");
    }

    private void onKey(KeyEvent event) {
        // Text that is not in the draft has its control's own undo.
        boolean ownUndo = event.getTarget() instanceof TextInputControl input
                && !(input instanceof LiveField field && !field.pending());
        if (SAVE.match(event)) {
            afterTyping(workspace::save).run();
        } else if (UNDO.match(event) && !ownUndo) {
            afterTyping(workspace::undo).run();
        } else if ((REDO.match(event) || OTHER_REDO.match(event)) && !ownUndo) {
            afterTyping(workspace::redo).run();
        } else {
            return;
        }
        event.consume();
    }

    private void finishTyping() {
        LiveField.under(this).forEach(LiveField::finish);
        typists.forEach(Runnable::run);
    }

    private Runnable afterTyping(Runnable action) {
        return () -> {
            finishTyping();
            action.run();
        };
    }

    private void chooseEntry() {
        WorkspaceViewModel.State state = workspace.state().getValue();
        if (state != null) {
            List<String> changed = state.status().reach().changedKeys();
            Picker.show(
                    this,
                    "Edit which entry?",
                    state.workspace().entries().stream()
                            .sorted(Comparator.comparing(entry -> !changed.contains(entry.key())))
                            .map(entry -> changed.contains(entry.key())
                                    ? new Picker.Item(
                                            entry.key(),
                                            "Changed in the draft",
                                            Feather.EDIT_2,
                                            () -> workspace.select(entry))
                                    : new Picker.Item(
                                            entry.key(),
                                            entry.file(),
                                            Feather.FILE_TEXT,
                                            () -> workspace.select(entry)))
                            .toList());
        }
    }

    private void show(@Nullable Entry entry) {
        if (entry == null) {
            entryForm = null;
            forms = Map.of();
            cards.getChildren()
                    .setAll(Ui.label(
                            "There is no entry to edit. Review shows what is wrong with the master files.", "muted"));
            return;
        }
        EntryForm head = entryForm;
        if (head == null || !EntryForm.shape(entry).equals(entryShape)) {
            head = new EntryForm(model, entry, openFinding);
            entryForm = head;
            entryShape = EntryForm.shape(entry);
            scroll.setVvalue(0);
        }
        head.display(entry);
        Map<List<Object>, RowForm> kept = forms;
        forms = new LinkedHashMap<>();
        for (Row row : entry.rows()) {
            RowForm form = Objects.requireNonNullElseGet(
                    kept.get(RowForm.shape(row)),
                    () -> new RowForm(model, row, openFinding, place -> editText.accept(place)));
            form.display(row);
            forms.put(RowForm.shape(row), form);
        }
        List<Node> nodes =
                Stream.<Node>concat(Stream.of(head), forms.values().stream()).toList();
        if (!nodes.equals(cards.getChildren())) {
            cards.getChildren().setAll(nodes);
        }
    }

    private void markSelected(@Nullable Row row) {
        forms.forEach((shape, form) -> form.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("selected"), row != null && shape.equals(RowForm.shape(row))));
    }

    /** Scrolls no further than it takes. A row that the user is in stays where it is, or a click would miss. */
    private void revealSelected() {
        Row row = workspace.row().getValue();
        RowForm form = row == null ? null : forms.get(RowForm.shape(row));
        if (getScene() == null || form == null || form.isFocusWithin()) {
            return;
        }
        getScene().getRoot().applyCss();
        getScene().getRoot().layout();
        double shown = scroll.getViewportBounds().getHeight();
        double hidden = cards.getHeight() - shown;
        double margin = cards.getSpacing();
        double top = Math.min(
                form.getLayoutY() - margin,
                Math.max(scroll.getVvalue() * hidden, form.getLayoutY() + form.getHeight() + margin - shown));
        scroll.setVvalue(hidden > 0 ? Math.max(0, Math.min(1, top / hidden)) : 0);
    }
}
