package org.sweepscope.model.signoff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepscope.model.signoff.Signing.sweeping;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.github.Repository;
import org.sweepscope.model.results.fetch.Endpoints;
import org.sweepscope.model.results.fetch.LoopbackServer;

class PullChecksTest {
    private static final String OWNERS =
            "* @org/core\n# Vendors\nconfigs/amd-*.yaml @red\n/configs/nvidia-master.yaml @green @org/core\ndocs/* @red\n";

    @TempDir
    Path folder;

    private final LoopbackServer server = new LoopbackServer();

    @AfterEach
    void stop() {
        server.close();
    }

    private void answer(String route, String json) {
        server.on(route, LoopbackServer.json(200, json));
    }

    /** Each job is its name, a colon and its conclusion. */
    private void jobs(String commit, String... jobs) {
        answer(
                "/repos/o/r/commits/" + commit + "/check-runs",
                Stream.of(jobs)
                        .map(job -> "{'name':'" + job.replace(":", "','conclusion':'")
                                + "','details_url':'/actions/runs/42/job/1'}")
                        .collect(Collectors.joining(",", "{'check_runs':[", "]}")));
    }

    private Signing ask(Map<String, String> environment) {
        Signing signing = new Signing(
                folder,
                sweeping("[8]").file(".github/CODEOWNERS", OWNERS),
                sweeping("[16]").file(".github/CODEOWNERS", "* @blue\n"));
        URI url = URI.create(server.url());
        Endpoints endpoints = new Endpoints(url, url, new Repository("o", "r"), Duration.ofSeconds(5));
        signing.github = PullChecks.ask(endpoints, environment, 7, signing.base.workspace(), null, Progress.NONE);
        return signing;
    }

    private Signing ask() {
        return ask(Map.of("GH_ENTERPRISE_TOKEN", "made-up-token", "GH_TOKEN", "made-up-token"));
    }

    @ParameterizedTest
    @CsvSource({
        "Green, configs/nvidia-master.yaml, pass",
        "green, configs/amd-master.yaml, fail",
        "green, docs/a.md, fail",
        "green, docs/waiver/7.md, pass",
        "red, configs/nvidia-master.yaml, not-checked",
        "member, configs/nvidia-master.yaml, pass",
        "blue, README.md, not-checked"
    })
    void theLastMatchingLineOfTheBaseNamesTheOwners(String user, String file, String status) {
        answer("/user", "{'login':'" + user + "'}");
        answer("/repos/o/r/pulls/7/files", "[{'filename':'" + file + "'}]");
        answer("/orgs/org/teams/core/memberships/member", "{'state':'active'}");

        assertThat(ask().check("0")).startsWith(status + ": " + file);
    }

    @Test
    void aSweepCountsOnlyIfItsJobsAndEvalsRanGreen() {
        answer("/repos/o/r/pulls/7/commits", "[{'sha':'a1'},{'sha':'b2'}]");
        jobs("b2", "agentic / x:success", "agentic eval /:skipped", "collect-evals:success");
        jobs("a1", "multi-node agentic / x:success", "single-node 8k1k / y:failure", "eval / x:success");
        assertThat(ask().check("1")).startsWith("fail").contains("Commit b2 has 1 benchmark job and 0 eval jobs");

        jobs("a1", "multi-node agentic / x:success", "multi-node agentic eval / x:success");
        assertThat(ask().check("1")).startsWith("warn").contains("1 later commit", "all green, in run 42");

        answer("/repos/o/r/pulls/7/commits", "[{'sha':'a1'}]");
        assertThat(ask().check("1")).startsWith("pass");
    }

    @ParameterizedTest
    @CsvSource({
        "MEMBER, /use 42, pass",
        "OWNER, Good.\\r\\n/reuse-sweep-run\\r\\nThanks, pass",
        "MEMBER, /use 41, warn: m (MEMBER) posted /use 41.",
        "MEMBER, /use, warn: No maintainer",
        "MEMBER, Please /use 42, warn: No maintainer",
        "NONE, /use 42, warn: No maintainer"
    })
    void aMaintainerPinsTheGreenRun(String association, String body, String expected) {
        answer("/repos/o/r/pulls/7/commits", "[{'sha':'a1'}]");
        jobs("a1", "agentic / x:success", "eval / x:success");
        answer(
                "/repos/o/r/issues/7/comments",
                "[{'user':{'login':'m'},'author_association':'" + association + "','body':'" + body + "'}]");

        assertThat(ask().check("4")).startsWith(expected);
    }

    @Test
    void whatGitHubRefusesIsNotChecked() {
        assertThat(ask().check("1")).startsWith("not-checked: Cannot fetch the commits of pull request 7");
    }

    @Test
    void withoutATokenNothingIsSent() {
        assertThat(ask(Map.of()).check("0")).startsWith("not-checked: This needs a token");
        assertThat(server.requests).isEmpty();
    }
}
