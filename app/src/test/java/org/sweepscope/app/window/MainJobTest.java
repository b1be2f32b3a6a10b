package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.workspace.Workspace;

class MainJobTest extends WindowTest {
    @Test
    void fromACheckoutAndResultsToAnExportedEntry() throws Exception {
        Path checkout = Corpus.copy("checkouts/r2-e2e", folder.resolve("checkout"));
        start(null);
        dialogs.paths.add(checkout);
        click("#workspace-menu");
        click("#open-workspace");
        assertThat(text("#summary")).contains("5 entries", "3 errors");

        dialogs.paths.add(Corpus.path("results/agentx-nested"));
        click("#import");
        click("#import-folder");
        selectFirstPoint();
        assertThat(text("#inspector")).contains("MI355X");

        click("#nav-review");
        assertThat(text("#finding-message")).contains("decode dp-attn is false, but the recipe runs attn-dp-size 2");
        assertThat(marked("#first-source")).containsExactly("false");
        assertThat(marked("#second-source")).containsExactly("2");

        click("#finding-edit");
        click("#tab-form");
        click("#decode-dp-attn-0");
        type("#conc-0", "256, 300");
        assertThat(text("#summary")).contains("2 errors");
        assertThat(changedLines("#draft-diff")).hasSize(4).contains("+ conc-list: [256, 300]");

        dialogs.paths.add(folder.resolve("entry.yaml"));
        click("#entry-menu");
        click("#export-entry");
        assertThat(Files.readString(folder.resolve("entry.yaml")))
                .startsWith("kimik3.1-fp4-gb300-dynamo-sglang-agentic-dflash-disagg:\n")
                .contains("conc-list: [256, 300]")
                .containsOnlyOnce("dp-attn: true");
        assertThat(Checker.check(Workspace.open(checkout)).count(Severity.ERROR))
                .as("nothing is saved unasked")
                .isEqualTo(3);
    }

    @Test
    void theFirstStartShowsTheSampleAndItsEditsCanBeSaved() throws Exception {
        start(null);
        selectFirstPoint();
        assertThat(text(".root")).containsIgnoringCase("synthetic");
        assertThat(text("#summary")).contains("2 errors, 2 warnings");

        robot.push(KeyCode.SHORTCUT, KeyCode.K).write("b300 vllm disagg entry").push(KeyCode.ENTER);
        assertThat(marked("#master-text")).containsExactly("\"1.6.0\"");
        assertThat(marked("#recipe-text")).containsExactly("\"1.6.1\"");

        click("#edit-entry");
        click("#tab-form");
        type("#decode-tp-0", "x");
        assertThat(text("#notices-0")).contains("'x' is not a whole number");
        type("#decode-tp-0", "4");
        click("#unfold-0");
        assertThat(text(".row-form")).contains("tp-mismatch");
        click("#undo");
        assertThat(((TextField) find("#decode-tp-0")).getText()).isEqualTo("8");
        type("#conc-0", "48 56");
        click("#save-draft");
        String original = Files.readString(Corpus.project().resolve("configs/nvidia-master.yaml"));
        assertThat(Files.readString(folder.resolve("home/sample/configs/nvidia-master.yaml")))
                .isEqualTo(original.replace("[48, 64, 96, 128, 192]", "[48, 56]"));
    }

    private void selectFirstPoint() {
        TableView<?> table = (TableView<?>) find("#point-table");
        until(() -> !table.getItems().isEmpty());
        robot.clickOn(robot.from(table)
                .lookup(".table-row-cell")
                .<TableRow<?>>match(row -> row.getIndex() == 0 && row.isVisible())
                .<Node>query());
        settle();
        assertThat(table.getSelectionModel().getSelectedIndex()).isZero();
    }

    @Test
    void aPreviewedFixGoesIntoTheDraft() throws Exception {
        start(null);
        click("#nav-review");
        assertThat(changedLines("#fix-preview")).last().asString().endsWith("dp-attn: true }");
        click("#apply-fix");
        assertThat(text("#summary")).contains("1 error, 2 warnings");
        click("#apply-all-fixes");
        assertThat(text("#summary")).doesNotContain("error", "warning");
        click("#nav-sweep");
        assertThat(changedLines("#draft-diff")).hasSize(8);
    }
}
