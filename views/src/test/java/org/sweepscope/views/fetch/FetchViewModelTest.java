package org.sweepscope.views.fetch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.results.Rows;
import org.sweepscope.model.results.fetch.Download;
import org.sweepscope.model.results.fetch.LoopbackServer;
import org.sweepscope.views.shared.ScriptedDialogs;

class FetchViewModelTest {
    @TempDir
    Path temp;

    @AutoClose
    private final LoopbackServer server = new LoopbackServer();

    private final List<Download> imported = new ArrayList<>();

    private FetchViewModel showing(String run) {
        FetchViewModel model = new FetchViewModel(
                new ScriptedDialogs().immediate(temp),
                temp.resolve("downloads"),
                Map.of("SWEEPSCOPE_API_URL", server.url(), "SWEEPSCOPE_GITHUB_URL", server.url(), "GH_TOKEN", "token"),
                imported::add);
        model.show();
        model.fromRun.set(true);
        model.run.set(run);
        return model;
    }

    @Test
    void saysWhereTheRequestGoesAndWhichTokenItTakes() {
        assertThat(showing("").server.get())
                .contains(server.url().replace("http://", ""), "GH_TOKEN", "GH_ENTERPRISE_TOKEN");
        assertThat(server.requests).isEmpty();
    }

    @Test
    void isFilledInForTheJobOfAPoint() {
        FetchViewModel model = showing("");
        model.showForJobOf(TestPoint.at(10, 100)
                .on("b200", 8)
                .conc(16)
                .run("42", "2026-01-01", 1)
                .build());
        assertThat(List.of(model.run.get(), model.jobs.get(), model.full.get()))
                .containsExactly("42", "b200 conc16", true);
        assertThat(server.requests).isEmpty();
    }

    @Test
    void aWholeRunIsImportedAndClosesTheDialog() {
        server.run(server.artifact(1, "results_bmk", 1, server, Rows.fixed()));
        FetchViewModel model = showing("42");
        model.fetch();
        assertThat(imported).hasSize(1);
        assertThat(model.showing().getValue()).isFalse();
    }

    @Test
    void aFailureStaysInTheDialogUntilTheSourceChanges() {
        FetchViewModel model = showing("43");
        model.fetch();
        assertThat(imported).isEmpty();
        assertThat(model.problem.get()).contains("43");
        assertThat(model.showing().getValue()).isTrue();
        assertThat(model.busy.get()).isFalse();
        model.fromRun.set(false);
        assertThat(model.problem.get()).isEmpty();
    }
}
