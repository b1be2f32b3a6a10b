package org.sweepscope.model.runner.desk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.bind.Preflight;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.edit.ChangelogEntry;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Entries;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.matrix.RowConcurrency;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.runner.PullRequestText;
import org.sweepscope.model.runner.github.GitHubOptions;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;

class GitHubPlanTest extends GitHubBench {

    private static final String SWEEP = ".github/workflows/run-sweep.yml";
    private static final String DISPATCH = ".github/workflows/e2e-tests.yml";
    private static final String TWO_LABELS = """
            on:
              pull_request:
                branches: [main, 'release/**', '!release/old']
            jobs:
              setup:
                # contains(github.event.pull_request.labels.*.name, 'sweep-enabled') is gone.
                if: >-
                  contains(github.event.pull_request.labels.*.name, 'full-sweep-enabled') ||
                  github.event.label.name == 'full-sweep-fail-fast' || github.event.label.name == 'all-evals'
            """;
    private static final String SWITCHES = """
            on:
              workflow_dispatch:
                inputs:
                  generate-cli-command: {type: string}
                  evals-only: {type: boolean, default: false}
                  trim-conc: {type: boolean, default: false}
            jobs: {get-jobs: {steps: [{run: '%s'}]}}
            """;

    private static GitHubOptions pull(String base, String label, String title, String body) {
        return new GitHubOptions(
                GitHubOptions.Via.PR,
                "",
                "",
                "",
                base,
                label,
                false,
                false,
                Map.of(),
                new PullRequestText(title, body));
    }

    private static RowConcurrency at(Editor editor, int row, int concurrency) {
        return new RowConcurrency(editor.workspace().rows().get(row).id(), concurrency);
    }

    private SubmitPlan without(Editor editor, GitHubOptions options, RowConcurrency... skipped) {
        Order order = Order.of(editor, List.of(Fixture.KEY), List.of()).without(Set.of(skipped));
        return desk().plan(order, new Target.OnGitHub(options), new ResultStore(home.database()), Progress.NONE);
    }

    private static String requests(SubmitPlan plan) {
        return String.join("\n", plan.proposal().requests());
    }

    private Editor threeRows() {
        Editor editor = retuned();
        return Entries.cloneRow(
                Entries.cloneRow(editor, at(editor, 0, 8).row()),
                at(editor, 0, 8).row());
    }

    /** The concurrencies of each row of the branch that was dispatched. */
    private List<List<Integer>> pushedRows() {
        Path copy = temp.resolve("pushed");
        clone.git("worktree", "add", "-q", "--detach", copy.toString(), github.commit);
        return Workspace.open(copy, null).rows().stream()
                .map(row -> row.concurrencies())
                .toList();
    }

    @Test
    void skippingAConcurrencyEverywhereTurnsAPullRequestIntoAFilteredDispatch() {
        Editor editor = described();
        SubmitPlan plan = without(editor, GitHubOptions.DEFAULT, at(editor, 0, 24));

        assertThat(plan.jobs()).hasSize(2);
        assertThat(plan.proposal().pullRequest()).isNull();
        assertThat(requests(plan)).contains("--conc 8 32 --no-evals").doesNotContain("skipped jobs");
        assertThat(without(editor, pull("", "", "", ""), at(editor, 0, 24)).obstacles())
                .singleElement()
                .asString()
                .contains("runs whole entries");
        assertThat(without(editor, GitHubOptions.DEFAULT, at(editor, 0, 8), at(editor, 0, 24), at(editor, 0, 32))
                        .obstacles())
                .containsExactly("There is no job to run.");
    }

    @Test
    void anyOtherChoiceNarrowsTheMasterInACommitOfItsOwn() {
        Editor editor = threeRows();
        SubmitPlan plan = without(
                editor,
                GitHubOptions.DEFAULT,
                at(editor, 0, 8),
                at(editor, 0, 24),
                at(editor, 0, 32),
                at(editor, 2, 24));

        desk().send(plan, new SubmitPlan.Overrides(true, false), Progress.NONE);

        assertThat(plan.jobs()).hasSize(5);
        assertThat(pushedRows()).containsExactly(List.of(8, 24, 32), List.of(8, 32));
        assertThat(clone.remote("show", github.commit + "~:" + Fixture.MASTER))
                .isEqualTo(editor.readable(Fixture.MASTER).source().text().stripTrailing());
        assertThat(clone.git("status", "--porcelain")).isEmpty();
    }

    @Test
    void aRowThatAliasesANarrowedListKeepsItsJobs() {
        Editor rows = threeRows();
        Source master = rows.readable(Fixture.MASTER).source();
        Editor editor = rows.rewrite(master.withText(master.text()
                .replaceFirst("conc-list: \\[", "conc-list: &c [")
                .replace("conc-list: [8, 24, 32]", "conc-list: *c")));

        desk().send(
                        without(editor, GitHubOptions.DEFAULT, at(editor, 0, 8)),
                        new SubmitPlan.Overrides(true, false),
                        Progress.NONE);

        assertThat(pushedRows()).containsExactly(List.of(24, 32), List.of(8, 24, 32), List.of(8, 24, 32));
    }

    @Test
    void thePullRequestSaysWhatTheUserWrote() {
        assertThat(plan(described()).proposal().pullRequest())
                .extracting(PullRequestText::title)
                .isEqualTo("Retune $(it)");
        assertThat(plan(described(), pull("", "", "x".repeat(257), "")).obstacles())
                .singleElement()
                .asString()
                .contains("257", "256");

        desk().send(plan(described(), pull("", "", " Faster\ndecode ", "## Why\n\"数\"")), NONE, Progress.NONE);

        assertThat(github.posts.get(0).body().path("title").asText()).isEqualTo("Faster decode");
        assertThat(github.posts.get(0).body().path("body").asText()).isEqualTo("## Why\n\"数\"");
    }

    @Test
    void labelAndBaseAreCheckedAgainstTheWorkflow() throws IOException {
        assertThat(plan(described()).proposal().preflight().items())
                .anyMatch(
                        item -> item.subject().equals("Sweep label") && item.status() == Preflight.Status.NOT_CHECKED);
        clone.write(SWEEP, TWO_LABELS);

        assertThat(GitHubOptions.labels(clone.folder())).containsExactly("full-sweep-fail-fast", "full-sweep-enabled");
        assertThat(plan(described(), pull("release/a/b", "", "", ""))
                        .proposal()
                        .preflight()
                        .items())
                .hasSize(3)
                .allMatch(item -> item.status() == Preflight.Status.FOUND);
        assertThat(plan(described(), pull("release/old", "sweep-enabled", "", ""))
                        .obstacles())
                .satisfiesExactly(
                        label -> assertThat(label)
                                .contains("does not know the label sweep-enabled", "full-sweep-enabled"),
                        base -> assertThat(base).contains("against release/old", "Choose main"));
        assertThatThrownBy(() -> plan(described(), pull("", "typo", "", ""))).hasMessageContaining("starts no sweep");
    }

    @Test
    void aForksLabelIsCheckedAgainstTheWorkflowForForks() throws IOException {
        clone.write(".github/workflows/trusted-external-sweep.yml", """
                on: {pull_request_target: {branches: [main]}}
                jobs:
                  go:
                    if: contains(fromJson('["lab-sweep", "full-sweep-enabled"]'), github.event.label.name)
                """);

        assertThat(plan(described(), fromFork(true)).proposal().preflight().items())
                .extracting(Preflight.Item::detail)
                .contains("full-sweep-enabled starts trusted-external-sweep.yml.");
    }

    @Test
    void inputsThatChangeTheGeneratorsCommandChangeThePlan() throws IOException {
        clone.write(DISPATCH, SWITCHES.formatted("python -m infx.matrix.generate --trim-conc"));
        SubmitPlan evals = plan(retuned(), with("", Map.of("evals-only", "true")));
        assertThat(requests(evals)).contains("--evals-only").doesNotContain("--no-evals");
        assertThat(evals.jobs())
                .singleElement()
                .satisfies(job -> assertThat(job.fields()).containsEntry("eval-only", true));
        assertThat(plan(retuned(), with("", Map.of("trim-conc", "true"))).jobs())
                .flatMap(Job::concurrencies)
                .containsExactly(8);

        clone.write(
                DISPATCH,
                SWITCHES.formatted("plan --trim-conc; [ -z \"$GENERATE_COMMAND\" ] || generate_sweep_configs.py"));
        SubmitPlan older = plan(retuned(), with("", Map.of("trim-conc", "true")));
        assertThat(older.jobs()).hasSize(3);
        assertThat(older.notes()).anyMatch(note -> note.contains("ignores the input trim-conc"));
    }

    @Test
    void aMatrixPast256JobsIsRefusedBeforeAnyPush() {
        Editor editor = described();
        Editor full = editor.setConcurrencies(
                editor.workspace().rows().get(0),
                IntStream.rangeClosed(1, 256).boxed().toList());
        Editor over = editor.setConcurrencies(
                editor.workspace().rows().get(0),
                IntStream.rangeClosed(1, 257).boxed().toList());

        assertThat(plan(full).obstacles()).as("its eval is in another matrix").isEmpty();
        assertThat(without(over, GitHubOptions.DEFAULT, at(over, 0, 1)).obstacles())
                .isEmpty();
        SubmitPlan plan = plan(over);
        assertThat(plan.obstacles()).singleElement().asString().contains("257 multinode agentic jobs", "256");
        assertThatThrownBy(() -> desk().send(plan, new SubmitPlan.Overrides(true, true), Progress.NONE))
                .isInstanceOf(SweepscopeException.class);
        assertThat(clone.remote("branch")).doesNotContain("sweep/");
    }

    @Test
    void aChangelogFileGetsThePullRequestsNumber() throws IOException {
        clone.write("perf-changelog/5.yaml", "config-keys: [old]\ndescription: [Old]\n");
        clone.commit();
        clone.git("push", "-q", "origin", "main");
        SubmitPlan plan = plan(described());
        assertThat(requests(plan)).contains("move of perf-changelog/XXX.yaml to perf-changelog/<number>.yaml");

        desk().send(plan, NONE, Progress.NONE);

        assertThat(clone.remote("diff", "--name-only", "main", github.commit).lines())
                .containsExactly(Fixture.MASTER, "perf-changelog/7.yaml");
        assertThat(clone.remote("show", github.commit + ":perf-changelog/7.yaml"))
                .contains("Retune $(it)")
                .doesNotContain("pr-link");
        clone.write("perf-changelog/6.yaml", "config-keys: [other]\ndescription: [Other]\n");
        // One saved file is the change's own, and is added to.
        assertThat(plan(described()).obstacles()).noneMatch(obstacle -> obstacle.contains("has one changelog file"));
        clone.write("perf-changelog/8.yaml", "config-keys: [third]\ndescription: [Third]\n");
        assertThat(plan(described()).obstacles()).anyMatch(obstacle -> obstacle.contains("has one changelog file"));
    }

    @Test
    void aPullRequestRunsAnEntryThatHasOnlyVideoRows() {
        Fixture.current("vllm").withVideo().file(CHANGELOG, HISTORY).write(clone.folder());
        Editor editor = Editor.open(clone.folder(), null);
        List<String> keys = List.of(Fixture.VIDEO_KEY);
        Function<Editor, SubmitPlan> plan = draft -> desk().plan(
                        Order.of(draft, keys, List.of()),
                        new Target.OnGitHub(GitHubOptions.DEFAULT),
                        new ResultStore(home.database()),
                        Progress.NONE);

        assertThat(plan.apply(editor).obstacles()).singleElement().asString().contains("sent by a pull request");
        SubmitPlan pull = plan.apply(ChangelogEntry.append(editor, keys, "Add video", null));
        assertThat(pull.obstacles()).isEmpty();
        assertThat(pull.proposal().preflight().items())
                .anyMatch(item -> item.detail().contains("1 video row."));
    }
}
