package org.sweepscope.model.runner.desk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.edit.ChangelogEntry;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.grid.AbSweep;
import org.sweepscope.model.edit.grid.SettingName;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.Rows;
import org.sweepscope.model.results.fetch.Download;
import org.sweepscope.model.results.fetch.LoopbackServer;
import org.sweepscope.model.results.points.Recency;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.github.GitHubOptions;

class RunPerVariantTest extends GitHubBench {
    private SubmitPlan experiment(GitHubOptions options) {
        Editor editor = Editor.open(clone.folder(), null);
        AbSweep sweep = new AbSweep(
                SettingName.parse("decode.args.mode"),
                List.of(editor.workspace().rows().get(0).id()),
                List.of("a", "b"));
        Editor made = ChangelogEntry.append(sweep.applyTo(editor, note -> {}), sweep.keys(), "Try both", null);
        return desk().plan(
                        Order.of(made, sweep.keys(), List.of()),
                        new Target.OnGitHub(options),
                        new ResultStore(home.database()),
                        Progress.NONE);
    }

    @Test
    void theArmsOfAnExperimentComeBackAsPointsOfTheirOwn() {
        github.answers.put("dispatches", exchange -> {
            github.finish("success", Rows.fixed("'tput_per_gpu':" + 100 * github.posts.size()));
            LoopbackServer.json(204, "").handle(exchange);
        });
        desk().send(experiment(GitHubOptions.DEFAULT), NONE, Progress.NONE);

        ResultStore store = new ResultStore(home.database());
        for (Submission sent : desk().list().submissions()) {
            Download download = desk().collect(sent.id(), Progress.NONE).get(0);
            store.ingest(List.of(download.folder()), download.labels(), Progress.NONE);
        }

        assertThat(github.posts)
                .extracting(post -> post.body().toString())
                .satisfiesExactly(
                        first -> assertThat(first).contains("mode-a").doesNotContain("mode-b"),
                        second -> assertThat(second).contains("mode-b").doesNotContain("mode-a"));
        assertThat(Recency.published(
                        store.points(store.benchmarks().keySet().iterator().next())))
                .extracting(point ->
                        point.deployment().variant() + " " + point.metrics().get("tput_per_gpu"))
                .containsExactlyInAnyOrder("mode-a 100.0", "mode-b 200.0");
    }

    @Test
    void aLaterArmThatIsRefusedIsNamed() {
        github.answers.put("dispatches", exchange -> {
            boolean first = github.posts.size() == 1;
            LoopbackServer.json(first ? 204 : 422, first ? "" : "{}").handle(exchange);
        });

        assertThatThrownBy(() -> desk().send(experiment(GitHubOptions.DEFAULT), NONE, Progress.NONE))
                .hasMessageContainingAll("Not every variant was sent", "1 refused");
        assertThat(desk().list().submissions()).hasSize(2);
    }

    @Test
    void aPullRequestWouldMixThemAndIsRefused() {
        GitHubOptions pull = new GitHubOptions(GitHubOptions.Via.PR, "", "", "", "", "", false, false, Map.of());

        assertThat(experiment(pull).obstacles()).anyMatch(obstacle -> obstacle.contains("several variants"));
    }
}
