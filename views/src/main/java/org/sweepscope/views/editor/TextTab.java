package org.sweepscope.views.editor;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.edit.recipe.FollowUp;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.views.code.CodePane;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.FindingNodes;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** A master or a recipe as text in the draft, with its findings below and the resolved variant alongside. */
public final class TextTab extends SplitPane {
    private static final KeyCombination FIND = KeyCombination.valueOf("Shortcut+F");
    private static final int PAUSE_MILLIS = 400;
    private static final int CARET_MILLIS = 200;
    private static final int FILES_WIDTH = 200;
    private static final int WIDE = 820;

    private final YamlArea area = Ui.id("text-area", new YamlArea());
    private final TextViewModel model;
    private final FindBar find = new FindBar(area);
    private final PauseTransition pause = new PauseTransition(Duration.millis(PAUSE_MILLIS));
    private final SplitPane texts = new SplitPane();

    public TextTab(WorkspaceViewModel workspace) {
        model = new TextViewModel(workspace, area);
        FileActions actions = new FileActions(model, () -> Platform.runLater(this::focus));
        getStylesheets().addAll(Ui.stylesheet(CodePane.class, "code.css"), Ui.stylesheet(TextTab.class, "editor.css"));
        ToggleButton resolved =
                Ui.id("text-show-resolved", Ui.rigid(Ui.styled(new ToggleButton("Resolved"), Styles.SMALL)));
        resolved.setSelected(true);
        VBox page = Ui.styled(
                new VBox(header(actions, resolved), find, Ui.callout(model.problem, "error"), Ui.grow(text())),
                "code-pane");
        page.setMinSize(0, 0);
        Node variant = variant();
        resolved.selectedProperty().subscribe(shown -> {
            texts.getItems().setAll(shown ? List.of(page, variant) : List.of(page));
            texts.setDividerPositions(0.66);
        });
        texts.orientationProperty()
                .bind(texts.widthProperty()
                        .map(width -> width.doubleValue() < WIDE ? Orientation.VERTICAL : Orientation.HORIZONTAL));
        FileList files = new FileList(model, actions);
        SplitPane right = Ui.above(0.8, texts, findings());
        getItems().addAll(files, right);

        setResizableWithParent(files, false);
        widthProperty().subscribe((old, width) -> {
            if (old.doubleValue() == 0) {
                setDividerPositions(FILES_WIDTH / width.doubleValue());
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (FIND.match(event)) {
                find.open();
                event.consume();
            }
        });
    }

    /** Shows the place, or with null the selected row. Call it once the tab is selected. */
    public void open(@Nullable Span place) {
        model.start();
        if (place == null) {
            model.openSelected();
        } else {
            model.open(place);
        }
        Platform.runLater(this::focus);
    }

    /** Call it when the tab is selected. Before the first time, it reads nothing. */
    public void start() {
        model.start();
        Platform.runLater(this::focus);
    }

    private void focus() {
        // The control is in the scene only once the panes around it have their skins.
        if (getScene() != null) {
            applyCss();
            area.requestFocus();
        }
    }

    /** Puts what was typed into the draft now. */
    public void finishTyping() {
        pause.stop();
        model.send();
    }

    private Node header(FileActions actions, Node resolved) {
        Label title = Ui.id("text-file", Ui.label(model.file, "caption"));
        title.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        title.setMinWidth(0);
        HBox header = Ui.row(
                title,
                Ui.spacer(),
                Ui.iconButton("Find (" + FIND.getDisplayText() + ")", Feather.SEARCH, find::open),
                Ui.iconButton("Open in editor", Feather.EXTERNAL_LINK, actions::openOutside),
                resolved);
        header.setSpacing(2);
        header.disableProperty().bind(model.file.isEmpty());
        return Ui.styled(header, "code-header");
    }

    private Node text() {
        NameList names = new NameList(area, model::complete);
        pause.setOnFinished(event -> model.send());
        area.setOnTyped(splice -> {
            model.typed(splice);
            pause.playFromStart();
            names.update();
        });
        area.editableProperty().bind(model.file.isNotEmpty());
        area.focusedProperty().subscribe(this::finishTyping);
        PauseTransition rest = new PauseTransition(Duration.millis(CARET_MILLIS));
        rest.setOnFinished(event -> model.selectAtCaret());
        area.caretPositionProperty().subscribe(caret -> {
            model.caretAt(caret);
            if (area.isFocused() || find.isFocusWithin()) {
                rest.playFromStart();
            }
        });
        model.marks.subscribe(area::mark);
        model.file.subscribe(() -> names.setVisible(false));
        VirtualizedScrollPane<YamlArea> scrolled = new VirtualizedScrollPane<>(area);
        scrolled.addEventFilter(KeyEvent.KEY_PRESSED, names::onKey);
        return new StackPane(scrolled, names);
    }

    private Node variant() {
        ComboBox<String> variants = Ui.id("text-variant", Ui.styled(new ComboBox<>(), Styles.SMALL));
        model.preview.variants.subscribe(names -> variants.getItems().setAll(names));
        variants.valueProperty().bindBidirectional(model.preview.chosen);
        Ui.shownWhen(model.preview.variants.map(names -> names.size() > 1), variants);
        CodePane pane = Ui.id("text-resolved", new CodePane(variants).showing(model.preview.listing));
        pane.setOnOrigin(this::open);
        return pane;
    }

    private Node findings() {
        ListView<Finding> list = Ui.id("text-findings", Ui.styled(new ListView<>(), "plain", "text-findings"));
        list.setMinHeight(0);
        list.setPlaceholder(Ui.label(model.checked.map(done -> done ? "No findings here." : "Checking…"), "muted"));
        list.setCellFactory(Ui.cells(this::finding));
        model.findings.subscribe(now -> list.getItems().setAll(now));
        return list;
    }

    private Node finding(Finding finding) {
        Span place = model.place(finding);
        Label message = Ui.grow(Ui.label(finding.message()));
        message.setWrapText(true);
        message.setMaxWidth(Double.MAX_VALUE);
        HBox row = Ui.row(
                FindingNodes.icon(finding.severity()),
                Ui.rigid(Ui.label(String.valueOf(place.line()), "caption")),
                message);
        row.setOnMouseClicked(event -> open(place));
        Optional<FollowUp> followUp = model.followUp(finding);
        if (followUp.isPresent() || finding.fix() != null) {
            Button fix = Ui.button(
                    followUp.isPresent() ? "Follow my edit" : "Fix",
                    Feather.TOOL,
                    () -> {
                        model.fix(finding);
                        area.requestFocus(); // The button is about to go.
                    },
                    Styles.SMALL,
                    "text-fix");
            followUp.ifPresent(offer -> fix.setTooltip(new Tooltip(String.join("\n", offer.steps()))));
            // A fix is for the text that was checked.
            fix.disableProperty().bind(model.checked.not());
            row.getChildren().add(fix);
        }
        return row;
    }
}
