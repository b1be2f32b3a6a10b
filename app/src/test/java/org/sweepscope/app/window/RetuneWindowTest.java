package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.runner.Clone;
import org.sweepscope.model.runner.LoopbackGitHub;

/** A typical change of three entries of a real checkout, from the first edit to the pull request. */
class RetuneWindowTest extends WindowTest {
    private static final String RECIPES = "benchmarks/multi_node/srt-slurm-recipes/vllm/kimi-k3/agentic/";
    private static final String NEW_RECIPE = "disagg-gb300-1p1d-dcp8-dcp8-dspark7-low-mooncake-agentic.yaml";
    private static final String IMAGE = "vllm/vllm-openai:nightly-dev-arm64-cu13.0.1-abc1234";
    private static final int WHOLE_LINE = 0;

    @Test
    void threeEntriesAreRetunedSavedAndSubmitted() throws Exception {
        Clone clone = Clone.of(Corpus.copy("checkouts/august", folder.resolve("clone")));
        try (LoopbackGitHub github = new LoopbackGitHub(clone)) {
            github.configure(new Home(folder.resolve("home")));
            start(clone.folder());
            String findings = findings();
            robot.push(KeyCode.SHORTCUT, KeyCode.K);
            paste("#picker-search", "kimik3 gb300 disagg entry");
            click("#edit-entry");

            editInTheGrid();
            editInTheForm();
            paste("#changelog-description", "Retune Kimi-K3 on GB300");
            assertThat(findings()).isEqualTo(findings);

            click("#save-draft");
            assertThat(text("#draft-diff")).contains("Saved: ");
            click("#submit");
            assertThat(text("#submit-plan")).contains("draft pull request", "12 jobs will be sent");
            click("#submit-send");

            assertThat(github.posts.get(0).body().path("title").asText()).isEqualTo("Retune Kimi-K3 on GB300");
            assertMinimal(clone, github.commit);
        }
    }

    private void editInTheGrid() {
        click("#tab-settings");
        paste("#grid-entries", "kimik3 gb300");
        set("entry.image", WHOLE_LINE, IMAGE);
        set("router-mode", WHOLE_LINE, "least-loaded");
        set("global_segment_size", WHOLE_LINE, "160GB");
        set("dram-utilization", 3, "0.1775");
        set("dram-utilization", 4, "0.1775");
        set("row.conc-list", 3, "1 2 4 8");
        set("row.conc-list", 4, "48 70");
        select("decode.args.no-enable-flashinfer-autotune", WHOLE_LINE);
        click("#grid-unset");
        select("agg.args.no-enable-flashinfer-autotune", WHOLE_LINE);
        click("#grid-unset");
        click("#grid-add");
        paste("#prompt-text", "all.args.stream-interval = 20\nagg.args.gpu-memory-utilization = 0.93");
        click("#prompt-accept");
    }

    private void editInTheForm() {
        click("#tab-form");
        assertThat(text("#notices-0")).contains("needs dram-utilization: 0.1775");
        click("#fix-0");
        paste("#conc-0", "32 48 64");
        paste("#decode-num-worker-1", "3");
        click("#follow-up-1");
        click("#recipe-0");
        click("#clone-with-recipe");
        paste("#prompt-text", NEW_RECIPE);
        paste("#conc-2", "4 8");
        click("#recipe-2");
        click("#row-arguments");
        robot.push(KeyCode.ENTER);
        paste("#prompt-text", "all.speculative-config.num_speculative_tokens=7");
        assertThat(text("#notices-2")).contains("The acceptance length is forced to 3.36");
        click("#fix-2");
    }

    private static void assertMinimal(Clone clone, String commit) {
        assertThat(clone.remote("diff", "--numstat", "-M", "main", commit)
                        .replace(RECIPES, "")
                        .replace("-mooncake-agentic.yaml", "")
                        .replace('\t', ' ')
                        .lines())
                .containsExactly(
                        "6 7 agg-gb300-dcp8-dspark7-maxseq2",
                        "6 7 agg-gb300-dcp8-nospec",
                        "6 7 disagg-gb300-1p1d-dcp8-dcp8-dspark4",
                        "204 0 disagg-gb300-1p1d-dcp8-dcp8-dspark7-low",
                        "9 10 {disagg-gb300-1p2d-dcp8-dcp8-dspark4 => disagg-gb300-1p3d-dcp8-dcp8-dspark4}",
                        "26 11 configs/nvidia-master.yaml",
                        "8 0 perf-changelog.yaml");
        assertThat(clone.remote("show", commit + ":" + RECIPES + NEW_RECIPE))
                .contains(IMAGE, "router-mode: \"least-loaded\"", "\"160GB\"", "\"num_speculative_tokens\":7")
                .doesNotContain("\"num_speculative_tokens\":4");
        assertThat(clone.remote("diff", "-U0", "main", commit, "--", "configs")
                        .lines()
                        .map(line -> line.replaceAll(" +", " ")))
                .containsAll(List.of(
                        "+ - dram-utilization: 0.1775",
                        "+ conc-list: [32, 48, 64]",
                        "+ conc-list: [1, 2, 4, 8]",
                        "+ conc-list: [48, 70]",
                        "+ - \"SYNTHETIC_ACCEPTANCE_LENGTH=3.84\""));
    }

    /** The status bar's counts of errors and warnings. */
    private String findings() {
        return text("#summary").replaceFirst(".*?(\\d+ errors, \\d+ warnings).*", "$1");
    }

    private void set(String setting, int column, String value) {
        select(setting, column);
        paste("#grid-value", value);
    }

    private void select(String setting, int column) {
        paste("#grid-search", setting);
        TableView<?> grid = (TableView<?>) find("#settings-grid");
        assertThat(grid.getItems()).hasSize(1);
        robot.clickOn(robot.from(grid)
                .lookup(".table-cell")
                .<TableCell<?, ?>>match(cell -> cell.getIndex() == 0
                        && cell.getTableRow().isVisible()
                        && grid.getColumns().indexOf(cell.getTableColumn()) == column)
                .<Node>query());
    }

    /** As {@link #type}, without a pause after each key. */
    private void paste(String field, String text) {
        TextInputControl input = (TextInputControl) find(field);
        robot.interact(() -> {
            input.requestFocus();
            input.selectAll();
            input.replaceSelection(text);
        });
        robot.push(KeyCode.ENTER);
        settle();
    }
}
