package org.sweepscope.views.shared;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.event.ActionEvent;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.scene.control.Alert;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogEvent;
import javafx.scene.input.InputEvent;
import javafx.scene.layout.Region;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.io.FailureLog;
import org.sweepscope.model.results.tables.TableMapping;

/** Dialogs as real windows. */
public final class SystemDialogs implements Dialogs {
    private final Window owner;
    private @Nullable File lastFolder;

    public SystemDialogs(Window owner) {
        this.owner = owner;
        DialogPlacement.watch(owner);
    }

    @Override
    public List<Path> chooseFiles(String title, String kind, List<String> patterns) {
        FileChooser chooser = chooser(title, kind, patterns);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("All files", "*"));
        List<File> files = stayingMaximised(() -> chooser.showOpenMultipleDialog(owner));
        return files == null ? List.of() : files.stream().map(this::remember).toList();
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(startFolder());
        return Optional.ofNullable(stayingMaximised(() -> chooser.showDialog(owner)))
                .map(this::remember);
    }

    @Override
    public Optional<Path> chooseTarget(String title, String suggestedName) {
        String extension = suggestedName.substring(suggestedName.lastIndexOf('.') + 1);
        FileChooser chooser = chooser(title, extension.toUpperCase(Locale.ROOT), List.of("*." + extension));
        chooser.setInitialFileName(suggestedName);
        // A chooser of the main window would open behind the dialog that asks for it.
        Window asking = Window.getWindows().stream()
                .filter(window -> window instanceof Stage && window.isFocused())
                .findFirst()
                .orElse(owner);
        return Optional.ofNullable(stayingMaximised(() -> chooser.showSaveDialog(asking)))
                .map(this::remember);
    }

    @Override
    public boolean confirm(String question, String consequence, String action) {
        ButtonType yes = new ButtonType(action, ButtonBar.ButtonData.OK_DONE);
        Alert alert = new Alert(Alert.AlertType.CONFIRMATION, consequence, yes, ButtonType.CANCEL);
        return prepare(alert, question).showAndWait().filter(yes::equals).isPresent();
    }

    @Override
    public void error(String title, String message) {
        FailureLog.write(title + ": " + message, null); // Tasks logs those that have a trace.
        showError(title, message, null);
    }

    @Override
    public void error(String title, String message, Throwable failure) {
        showError(title, message, failure);
    }

    private void showError(String title, String message, @Nullable Throwable failure) {
        ButtonType copyDetails = new ButtonType("Copy details", ButtonBar.ButtonData.LEFT);
        // Of two buttons one must cancel, or JavaFX ignores Escape and the window's own close button.
        ButtonType ok = new ButtonType(ButtonType.OK.getText(), ButtonBar.ButtonData.CANCEL_CLOSE);
        Alert alert = prepare(new Alert(Alert.AlertType.ERROR, message, copyDetails, ok), title);
        Button close = (Button) alert.getDialogPane().lookupButton(ok);
        close.setDefaultButton(true);
        Button copy = (Button) alert.getDialogPane().lookupButton(copyDetails);
        copy.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume(); // The dialog stays open.
            String details = FailureLog.details(title + ": " + message, failure);
            Ui.copy(details);
            copy.setText("Copied");
        });
        alert.show();
        close.requestFocus();
    }

    @Override
    public Optional<LabelForm.Answer> askLabels(LabelForm form) {
        LabelDialog dialog = new LabelDialog(form);
        own(dialog);
        return dialog.showAndWait();
    }

    @Override
    public Optional<TableMapping> askMapping(MappingForm form) {
        MappingDialog dialog = new MappingDialog(form);
        own(dialog);
        return dialog.showAndWait();
    }

    /** With GTK, a modal dialog takes its owner out of the maximised state, so the owner's input is held back here instead. */
    private void own(Dialog<?> dialog) {
        dialog.initOwner(owner);
        dialog.initModality(Modality.NONE);
        EventHandler<Event> hold = Event::consume;
        List<EventType<? extends Event>> held = List.of(InputEvent.ANY, WindowEvent.WINDOW_CLOSE_REQUEST);
        dialog.addEventHandler(
                DialogEvent.DIALOG_SHOWING, event -> held.forEach(type -> owner.addEventFilter(type, hold)));
        dialog.addEventHandler(
                DialogEvent.DIALOG_HIDDEN, event -> held.forEach(type -> owner.removeEventFilter(type, hold)));
    }

    private Alert prepare(Alert alert, String header) {
        own(alert);
        alert.setTitle("Sweepscope");
        alert.setHeaderText(header);
        alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        alert.getDialogPane().setPrefWidth(520);
        return alert;
    }

    /** With GTK, a chooser takes the window out of the maximised state, and on a small screen its status bar out of sight. */
    private <T> @Nullable T stayingMaximised(Supplier<@Nullable T> choose) {
        Stage maximised = owner instanceof Stage stage && stage.isMaximized() ? stage : null;
        T chosen = choose.get();
        if (maximised != null) {
            // Not at once: the window manager refuses until it has heard that the window can be resized again.
            PauseTransition resizable = new PauseTransition(Duration.millis(300));
            resizable.setOnFinished(event -> maximised.setMaximized(true));
            resizable.play();
        }
        return chosen;
    }

    private FileChooser chooser(String title, String kind, List<String> patterns) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(startFolder());
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(kind, patterns));
        return chooser;
    }

    private @Nullable File startFolder() {
        return lastFolder != null && lastFolder.isDirectory() ? lastFolder : null;
    }

    private Path remember(File chosen) {
        lastFolder = chosen.getParentFile();
        return chosen.toPath();
    }
}
