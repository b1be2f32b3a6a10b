package org.sweepscope.views.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.edit.Draft;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.files.RecipeFiles;
import org.sweepscope.model.edit.text.OwnEditor;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.views.shared.Context;

/** Makes, copies, renames and deletes the open file in the draft, and hands it to the user's own editor. */
final class FileActions {
    private static final String SETTING = "editor";

    private final TextViewModel text;
    private final Context context;
    private final Runnable focusText;

    FileActions(TextViewModel text, Runnable focusText) {
        this.focusText = focusText;
        this.text = text;
        context = text.workspace.context();
    }

    /** The folder of the open recipe, or else of the entry's. It ends in a slash. */
    String folder() {
        Workspace workspace = text.state().workspace();
        return Stream.concat(Stream.of(text.file.get()), text.files.get().stream())
                .filter(text::isRecipe)
                .map(SlashPaths::folder)
                .findFirst()
                .orElse(workspace.layout().recipes(true) + "/");
    }

    List<String> all() {
        return text.state().workspace().files().stream()
                .map(file -> file.path())
                .toList();
    }

    /** Ready to type in. */
    void open(String path) {
        text.open(path);
        focusText.run();
    }

    void create(String typed, Runnable done, Consumer<String> refused) {
        String path = path(typed, folder());
        change(path, editor -> RecipeFiles.create(editor, path, ""), done, refused);
    }

    void duplicate(String typed, Runnable done, Consumer<String> refused) {
        String file = text.file.get();
        String path = path(typed, file);
        change(path, editor -> RecipeFiles.duplicate(editor, file, path), done, refused);
    }

    void rename(String typed, Runnable done, Consumer<String> refused) {
        String file = text.file.get();
        String path = path(typed, file);
        change(path, editor -> RecipeFiles.move(editor, file, path), done, refused);
    }

    /** A name without a folder goes beside {@code neighbour}. */
    private static String path(String typed, String neighbour) {
        String name = typed.strip();
        return name.contains("/") ? name : SlashPaths.folder(neighbour) + name;
    }

    private void change(String path, UnaryOperator<Editor> change, Runnable done, Consumer<String> refused) {
        text.send();
        text.workspace.edit(
                change,
                () -> {
                    done.run();
                    open(path);
                },
                refused);
    }

    void delete() {
        String file = text.file.get();
        Optional<String> used = RecipeFiles.stillUsed(text.state().workspace(), file);
        if (used.isEmpty() || context.dialogs().confirm("Delete a recipe that is in use?", used.get(), "Delete")) {
            text.send();
            text.workspace.edit(
                    editor -> RecipeFiles.delete(editor, file),
                    () -> context.tasks().tell("Deleted " + file + " in the draft. Undo brings it back."),
                    problem -> context.dialogs().error("The file was not deleted", problem));
        }
    }

    String ownEditor() {
        return context.settings().get(SETTING, String.class).orElse("");
    }

    void chooseOwnEditor(String command) {
        context.settings().put(SETTING, command.strip());
    }

    /** That editor sees the disk, so changes to the file are saved first if the user agrees. */
    void openOutside() {
        String file = text.file.get();
        text.send();
        text.workspace.whenSettled(() -> {
            if (drafted(file).isEmpty()) {
                launch(file);
            } else if (context.dialogs()
                    .confirm("Save the draft first?", "Your editor sees only what is saved of " + file + ".", "Save")) {
                text.workspace.save();
                text.workspace.whenSettled(() -> {
                    if (drafted(file).isEmpty()) {
                        launch(file);
                    }
                });
            }
        });
    }

    private Optional<Draft.Change> drafted(String file) {
        return text.state().editor().draft().change(file);
    }

    private void launch(String file) {
        OwnEditor editor = new OwnEditor(ownEditor(), System.getenv(), System.getProperty("os.name"));
        Path path = text.state().editor().folder().resolve(file);
        int line = text.line();
        context.tasks()
                .<Runnable>run(
                        "Opening your editor",
                        progress -> {
                            try {
                                editor.open(path, line);
                                return () -> {};
                            } catch (SweepscopeException e) {
                                return () -> context.dialogs()
                                        .error(
                                                "Your editor did not open",
                                                e.getMessage()
                                                        + " Name another with Choose my editor, in the File menu.");
                            }
                        },
                        Runnable::run);
    }
}
