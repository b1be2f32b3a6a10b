package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.review.Repo;

class CheckPullTest {
    private static final String UPSTREAM = "https://github.invalid/SemiAnalysisAI/InferenceX";

    @TempDir
    Path temp;

    private Repo hub;
    private Repo own;
    private Path clone;
    private String start;
    private String head;

    @BeforeEach
    void openAPullRequest() throws Exception {
        hub = new Repo(temp.resolve("hub"));
        start = hub.commit(Fixture.current("vllm"));
        hub.branch("topic");
        head = hub.commit(Fixture.current("vllm").row("prefill.tp=4"));
        hub.point("refs/pull/7/head", head);
        hub.checkout("main");
        clone = temp.resolve("clone");
        own = new Repo(clone);
        own.remote("origin", "https://github.invalid/fork/InferenceX", temp.resolve("gone"));
        own.remote("theirs", UPSTREAM, temp.resolve("hub"));
    }

    @AfterEach
    void close() {
        hub.close();
        own.close();
    }

    private Invocation check(Path folder, String... options) {
        return Invocation.run(
                temp.resolve("home"),
                Stream.concat(Stream.of("check", folder, "--format", "json"), Stream.of(options))
                        .toArray());
    }

    private void assertReviewed(Invocation run) throws Exception {
        assertThat(run.exit()).as(run.err()).isEqualTo(1);
        assertThat(run.json().at("/base/commit").asText()).isEqualTo(start);
        assertThat(run.json().path("findings").findValuesAsText("rule")).contains("tp-mismatch");
    }

    @Test
    void fetchesFromUpstreamIntoItsOwnRefsOnly() throws Exception {
        assertReviewed(check(clone, "--pr", UPSTREAM + "/pull/7/files#top"));
        assertReviewed(check(clone, "--pr", "7", "--fetch"));

        assertThat(own.refs())
                .containsExactlyInAnyOrder("refs/sweepscope/theirs/main", "refs/sweepscope/theirs/pull/7/head");
        assertThat(clone.toFile().list()).containsExactly(".git");
        assertThat(clone.resolve(".git").toFile().list()).doesNotContain("FETCH_HEAD", "index");
    }

    @Test
    void aMergedCommitStartsWhereItBranchedAlsoInABareRepository() throws Exception {
        hub.commit(Fixture.current("vllm").entry("router.version=1.1.0"));
        hub.merge(head);
        hub.commit(Fixture.current("vllm").row("conc-list=[8]"));
        Path bare = Files.move(temp.resolve("hub/.git"), temp.resolve("hub.git"));

        assertReviewed(check(bare, "--base", "main", "--head", "topic"));
        assertThat(check(bare, "--base", "main", "--head", start).err()).contains("is a commit of main itself");
    }

    @Test
    void aStackedPullRequestStartsFromItsOwnTarget() throws Exception {
        hub.checkout("topic");
        hub.branch("stacked");
        String stacked = hub.commit(Fixture.current("vllm").row("prefill.tp=4", "conc-list=[8]"));
        hub.checkout("topic");
        hub.merge(stacked);
        hub.point("refs/pull/8/head", stacked);
        hub.point(
                "refs/pull/8/merge",
                Files.readString(temp.resolve("hub/.git/refs/heads/topic")).strip());
        hub.checkout("main");

        assertThat(check(clone, "--pr", "8", "--fetch")
                        .json()
                        .at("/base/commit")
                        .asText())
                .isEqualTo(head);
    }

    @Test
    void aNumberAloneFetchesNothing() throws Exception {
        own.commit(Fixture.current("vllm"));

        assertThat(check(clone, "--base", "main", "--pr", "7").exit()).isZero();
        assertThat(own.refs()).noneMatch(ref -> ref.contains("sweepscope"));
    }

    @Test
    void saysWhyItCannotBeOpened() {
        assertRefused("theirs has no pull request 9", "--pr", "9", "--fetch");
        assertRefused("leads to other/repo", "--pr", "https://github.invalid/other/repo/pull/7");
        assertRefused("no remote 'nowhere'", "--pr", "7", "--fetch", "--remote", "nowhere");
        assertRefused("git ls-remote failed", "--pr", "7", "--fetch", "--remote", "origin");
        assertRefused("by its number", "--pr", "seven");
        assertRefused("--fetch needs --pr", "--fetch");
        assertRefused("--fix writes to the work tree", "--head", "topic", "--fix");
        assertRefused("no branch, tag or commit 'topic'", "--head", "topic");
    }

    private void assertRefused(String reason, String... options) {
        Invocation run = check(clone, options);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(reason);
    }
}
