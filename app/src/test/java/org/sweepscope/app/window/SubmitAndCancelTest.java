package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.runner.Clone;
import org.sweepscope.model.runner.LoopbackGitHub;

class SubmitAndCancelTest extends WindowTest {
    @Test
    void cancellingAfterAFurtherPushStopsTheNewestRun() throws Exception {
        Clone clone = Clone.of(Fixture.current("vllm")
                .file("perf-changelog.yaml", "- config-keys: [old]\n  description: [Old]\n  pr-link: XXX\n")
                .write(folder.resolve("clone")));
        try (LoopbackGitHub github = new LoopbackGitHub(clone)) {
            github.configure(new Home(folder.resolve("home")));
            start(clone.folder());
            click("#nav-sweep");
            type("#conc-0", "8 16 32");
            type("#changelog-description", "Add 32");
            click("#submit");
            assertThat(text("#submit-jobs")).contains(Fixture.KEY, "Row 1 · 1P2D", "72.0");
            assertThat(text("#submit-plan")).doesNotContain("git push");

            click("#submit-row-0-16");
            assertThat(text("#submit-totals")).contains("2 jobs · 6 nodes · 48 GPUs");
            assertThat(text("#submit-plan")).contains("by workflow dispatch");

            click("#submit-pull_request");
            type("#submit-title", "Mine");
            click("#submit-requests .title");
            assertThat(text("#submit-requests")).contains("git push", "Mine");
            click("#submit-send");
            assertThat(github.posts.get(0).body().path("title").asText()).isEqualTo("Mine");

            // The window has not seen this push when the user cancels.
            github.push();
            assertThat(github.states()).containsExactly("42 cancelled", "43 running");
            click("#submission-cancel");

            assertThat(github.states()).containsExactly("42 cancelled", "43 cancelled");
            assertThat(text("#submission-state")).contains("cancelled");
            assertThat(text(".submission")).contains("/runs/43").doesNotContain("/runs/42");
        }
    }
}
