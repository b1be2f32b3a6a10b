package org.sweepscope.model.runner.desk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.files.RecipeFiles;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.Rows;
import org.sweepscope.model.results.fetch.Download;
import org.sweepscope.model.results.fetch.Endpoints;
import org.sweepscope.model.results.fetch.LoopbackServer;
import org.sweepscope.model.runner.JobState;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.SubmissionStore;
import org.sweepscope.model.runner.Task;
import org.sweepscope.model.runner.github.GitHubOptions;
import org.sweepscope.model.yaml.Source;

class GitHubSubmissionTest extends GitHubBench {
    @Test
    void aPlanCountsTheJobsAndTouchesNothing() {
        String objects = clone.git("count-objects");

        SubmitPlan plan = plan(retuned(), GitHubOptions.DEFAULT, 24, 32);

        assertThat(plan.jobs()).hasSize(2);
        assertThat(plan.nodes()).hasValue(6);
        assertThat(plan.gpuHours().total()).isEqualTo(48);
        assertThat(plan.proposal().requests())
                .last()
                .asString()
                .contains("test-config --config-files configs/nvidia-master.yaml --config-keys " + Fixture.KEY
                        + " --conc 24 32 --no-evals");
        assertThat(github.server.requests).isEmpty();
        assertThat(clone.git("count-objects")).isEqualTo(objects);
        assertThat(desk().list().submissions()).isEmpty();
    }

    @Test
    void aDispatchRunsTheDraftAndLeavesTheCloneAlone() throws IOException {
        clone.write("run.sh", "staged\n");
        clone.git("add", "run.sh");
        clone.write("run.sh", "edited\n");
        clone.write("private.txt", "not for GitHub");
        clone.write(Fixture.RECIPES + "demo/new.yaml", "name: new\n");
        String status = clone.git("status", "--porcelain", "--branch");
        byte[] index = Files.readAllBytes(clone.folder().resolve(".git/index"));
        SubmitPlan plan = plan(retuned(), with("", Map.of("agentx-fast", "true")));

        Submission sent = desk().send(plan, NONE, Progress.NONE);

        assertThat(clone.folder().resolve(".git/index")).hasBinaryContent(index);
        assertThat(clone.git("status", "--porcelain", "--branch")).isEqualTo(status);
        assertThat(clone.remote("diff", "--name-only", "main", github.commit).lines())
                .containsExactly(Fixture.RECIPES + "demo/new.yaml", Fixture.MASTER, "run.sh");
        assertThat(clone.remote("show", github.commit + ":" + Fixture.MASTER)).contains("[8, 24, 32]");
        assertThat(clone.remote("show", github.commit + ":run.sh")).isEqualTo("edited");
        assertThat(plan.notes()).contains("Untracked files stay behind: private.txt.");
        assertThat(github.posts).singleElement().satisfies(post -> {
            assertThat(plan.proposal().requests())
                    .last()
                    .asString()
                    .endsWith(post.body().toPrettyString());
            assertThat(post.body().at("/inputs/agentx-fast").asText()).isEqualTo("true");
        });
        assertThat(refresh(sent).tally()).isEqualTo("1 running, 1 succeeded");
        assertThat(home.folder().resolve("jobs/" + sent.id() + ".json"))
                .content()
                .doesNotContain("secret-token");
        assertThatThrownBy(() -> desk().send(plan, NONE, Progress.NONE)).hasMessageContaining("sent already");
    }

    @Test
    void aPullRequestIsLabelledOnlyOnceItsLinkIsFilledIn() {
        Submission sent = send(described());

        assertThat(github.posts)
                .extracting(post -> post.body().toString())
                .satisfiesExactly(
                        pull -> assertThat(pull)
                                .contains("\"draft\":true", "\"base\":\"main\"", "\"title\":\"Retune $(it)\""),
                        label -> assertThat(label).isEqualTo("{\"labels\":[\"full-sweep-fail-fast\"]}"));
        assertThat(clone.remote("show", github.commit + ":" + CHANGELOG))
                .startsWith(HISTORY)
                .endsWith("  pr-link: https://github.com/SemiAnalysisAI/InferenceX/pull/7");
        assertThat(clone.folder().resolve(CHANGELOG)).hasContent(HISTORY);
        assertThat(refresh(sent).facts()).containsKeys("Branch", "Pull request", "Run");
    }

    @Test
    void theRunsThatAPullRequestSkipsAreNotTakenForTheSweep() {
        github.listed = false;
        Submission sent = send(described());
        github.otherRuns.addAll(List.of(github.run(40, "success"), github.run(43, "skipped")));
        github.server.on(
                LoopbackServer.ACTIONS + "/runs/40/artifacts", LoopbackServer.json(200, LoopbackServer.page()));

        assertThat(refresh(sent).state()).isEqualTo(JobState.QUEUED);
        github.listed = true;
        assertThat(refresh(sent).facts().get("Run")).endsWith("/42");
    }

    @Test
    void aSavedOrCommittedEntryAlsoMakesAPullRequest() throws IOException {
        clone.write(".github/workflows/run-sweep.yml", "jobs: {setup: {if: '!github.event.pull_request.draft'}}\n");
        described().save();
        clone.commit();

        SubmitPlan plan = plan(Editor.open(clone.folder(), null));

        assertThat(plan.proposal().destination()).endsWith("draft pull request");
        assertThat(String.join("\n", plan.notes()))
                .contains("skips draft pull requests", "1 commit of yours")
                .doesNotContain("starts no sweep");
    }

    @Test
    void aPullRequestWarnsWhenNoWorkflowWouldRunIt() {
        assertThat(plan(described()).notes()).anyMatch(note -> note.contains("starts no sweep"));
    }

    @Test
    void aTimeOutIsLookedIntoAndNeverSentAgain() {
        github.answers.put("dispatches", github.server::stall);
        github.listed = false;

        flags = Map.of(Endpoints.Key.TIMEOUT, "4");
        Submission sent = send(retuned());
        flags = Map.of();

        assertThat(refresh(sent).state()).isEqualTo(JobState.UNSURE);
        assertThat(plan(retuned()).sendable(NONE)).isFalse();
        assertThat(plan(retuned()).sendable(new SubmitPlan.Overrides(false, true)))
                .isTrue();
        github.listed = true;
        assertThat(desk().refreshAll(Progress.NONE).submissions())
                .extracting(Submission::state)
                .containsExactly(JobState.RUNNING);
        assertThat(github.posts).hasSize(1);
    }

    @Test
    void aRunThatNeverComesIsLostAndCanStillBeFound() throws IOException {
        github.listed = false;
        Submission sent = send(described());
        age(sent);

        assertThat(refresh(sent).tasks()).singleElement().satisfies(task -> {
            assertThat(task.state()).isEqualTo(JobState.LOST);
            assertThat(task.detail()).contains("merge conflicts");
        });
        github.listed = true;
        assertThat(refresh(sent).state()).isEqualTo(JobState.RUNNING);
    }

    @Test
    void aPullRequestThatOpenedDespiteAServerFaultIsUsed() {
        github.answers.put("pulls", LoopbackServer.json(502, ""));

        assertThat(send(described()).state()).isEqualTo(JobState.QUEUED);
        assertThat(github.posts).hasSize(2);
    }

    @Test
    void aRefusalSaysWhyAndWhatIsLeft() {
        github.answers.put("labels", LoopbackServer.json(403, "{'message':'No rights for secret-token'}"));

        Task task = send(described()).tasks().get(0);

        assertThat(task.state()).isEqualTo(JobState.REFUSED);
        assertThat(task.detail())
                .contains("Cannot add the label", "403", "Pull request 7 is open")
                .doesNotContain("secret-token");
    }

    @Test
    void aBadTokenPushesNothingAndABranchOnTheRemoteIsNeverOverwritten() {
        clone.remote("branch", "taken", "main");
        assertThat(desk().send(plan(retuned(), with("taken", Map.of())), NONE, Progress.NONE)
                        .tasks()
                        .get(0)
                        .detail())
                .contains("git push failed");

        github.server.on(LoopbackServer.ACTIONS + "/workflows/e2e-tests.yml/runs", LoopbackServer.json(401, "{}"));
        assertThat(send(retuned()).tasks().get(0).detail()).contains("401", "Nothing was pushed.");

        assertThat(clone.remote("rev-list", "--all", "--count")).isEqualTo("1");
        assertThat(github.posts).isEmpty();
    }

    @Test
    void filesThatChangeAfterThePlanAreNotSentUnseen() throws IOException {
        SubmitPlan plan = plan(retuned());
        clone.write("run.sh", "later\n");

        assertThatThrownBy(() -> desk().send(plan, NONE, Progress.NONE)).hasMessageContaining("changed since the plan");
        assertThat(github.server.requests).isEmpty();
    }

    @Test
    void failedJobsAreRerunAndTheResultsOfBothAttemptsCollected() {
        Submission sent = send(retuned());
        assertThatThrownBy(() -> desk().rerunFailed(sent.id(), Progress.NONE)).hasMessageContaining("has not finished");
        github.finish("failure", Rows.fixed());
        Submission failed = refresh(sent);
        assertThat(desk().log(failed, failed.firstOfInterest(), 1, Progress.NONE))
                .isEqualTo("out of memory");

        desk().rerunFailed(sent.id(), Progress.NONE);
        assertThat(refresh(sent).state())
                .as("while GitHub still shows the old attempt")
                .isEqualTo(JobState.QUEUED);
        github.beginSecondAttempt();
        github.finish("success", Rows.fixed("'conc':16"));

        Download download = desk().collect(sent.id(), Progress.NONE).get(0);
        assertThat(new ResultStore(home.database())
                        .ingest(List.of(download.folder()), download.labels(), Progress.NONE)
                        .added())
                .isEqualTo(2);
        assertThat(desk().get(sent.id()).state()).isEqualTo(JobState.SUCCEEDED);
    }

    @Test
    void aCancelledSweepAndAnUnreachableOneAreBothListed() throws IOException {
        Submission cancelled = desk().cancel(send(described()).id(), Progress.NONE);
        Submission unreachable = send(retuned());
        Files.writeString(home.folder().resolve("jobs/broken.json"), "{");
        Files.writeString(home.folder().resolve("jobs/later.json"), "{\"format\": 2}");
        github.server.on(LoopbackServer.ACTIONS + "/workflows/e2e-tests.yml/runs", LoopbackServer.json(401, "{}"));

        SubmissionStore.Listing listing = desk().refreshAll(Progress.NONE);

        assertThat(cancelled.state()).isEqualTo(JobState.CANCELLED);
        assertThat(listing.submissions())
                .extracting(Submission::tasks)
                .containsExactlyInAnyOrder(cancelled.tasks(), unreachable.tasks());
        assertThat(String.join("\n", listing.problems()))
                .contains("broken.json is damaged", "newer Sweepscope", unreachable.id() + " is shown as last seen");
    }

    @Test
    void errorsInTheEntryBlockItUnlessOverridden() {
        Editor editor = retuned();
        SubmitPlan plan = plan(editor.set(
                Fixture.MASTER,
                editor.workspace().rows().get(0).path().key("decode").key("tp"),
                4));

        assertThat(plan.errors()).anyMatch(error -> error.endsWith("[tp-mismatch]"));
        assertThatThrownBy(() -> desk().send(plan, NONE, Progress.NONE)).isInstanceOf(SweepscopeException.class);
        assertThat(desk().send(plan, new SubmitPlan.Overrides(true, false), Progress.NONE)
                        .state())
                .isEqualTo(JobState.QUEUED);
    }

    @Test
    void nothingThatAShellWouldReadReachesTheWorkflow() {
        Editor plain = retuned();
        assertThatThrownBy(() -> plan(plain, with("a;b", Map.of())))
                .hasMessageContaining("cannot be used as the branch");
        assertThatThrownBy(() -> plan(plain, with("", Map.of("agentx-fast", "$(id)"))))
                .hasMessageContaining("shell script");
        assertThatThrownBy(() -> plan(plain, with("", Map.of("agentx-fast", "yes"))))
                .hasMessageContaining("true and false");
        assertThatThrownBy(() -> plan(plain, with("", Map.of("klaud-run", "true"))))
                .hasMessageContaining("has no input 'klaud-run'");
        for (String key : List.of("a$(id)", "two words", "--all-evals", "a*")) {
            Fixture.current("vllm")
                    .replace(Fixture.MASTER, Fixture.KEY, "\"" + key + "\"")
                    .write(clone.folder());
            assertThatThrownBy(() -> plan(Editor.open(clone.folder(), null)))
                    .hasMessageContaining("'" + key + "', cannot be sent");
        }
    }

    @Test
    void theRemotesDecideTheRepository() {
        clone.git("remote", "set-url", "origin", "git@example.invalid:lab/InferenceX.git");
        assertThat(plan(retuned()).proposal().destination()).contains("lab/InferenceX");

        clone.git("remote", "add", "upstream", "https://example.invalid/SemiAnalysisAI/InferenceX");
        assertThat(plan(retuned()).proposal().requests())
                .anyMatch(request -> request.startsWith("git push") && request.contains(" upstream "));

        GitHubOptions toFork = new GitHubOptions(null, "", "origin", "", "", "", false, false, Map.of());
        assertThat(plan(described(), toFork).proposal().requests())
                .anyMatch(request -> request.contains("\"lab:sweep/"));
        assertThat(plan(retuned(), toFork).obstacles())
                .singleElement()
                .asString()
                .contains("would not have the branch");
    }

    @Test
    void aRemoteWithUpstreamsFormerNameIsNoFork() {
        clone.git("remote", "set-url", "origin", "https://example.invalid/InferenceMAX/InferenceMAX.git");

        assertThat(String.join("\n", plan(described()).proposal().requests()))
                .contains("\"SemiAnalysisAI:sweep/", "https://github.com/SemiAnalysisAI/InferenceX/pull/", "/labels")
                .doesNotContain("InferenceMAX");
    }

    @Test
    void aFolderThatIsNoCloneStillHasAPlan() {
        SubmitPlan plan = plan(Editor.open(Fixture.current("vllm").write(temp.resolve("plain")), null));

        assertThat(plan.jobs()).hasSize(2);
        assertThat(String.join("\n", plan.obstacles()))
                .contains("not in a git repository", "no .github/workflows/e2e-tests.yml");
    }

    @Test
    void aCopyUnderAnotherRepositoryIsNotPushed() {
        Editor stray = Editor.open(Fixture.current("vllm").write(clone.folder().resolve("copy")), null);

        assertThat(plan(stray).obstacles()).anyMatch(obstacle -> obstacle.contains("does not track"));
    }

    @Test
    void aRenamedRecipeIsSentUnderItsNewNameOnly() {
        String renamed = Fixture.RECIPES + "demo/renamed.yaml";
        send(RecipeFiles.move(retuned(), Fixture.RECIPE, renamed));

        assertThat(clone.remote("ls-tree", "-r", "--name-only", github.commit))
                .contains(renamed)
                .doesNotContain(Fixture.RECIPE);
    }

    @Test
    void aDraftSendsItsNewFilesButNeverHidesAChangeOnDisk() throws IOException {
        Editor editor = retuned().create(new Source(Fixture.RECIPES + "demo/drafted.yaml", "name: 草稿\n"));
        send(editor);
        assertThat(clone.remote("show", github.commit + ":" + Fixture.RECIPES + "demo/drafted.yaml"))
                .isEqualTo("name: 草稿");

        Files.writeString(clone.folder().resolve(Fixture.MASTER), "# later\n", StandardOpenOption.APPEND);
        assertThat(plan(editor).obstacles()).singleElement().asString().contains("changed on disk");
    }
}
