package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.Fixture;

class TextEditorTest extends WindowTest {
    @Test
    void textAndFormsShareTheDraftAndItsUndo() throws Exception {
        Fixture files = Fixture.current("vllm");
        Path checkout = files.write(folder.resolve("checkout"));
        start(checkout);
        click("#edit-entry");
        CodeArea area = (CodeArea) find("#text-area");

        robot.push(KeyCode.SHORTCUT, KeyCode.F).write("16").push(KeyCode.ESCAPE).write("9");
        click("#tab-form");
        assertThat(((TextField) find("#conc-0")).getText()).isEqualTo("8, 9");
        type("#conc-0", "4");
        click("#tab-text");
        assertThat(area.getText()).contains("conc-list: [4]");

        robot.interact(area::requestFocus).push(KeyCode.SHORTCUT, KeyCode.Z);
        settle();
        assertThat(area.getText()).contains("conc-list: [8, 9]");

        robot.clickOn("r.yaml");
        settle();
        robot.interact(() -> {
            area.requestFocus();
            area.moveTo(area.getLength());
        });
        robot.push(KeyCode.TAB).write("agg:\nwo").push(KeyCode.ENTER).write("1");
        assertThat(area.getText()).endsWith("\n  agg:\n    workers: 1");
        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        settle();
        assertThat(Files.readString(checkout.resolve(Fixture.RECIPE)))
                .isEqualTo(files.text(Fixture.RECIPE) + "  agg:\n    workers: 1");
    }
}
