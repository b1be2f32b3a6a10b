package org.sweepscope.model.results.fetch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.sweepscope.model.results.fetch.LoopbackServer.ACTIONS;
import static org.sweepscope.model.results.fetch.LoopbackServer.array;
import static org.sweepscope.model.results.fetch.LoopbackServer.bytes;
import static org.sweepscope.model.results.fetch.LoopbackServer.gzip;
import static org.sweepscope.model.results.fetch.LoopbackServer.json;
import static org.sweepscope.model.results.fetch.LoopbackServer.page;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.github.Repository;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.Rows;
import org.sweepscope.model.results.Run;
import org.sweepscope.model.results.RunCommit;

class FetchTest {
    private static final String SECRET = "secret-of-this-test";

    @TempDir
    Path temp;

    @AutoClose
    private final LoopbackServer server = new LoopbackServer();

    @AutoClose
    private final LoopbackServer storage = new LoopbackServer();

    private Duration timeout = Duration.ofMinutes(1);

    private Endpoints endpoints() {
        URI base = URI.create(server.url());
        return new Endpoints(base, base, new Repository("SemiAnalysisAI", "InferenceX"), timeout);
    }

    private Download run(String reference) {
        return RunSource.parse(reference, endpoints(), Map.of("GH_TOKEN", SECRET))
                .get(0)
                .download(temp, Progress.NONE);
    }

    private Download model(String name, boolean history) {
        return new ApiSource(endpoints(), name, history).download(temp, Progress.NONE);
    }

    private List<Point> points(Download download) {
        ResultStore store = new ResultStore(temp.resolve(UUID.randomUUID() + ".duckdb"));
        store.ingest(List.of(download.folder()), download.labels(), Progress.NONE);
        return store.benchmarks().keySet().stream()
                .flatMap(benchmark -> store.points(benchmark).stream())
                .toList();
    }

    private String artifact(int id, String name, int hour, int conc) {
        return server.artifact(id, name, hour, storage, Rows.fixed("'conc':" + conc));
    }

    @Test
    void theNewestAggregateCountsAndTheRunLabelsItsPoints() {
        server.run(
                artifact(2, "results_bmk", 10, 16),
                artifact(1, "results_bmk", 3, 8),
                artifact(3, "bmk_a", 2, 4),
                artifact(4, "eval_results_all", 10, 32));

        assertThat(points(run("42"))).extracting(Point::conc).containsExactlyInAnyOrder(16, 32);
        assertThat(points(run("42")).get(0).run())
                .isEqualTo(
                        new Run("42", LocalDate.of(2026, 8, 3), "https://example.org/o/r/actions/runs/42/attempts/2"));
        assertThat(points(run("https://example.org/SemiAnalysisAI/InferenceX/actions/runs/42/attempts/1")))
                .extracting(Point::conc, point -> point.run().url())
                .containsExactly(tuple(8, "https://example.org/o/r/actions/runs/42/attempts/1"));
    }

    @Test
    void aFetchedRunKnowsItsCommit() {
        String commit = "ab".repeat(20);
        server.runAt(commit, artifact(1, "results_bmk", 10, 16));

        assertThat(points(run("42")).get(0).run().commit()).isEqualTo(new RunCommit(commit, null));
    }

    private Download full(String jobs) {
        return RunSource.parse("42", endpoints(), Map.of("GH_TOKEN", SECRET), new FetchScope(true, jobs))
                .get(0)
                .download(temp, Progress.NONE);
    }

    private String log(int id, String name, int running) {
        String line = "INFO 08-04 10:00:00 Engine 000: Running: " + running + " reqs\n";
        return server.artifact(id, name, 1, storage, Map.of("server.log", line));
    }

    private static String sized(String artifact, long megabytes) {
        return artifact.replace("{", "{'size_in_bytes':" + (megabytes << 20) + ",");
    }

    @Test
    void theChosenJobsLogReachesItsPointHoweverLongItsName() {
        String job = "x".repeat(160) + "_conc";
        server.run(
                server.artifact(1, "results_bmk", 10, storage, Rows.fixed("'conc':1"), Rows.fixed("'conc':16")),
                artifact(2, "bmk_" + job + 1, 1, 1),
                artifact(3, "bmk_" + job + 16, 1, 16),
                log(4, "server_logs_" + job + 1, 1),
                log(5, "server_logs_" + job + 16, 16));

        assertThat(run("42").folder().toFile().list()).hasSize(1);
        Download download = full("X conc1");
        ResultStore store = new ResultStore(temp.resolve("full.duckdb"));
        store.ingest(List.of(download.folder()), download.labels(), Progress.NONE);

        assertThat(download.warnings()).isEmpty();
        assertThat(store.points(store.benchmarks().keySet().iterator().next()))
                .extracting(Point::conc, point -> store.detail(point).logs().size())
                .containsExactlyInAnyOrder(tuple(1, 1), tuple(16, 0));
    }

    @Test
    void logsPastALimitOrOutOfReachAreNamedAndTheResultsStillCome() {
        Stream<String> large = IntStream.range(10, 30).mapToObj(id -> sized(log(id, "agentic_b_conc" + id, 1), 500));
        server.run(Stream.concat(
                        Stream.of(artifact(1, "results_bmk", 10, 4), sized(log(2, "server_logs_a_conc4", 4), 600)),
                        large)
                .toArray(String[]::new));
        storage.on("/blob/10", json(403, "{}"));

        Download all = full("");
        assertThat(points(all)).hasSize(1);
        assertThat(all.warnings().toString())
                .contains("it is 600 MB and the limit is 512 MB", "21 jobs are 10,000 MB and the limit is 8,192 MB");
        assertThat(full("conc10").warnings().toString()).contains("agentic_b_conc10", "were not fetched");
        assertThat(full("h100").warnings().toString()).contains("no job with 'h100' in its name");
    }

    @Test
    void theTokenFollowsNeitherARedirectNorAPagingLinkToAnotherOrigin() {
        server.run();
        server.on(
                ACTIONS + "/runs/42/artifacts",
                json(200, page(artifact(1, "bmk_a", 1, 4)), "Link", "<" + server.url() + "/two>; rel=\"next\""));
        server.on(
                "/two",
                json(
                        200,
                        page(artifact(2, "bmk_b", 1, 8)),
                        "Link",
                        "</one>; rel=\"prev\", <" + storage.url() + "/three>; rel=\"next\""));
        storage.on("/three", json(200, page(artifact(3, "bmk_agentic_c", 1, 16), artifact(4, "server_logs_a", 1, 99))));

        assertThat(points(run("42"))).extracting(Point::conc).containsExactlyInAnyOrder(4, 8, 16);
        assertThat(server.requests)
                .isNotEmpty()
                .allMatch(request -> request.authorization().equals("Bearer " + SECRET));
        assertThat(storage.requests)
                .hasSize(4)
                .allMatch(request -> request.authorization().isEmpty());
    }

    @Test
    void jobsStandInForAnAggregateThatHasExpired() {
        String whole = artifact(1, "results_bmk", 5, 8);
        server.run(whole.replace("false", "true"), artifact(2, "bmk_../../a", 1, 4));
        assertThat(points(run("42"))).extracting(Point::conc).containsExactly(4);

        server.run(whole, artifact(3, "bmk_b", 1, 2));
        server.on(ACTIONS + "/artifacts/1/zip", json(410, "{'message':'Artifact has expired'}"));
        Download download = run("42");
        assertThat(points(download)).extracting(Point::conc).containsExactly(2);
        assertThat(download.warnings()).extracting(ImportReport.Note::source).containsExactly("results_bmk");

        server.run(whole);
        assertThatThrownBy(() -> run("42")).hasMessageContaining("have expired");
    }

    @Test
    void refusalsSayWhatToDoAndHoldNoSecret() {
        assertThatThrownBy(() -> run("42")).hasMessageContaining("404 (Not Found). Check the id");
        server.run(artifact(1, "results_bmk", 1, 8));
        storage.on("/blob/1", json(403, "<Error/>"));
        assertThatThrownBy(() -> run("42")).hasMessageContaining("403").hasMessageNotContaining("signed");
        server.on(ACTIONS + "/artifacts/1/zip", json(401, "{'message':'Bad credentials " + SECRET + "'}"));
        assertThatThrownBy(() -> run("42"))
                .hasMessageContaining("the token from GH_TOKEN")
                .hasMessageNotContaining(SECRET);
        assertThatThrownBy(() ->
                        RunSource.parse("42", endpoints(), Map.of()).get(0).download(temp, Progress.NONE))
                .hasMessageContaining("gh auth login");
    }

    @Test
    void endlessPagesAndRedirectsEnd() {
        server.run();
        server.on(
                ACTIONS + "/runs/42/artifacts",
                json(200, page(), "Link", "<" + ACTIONS + "/runs/42/artifacts>; rel=\"next\""));
        assertThatThrownBy(() -> run("42")).hasMessageContaining("do not end");
        server.on("/benchmarks", bytes(302, new byte[0], "Location", "/benchmarks"));
        assertThatThrownBy(() -> model("dsr1", false)).hasMessageContaining("redirects more than");
    }

    @Test
    void aShortRateLimitIsWaitedOutAndALongOneIsReported() {
        server.on("/benchmarks", json(429, "{}", "Retry-After", "0"), json(503, ""), json(200, array(Rows.api(""))));
        assertThat(points(model("dsr1", false))).hasSize(1);

        String reset = String.valueOf(Instant.now().plusSeconds(3000).getEpochSecond());
        server.on(ACTIONS + "/runs/42", json(403, "{}", "X-RateLimit-Remaining", "0", "X-RateLimit-Reset", reset));
        assertThatThrownBy(() -> run("42")).hasMessageMatching("The rate limit .* Try again in \\d+ minutes.");
        assertThat(server.targets()).containsOnlyOnce(ACTIONS + "/runs/42");
    }

    @Test
    void historyIsFetchedPerWorkloadAndOnlyTheModelsEvalsAreKept() throws IOException {
        server.on(
                "/benchmarks",
                gzip(array(Rows.api(""), Rows.api("", "'isl':null,'osl':null,'benchmark_type':'agentic_traces'"))));
        server.on(
                "/benchmarks/history?model=DeepSeek-R1-0528&isl=8192&osl=1024", gzip(array(Rows.api("", "'conc':2"))));
        server.on("/evaluations", json(200, "[{'model':'dsr1','task':'gsm8k'},{'model':'glm5','task':'gsm8k'}]"));

        Download download = model("dsr1", true);

        assertThat(points(download)).hasSize(3);
        assertThat(server.targets())
                .contains(
                        "/benchmarks?model=DeepSeek-R1-0528",
                        "/benchmarks/history?model=DeepSeek-R1-0528&benchmarkType=agentic_traces");
        assertThat(download.warnings()).extracting(ImportReport.Note::source).containsExactly("the agentic history");
        assertThat(download.folder().resolve("evaluations.json"))
                .content()
                .contains("dsr1")
                .doesNotContain("glm5");
    }

    @Test
    void theSavedResponseGivesAllItsPoints() throws IOException {
        server.on("/benchmarks", gzip(Files.readString(Corpus.path("results/api/2026-06-14/benchmarks.json"))));
        assertThat(points(model("deepseek-r1-0528", false))).hasSize(435);
    }

    @Test
    void answersThatAreNoResultsAreNamed() {
        server.on("/benchmarks", json(400, "{'error':'Unknown model'}"), json(200, "<html>"), json(200, "[]"));
        assertThatThrownBy(() -> model("a&b c", false))
                .hasMessageContaining("Unknown model")
                .hasMessageContaining("Kimi-K3");
        assertThat(server.targets()).containsExactly("/benchmarks?model=a%26b%20c");
        assertThatThrownBy(() -> model("kimik3", false)).hasMessageContaining("did not answer with JSON");
        assertThatThrownBy(() -> model("kimik3", false)).hasMessageContaining("no results for Kimi-K3");
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void aBodyThatStallsCanBeCancelledAndTimesOut() {
        server.on("/benchmarks", server::stall);
        Progress impatient = new Progress() {
            @Override
            public void report(double fraction, String message) {}

            @Override
            public boolean cancelled() {
                return !server.requests.isEmpty();
            }
        };
        assertThatThrownBy(() -> new ApiSource(endpoints(), "dsr1", false).download(temp, impatient))
                .isInstanceOf(CancellationException.class);
        timeout = Duration.ofSeconds(1);
        assertThatThrownBy(() -> model("dsr1", false)).hasMessageContaining("sent nothing for 1 second");
    }

    @Test
    void aBrokenConnectionAndAServerThatIsGoneAreNamed() {
        server.on("/benchmarks", exchange -> exchange.sendResponseHeaders(200, 1000));
        assertThatThrownBy(() -> model("dsr1", false)).hasMessageContaining("broke before the answer was whole");
        ApiSource source = new ApiSource(endpoints(), "dsr1", false);
        server.close();
        assertThatThrownBy(() -> source.download(temp, Progress.NONE)).hasMessageContaining("offline");
    }

    @Test
    void flagsWinOverTheEnvironmentAndThatOverTheSettings() {
        Settings settings = new Settings(temp.resolve("settings.yaml"), Runnable::run);
        settings.put(
                "sources", Map.of("apiUrl", server.url() + "/v1/", "githubUrl", server.url(), "repository", "a/b"));
        Map<String, String> environment =
                Map.of("SWEEPSCOPE_GITHUB_URL", storage.url(), "SWEEPSCOPE_GITHUB_REPO", "c/d");

        assertThat(Endpoints.of(settings, environment, Map.of(Endpoints.Key.REPOSITORY, "e/f")))
                .isEqualTo(new Endpoints(
                        URI.create(server.url() + "/v1"),
                        URI.create(storage.url()),
                        new Repository("e", "f"),
                        timeout));
        settings.put("sources", Map.of("apiURL", server.url()));
        assertThatThrownBy(() -> Endpoints.of(settings, Map.of(), Map.of()))
                .hasMessageContaining("may hold only apiUrl");
    }
}
