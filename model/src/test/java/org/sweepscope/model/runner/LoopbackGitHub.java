package org.sweepscope.model.runner;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpHandler;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.results.fetch.LoopbackServer;

/** GitHub's routes for starting and following a sweep, over a bare repository. The one run has the id 42. */
public final class LoopbackGitHub implements AutoCloseable {
    private static final String ACTIONS = LoopbackServer.ACTIONS;
    private static final String REPOSITORY = "/repos/SemiAnalysisAI/InferenceX";

    public record Post(String route, JsonNode body) {}

    public final LoopbackServer server = new LoopbackServer();
    public final List<Post> posts = new CopyOnWriteArrayList<>();

    /** Replace the usual answer to a POST, by its route's last word. The request takes effect all the same. */
    public final Map<String, HttpHandler> answers = new ConcurrentHashMap<>();

    /** Runs that are listed beside the sweep's. */
    public final List<String> otherRuns = new CopyOnWriteArrayList<>();

    /** False while GitHub does not list the run yet. */
    public volatile boolean listed = true;

    /** The head of the branch when the run was started. */
    public volatile String commit = "";

    private final Clone clone;
    private final List<String> artifacts = new CopyOnWriteArrayList<>();
    private volatile String branch = "";
    private volatile String conclusion = "";
    private volatile int attempt = 1;

    public LoopbackGitHub(Clone clone) {
        this.clone = clone;
        post(
                ACTIONS + "/workflows/e2e-tests.yml/dispatches",
                204,
                "",
                body -> start(body.path("ref").asText()));
        post(
                REPOSITORY + "/pulls",
                201,
                pull(),
                body -> branch = body.path("head").asText().replaceFirst(".*:", ""));
        post(REPOSITORY + "/issues/7/labels", 200, "[]", body -> start(branch));
        post(ACTIONS + "/runs/42/cancel", 202, "{}", body -> conclusion = "cancelled");
        post(ACTIONS + "/runs/42/rerun-failed-jobs", 201, "{}", body -> {});
        for (String workflow : List.of("e2e-tests.yml", "run-sweep.yml")) {
            get(
                    ACTIONS + "/workflows/" + workflow + "/runs",
                    () -> "{'workflow_runs':["
                            + Stream.concat(
                                            otherRuns.stream(),
                                            Stream.of(run(42, conclusion)).filter(run -> listed && !commit.isEmpty()))
                                    .collect(Collectors.joining(","))
                            + "]}");
        }
        get(ACTIONS + "/runs/42", () -> run(42, conclusion));
        get(ACTIONS + "/runs/42/artifacts", () -> LoopbackServer.page(artifacts.toArray(String[]::new)));
        get(
                ACTIONS + "/runs/42/jobs",
                () -> "{'jobs':[" + job(1, "get-jobs", "success") + "," + job(2, "benchmark", conclusion) + ","
                        + job(3, "evals", "skipped") + "]}");
        server.on(ACTIONS + "/jobs/2/logs", LoopbackServer.bytes(302, new byte[0], "Location", server.url() + "/log"));
        server.on(
                "/log",
                LoopbackServer.bytes(
                        200, "loading\r\n\u001b[31mout of memory\u001b[0m\r\n".getBytes(StandardCharsets.UTF_8)));
    }

    /** Makes this the server of a data folder. */
    public void configure(Home home) {
        new Settings(home.settings(), Runnable::run)
                .put("sources", Map.of("apiUrl", server.url(), "githubUrl", server.url()));
    }

    /** Ends the attempt, and uploads the rows as one job's artifact. */
    public void finish(String how, String... rows) {
        if (rows.length > 0) {
            artifacts.add(server.artifact(artifacts.size() + 1, "bmk_" + artifacts.size(), attempt, server, rows));
        }
        conclusion = how;
    }

    public void beginSecondAttempt() {
        attempt = 2;
        conclusion = "";
    }

    public String run(int id, String ended) {
        return "{'id':" + id + ",'run_attempt':" + attempt + "," + state(ended) + ",'head_sha':'" + commit
                + "','html_url':'https://example.org/o/r/actions/runs/" + id + "','created_at':'2026-11-03T23:30:00Z'}";
    }

    private static String job(int id, String name, String ended) {
        return "{'id':" + id + ",'name':'" + name + "'," + state(ended) + ",'html_url':'https://example.org/job/" + id
                + "','steps':[{'name':'Launch'," + state(ended) + "}]}";
    }

    private static String state(String ended) {
        return ended.isEmpty()
                ? "'status':'in_progress','conclusion':null"
                : "'status':'completed','conclusion':'" + ended + "'";
    }

    private static String pull() {
        return "{'number':7,'html_url':'https://example.org/o/r/pull/7'}";
    }

    private void start(String ref) {
        commit = clone.remote("rev-parse", ref);
    }

    private void get(String route, Supplier<String> body) {
        server.on(route, exchange -> LoopbackServer.json(200, body.get()).handle(exchange));
    }

    private void post(String route, int status, String answer, Consumer<JsonNode> effect) {
        server.on(route, exchange -> {
            if (exchange.getRequestMethod().equals("GET")) {
                LoopbackServer.json(200, branch.isEmpty() ? "[]" : "[" + pull() + "]")
                        .handle(exchange);
                return;
            }
            JsonNode body = new ObjectMapper().readTree(exchange.getRequestBody());
            posts.add(new Post(route, body));
            effect.accept(body);
            answers.getOrDefault(route.replaceFirst(".*/", ""), LoopbackServer.json(status, answer))
                    .handle(exchange);
        });
    }

    @Override
    public void close() {
        server.close();
    }
}
