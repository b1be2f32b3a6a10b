package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.core.Home;
import org.sweepscope.views.code.CodePane;
import org.sweepscope.views.code.Listing;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.ScriptedDialogs;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Runs the whole window, as the launcher does, with scripted file dialogs. */
abstract class WindowTest {
    final FxRobot robot = new FxRobot();
    final ScriptedDialogs dialogs = new ScriptedDialogs();

    @TempDir
    Path folder;

    private Context context;

    void start(Path workspace) throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        robot.interact(() -> {
            Stage stage = new Stage();
            stage.setX(0);
            stage.setY(0);
            context = Desktop.show(stage, dialogs, new Home(folder.resolve("home")), workspace, null);
        });
        settle();
    }

    @AfterEach
    void close() throws TimeoutException {
        if (context != null) {
            settle();
            FxToolkit.cleanupStages();
            context.settings().flush();
            assertThat(dialogs.errors).isEmpty();
        }
    }

    void settle() {
        until(() -> context.tasks().idle());
    }

    /** The time limit only ends a test that would hang. */
    void until(Callable<Boolean> condition) {
        WaitForAsyncUtils.waitForFxEvents();
        assertThatCode(() -> WaitForAsyncUtils.waitFor(
                        120,
                        TimeUnit.SECONDS,
                        () -> WaitForAsyncUtils.asyncFx(condition).get()))
                .doesNotThrowAnyException();
        WaitForAsyncUtils.waitForFxEvents();
    }

    void click(String query) {
        robot.clickOn(query);
        settle();
    }

    void type(String field, String text) {
        robot.clickOn(field).push(KeyCode.SHORTCUT, KeyCode.A).write(text).push(KeyCode.ENTER);
        settle();
    }

    Node find(String query) {
        return robot.lookup(query).query();
    }

    /** All text that shows under a node. */
    String text(String query) {
        return find(query).lookupAll("*").stream()
                .filter(Text.class::isInstance)
                .map(node -> ((Text) node).getText())
                .collect(Collectors.joining(" ", find(query) instanceof Labeled labeled ? labeled.getText() : "", ""));
    }

    List<String> marked(String pane) {
        return ((CodePane) find(pane))
                .listing().lines().stream()
                        .flatMap(line ->
                                line.marks().stream().map(mark -> line.text().substring(mark.start(), mark.end())))
                        .toList();
    }

    List<String> changedLines(String pane) {
        return ((CodePane) find(pane))
                .listing().lines().stream()
                        .filter(line -> line.tint() == Listing.Tint.ADDED || line.tint() == Listing.Tint.REMOVED)
                        .map(line -> line.text().replaceAll("\\s+", " "))
                        .toList();
    }
}
