package org.sweepscope.model.runner.desk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.Rows;
import org.sweepscope.model.results.fetch.LoopbackServer;
import org.sweepscope.model.runner.JobState;
import org.sweepscope.model.runner.LoopbackGitHub;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.SubmissionStore;

class PullRequestFollowingTest extends GitHubBench {

    private Submission listed() {
        SubmissionStore.Listing listing = desk().refreshAll(Progress.NONE);
        assertThat(listing.problems()).isEmpty();
        return listing.submissions().get(0);
    }

    private Submission cancel(Submission submission) {
        return desk().cancel(submission.id(), Progress.NONE);
    }

    @Test
    void cancellingAfterAPushStopsTheNewRun() throws IOException {
        Submission sent = send(described());
        refresh(sent);
        age(sent);
        github.push();

        Submission stopped = cancel(sent);

        assertThat(github.states()).containsExactly("42 cancelled", "43 cancelled");
        assertThat(stopped.state()).isEqualTo(JobState.CANCELLED);
        assertThat(stopped.facts()).containsEntry("Last cancel", "Run 43 was asked to stop.");
        assertThat(cancel(sent).facts().get("Last cancel")).isEqualTo("Nothing was stopped. Run 43 had ended already.");
    }

    @Test
    void aPushWhoseRunIsNotListedYetIsNeitherCancelledNorFinished() throws IOException {
        Submission sent = send(described());
        age(sent);
        github.listed = false;
        github.push();

        assertThat(listed().state()).isEqualTo(JobState.QUEUED);
        assertThatThrownBy(() -> cancel(sent)).hasMessageContainingAll("Nothing was stopped.", "Cancel again");
        assertThat(github.states()).containsExactly("42 cancelled", "43 running");
    }

    @Test
    void aRunThatStartsDuringTheCancelIsStoppedToo() {
        Submission sent = send(described());
        github.answers.put("cancel", exchange -> {
            github.answers.clear();
            github.push();
            LoopbackServer.json(409, "{'message':'Cannot cancel a workflow run that is completed.'}")
                    .handle(exchange);
        });

        assertThat(cancel(sent).facts()).containsEntry("Last cancel", "Run 43 was asked to stop.");
        assertThat(github.states()).containsExactly("42 cancelled", "43 cancelled");
    }

    @Test
    void aDraftThatTheWorkflowSkipsIsNotLost() throws IOException {
        Submission sent = send(described());
        github.finish("skipped");
        age(sent);

        assertThat(listed().tasks()).singleElement().satisfies(task -> {
            assertThat(task.state()).isEqualTo(JobState.QUEUED);
            assertThat(task.detail()).contains("Mark it ready");
        });
    }

    @Test
    void aRefusedCancelIsAnError() {
        Submission sent = send(described());
        github.server.on(LoopbackServer.ACTIONS + "/runs/42/cancel", LoopbackServer.json(409, "{'message':'Not now'}"));

        assertThatThrownBy(() -> cancel(sent)).hasMessageContainingAll("Cannot cancel run 42", "Not now");
        assertThat(listed().state()).isEqualTo(JobState.RUNNING);
    }

    @Test
    void anEndedSweepIsFollowedUntilItsPullRequestCloses() {
        Submission sent = send(described());
        cancel(sent);
        desk().markImported(sent.id());
        github.push();

        Submission resumed = listed();
        assertThat(resumed.state()).isEqualTo(JobState.RUNNING);
        assertThat(resumed.imported()).isNull();
        assertThat(resumed.facts()).containsEntry("Commit", github.commit.substring(0, 12));

        github.finish("success", Rows.fixed());
        github.closed = true;
        assertThat(listed().state()).isEqualTo(JobState.SUCCEEDED);
        github.server.requests.clear();
        listed();
        assertThat(github.server.requests).isEmpty();
    }

    @Test
    void logRerunAndImportTakeTheNewestRun() {
        Submission sent = send(described());
        github.finish("failure", Rows.fixed());
        desk().rerunFailed(sent.id(), Progress.NONE);
        github.push();
        github.finish("failure", Rows.fixed("'conc':16"));

        Submission failed = refresh(sent);
        assertThat(desk().log(failed, failed.firstOfInterest(), 1, Progress.NONE))
                .isEqualTo("out of memory");
        assertThat(github.server.targets()).contains(LoopbackServer.ACTIONS + "/jobs/12/logs");
        assertThat(desk().collect(sent.id(), Progress.NONE).get(0).folder()).hasFileName("run_43_attempt_1");
        desk().rerunFailed(sent.id(), Progress.NONE);
        assertThat(github.posts)
                .last()
                .extracting(LoopbackGitHub.Post::route)
                .asString()
                .endsWith("/43/rerun-failed-jobs");
    }

    @Test
    void aForksSweepWaitsForAMaintainerAndIsFoundByItsTitle() throws IOException {
        SubmitPlan plan = plan(described(), fromFork(false));
        assertThat(String.join("\n", plan.notes()))
                .contains("when a maintainer adds the label", "refuses the sweep of a fork's draft");
        Submission sent = desk().send(plan, NONE, Progress.NONE);
        age(sent);
        assertThat(github.posts).hasSize(1);
        assertThat(listed().tasks().get(0).detail()).contains("Mark the pull request ready");

        github.draft = false;
        github.otherRuns.add(github.run(90, "").replace("Run Sweep", "e2e Test - External PR #77 @ 0123456789ab"));
        assertThat(listed().state()).isEqualTo(JobState.QUEUED);
        assertThatThrownBy(() -> cancel(sent))
                .hasMessageContainingAll("Nothing was stopped.", "waits for a maintainer");

        github.approve();
        assertThat(listed().state()).isEqualTo(JobState.RUNNING);
        github.push();
        assertThat(listed().facts().get("Commit")).contains("must add the label again");
        github.approve();
        assertThat(cancel(sent).facts()).containsEntry("Last cancel", "Runs 42 and 43 were asked to stop.");
    }

    @Test
    void aForksPullRequestThatClosesUnlabelledStopsWaiting() {
        desk().send(plan(described(), fromFork(true)), NONE, Progress.NONE);
        github.closed = true;

        assertThat(listed().tasks().get(0).detail()).contains("closed before a sweep started");
    }

    @Test
    void aRecordOfTheFirstReleaseThatEndedByAPushIsFollowedAgain() throws IOException {
        Submission sent = send(described());
        String first = github.commit;
        github.push();
        Files.writeString(home.folder().resolve("jobs/" + sent.id() + ".json"), """
                {"format": 1, "id": "%1$s", "runner": "github", "created": "%2$s", "workspace": "/w", "keys": ["k"],
                 "facts": {"Pull request": "https://example.org/o/r/pull/7"},
                 "route": {"api": "%3$s", "repository": "SemiAnalysisAI/InferenceX", "via": "PR", "branch": "sweep/%1$s",
                           "commit": "%4$s", "sent": "%2$s", "run": 42, "attempt": 1},
                 "tasks": [{"name": "b", "remoteId": "2", "state": "cancelled", "detail": "", "location": "", "labels": {}}],
                 "imported": null}
                """.formatted(
                        sent.id(), Instant.now(), github.server.url(), first));

        assertThat(listed().facts().get("Run")).endsWith("/43");
    }

    @Test
    void aPollAsksOnlyForChangesAndStopsAtAUsedUpLimit() {
        Submission sent = send(described());
        Desk desk = desk();
        Submission first = desk.refresh(sent.id(), Progress.NONE);

        assertThat(desk.refresh(sent.id(), Progress.NONE)).isEqualTo(first);
        assertThat(github.unchanged).hasValueGreaterThanOrEqualTo(2);
        github.finish("failure");
        assertThat(desk.refresh(sent.id(), Progress.NONE).state()).isEqualTo(JobState.FAILED);

        github.server.on(
                "/repos/SemiAnalysisAI/InferenceX/pulls/7", LoopbackServer.json(403, "{}", "Retry-After", "600"));
        desk.refreshAll(Progress.NONE);
        github.server.requests.clear();
        assertThat(desk.refreshAll(Progress.NONE).problems())
                .singleElement()
                .asString()
                .contains("Try again in 10 minutes");
        assertThat(github.server.requests).isEmpty();
    }
}
