package org.sweepscope.views.editor;

import atlantafx.base.theme.Styles;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.views.shared.Picker;
import org.sweepscope.views.shared.Prompt;
import org.sweepscope.views.shared.Selection;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.FindingNodes;
import org.sweepscope.views.workspace.KeyLabel;

/** The selected entry's master and recipes and the draft's other files, with what can be done to them. */
final class FileList extends VBox {
    private static final String WHERE = "A name, or a path from the workspace's folder. ";

    private final TextViewModel model;
    private final FileActions actions;

    FileList(TextViewModel model, FileActions actions) {
        this.model = model;
        this.actions = actions;
        getStyleClass().add("side-pane");
        setMinWidth(120);
        ListView<String> list = Ui.id("text-files", Ui.styled(new ListView<>(), "plain", "file-list"));
        list.setCellFactory(Ui.cells(path -> cell(path, list)));
        list.setContextMenu(new ContextMenu(items()));
        Runnable refill = () -> Selection.refill(list, model.files.get(), model.file.get());
        model.files.subscribe(refill);
        model.workspace.state().subscribe(list::refresh);
        // Not at once, as opening a file may refill the list in the midst of its selection.
        Selection.link(list, model.file, path -> Platform.runLater(() -> model.open(path)));
        MenuButton menu =
                Ui.id("file-menu", Ui.styled(new MenuButton("File", null, items()), Styles.SMALL, Styles.FLAT));
        Node search = Ui.id("text-other-file", Ui.iconButton("Open another file", Feather.SEARCH, this::search));
        getChildren().addAll(Ui.styled(Ui.row(menu, Ui.spacer(), search), "code-header"), Ui.grow(list));
    }

    private Node cell(String path, ListView<String> list) {
        KeyLabel name = new KeyLabel(SlashPaths.name(path), list);
        Tooltip.install(name, new Tooltip(path));
        model.state().editor().draft().change(path).ifPresent(change -> Ui.styled(name, "drafted"));
        return new VBox(
                name,
                FindingNodes.badges(model.state().report().findings().stream()
                        .filter(finding -> finding.severity() != Severity.INFO && model.lists(finding, path))
                        .toList()));
    }

    private MenuItem[] items() {
        return new MenuItem[] {
            Ui.menuItem("file-open", "Open another…", this::search),
            Ui.menuItem(
                    "file-new",
                    "New…",
                    () -> new Prompt("New file", WHERE + "It starts empty.", actions.folder())
                            .show(this, "Create", actions::create)),
            onFile(
                    "file-duplicate",
                    "Duplicate…",
                    () -> new Prompt(
                                    "Duplicate the file",
                                    WHERE + "No row uses the copy yet.",
                                    SlashPaths.name(model.file.get()))
                            .show(this, "Duplicate", actions::duplicate)),
            onFile(
                    "file-rename",
                    "Rename…",
                    () -> new Prompt(
                                    "Rename the file",
                                    WHERE + "The rows that use it follow.",
                                    SlashPaths.name(model.file.get()))
                            .show(this, "Rename", actions::rename)),
            onFile("file-delete", "Delete", actions::delete),
            new SeparatorMenuItem(),
            onFile("file-outside", "Open in editor", actions::openOutside),
            Ui.menuItem("file-own-editor", "Choose my editor…", this::chooseEditor)
        };
    }

    private MenuItem onFile(String id, String text, Runnable action) {
        MenuItem item = Ui.menuItem(id, text, action);
        item.disableProperty().bind(model.file.isEmpty());
        return item;
    }

    private void chooseEditor() {
        new Prompt(
                        "Your own editor",
                        "A command, such as code --goto {file}:{line}. Leave it empty for $VISUAL, or else the desktop's editor.",
                        actions.ownEditor())
                .show(this, "Keep", (command, done, refused) -> {
                    actions.chooseOwnEditor(command);
                    done.run();
                });
    }

    private void search() {
        Picker.show(
                this,
                "Open which file?",
                actions.all().stream()
                        .map(path -> new Picker.Item(
                                SlashPaths.name(path), path, Feather.FILE_TEXT, () -> actions.open(path)))
                        .toList());
    }
}
