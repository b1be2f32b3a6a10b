package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.TableView;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.runner.Clone;
import org.sweepscope.model.runner.LoopbackGitHub;

class SweepLoopTest extends WindowTest {
    private static final String MASTER = "configs/nvidia-master.yaml";

    @Test
    void fromAPointThroughAdviceAndAPullRequestToNewPoints() throws Exception {
        Home source = new Home(folder.resolve("source"));
        SampleWorkspace.install(source);
        Clone clone = Clone.of(source.sampleWorkspace());
        Home home = new Home(folder.resolve("home"));
        new ResultStore(home.database())
                .ingest(List.of(clone.folder().resolve("sample-results")), Labels.NONE, Progress.NONE);
        try (LoopbackGitHub github = new LoopbackGitHub(clone)) {
            github.configure(home);
            start(clone.folder());
            until(() -> onB200(16).isPresent());
            assertThat(onB200(24)).isEmpty();

            robot.interact(() -> table().getSelectionModel().select(onB200(16).orElseThrow()));
            settle();
            click("#edit-row");
            click("#advice-add-0-24");
            type("#changelog-description", "Add 24");
            click("#submit");
            assertThat(text("#submit-plan"))
                    .contains("draft pull request", "7 jobs will be sent, for about 112 GPU-hours");
            assertThat(github.posts).isEmpty();

            click("#submit-send");
            assertThat(clone.remote("show", github.commit + ":" + MASTER)).contains("[1, 2, 4, 8, 16, 24, 32]");
            assertThat(clone.remote("show", github.commit + ":configs/perf-changelog.yaml"))
                    .contains("Add 24")
                    .endsWith("/pull/7");
            assertThat(github.posts.get(1).body().toString()).contains("full-sweep-fail-fast");
            assertThat(clone.git("status", "--porcelain")).isEmpty();

            github.finish("success", measuredAt24(clone));
            click("#submission-refresh");
            assertThat(text("#submission-state")).contains("succeeded");
            click("#submission-import");
            assertThat(text("#submissions")).contains("imported");
            click("#nav-explore");
            assertThat(onB200(24))
                    .hasValueSatisfying(
                            sample -> assertThat(sample.point().run().id()).isEqualTo("42"));
        }
    }

    /** A synthetic result, shaped like the sample's own. */
    private static String measuredAt24(Clone clone) throws IOException {
        JsonNode rows = new ObjectMapper()
                .readTree(clone.folder()
                        .resolve("sample-results/run_90000000001_2026-09-01/agg_bmk.json")
                        .toFile());
        ObjectNode row = ((ObjectNode) rows.get(4)).put("conc", 24);
        row.withObject("/request_metrics/throughput/per_gpu").put("total_tput_tps", 10_000);
        return row.toString();
    }

    private Optional<Sample> onB200(int conc) {
        return table().getItems().stream()
                .filter(sample -> sample.point().deployment().gpu().equals("b200")
                        && sample.point().conc() == conc)
                .findFirst();
    }

    @SuppressWarnings("unchecked")
    private TableView<Sample> table() {
        return (TableView<Sample>) find("#point-table");
    }
}
