package org.sweepscope.model.runner;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpHandler;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.results.fetch.LoopbackServer;

/**
 * GitHub's routes for starting and following a sweep, over a bare repository. The one pull request has the number 7, and
 * runs have ids from 42 on. As upstream's workflows do, it cancels the sweep of a labelled pull request when its branch
 * moves and starts another, and it runs a fork's sweep only after {@link #approve}.
 */
public final class LoopbackGitHub implements AutoCloseable {
    private static final String ACTIONS = LoopbackServer.ACTIONS;
    private static final String UPSTREAM = "SemiAnalysisAI/InferenceX";
    private static final String REPOSITORY = "/repos/" + UPSTREAM;
    private static final String SWEEP = "run-sweep.yml";
    private static final String DISPATCH = "e2e-tests.yml";
    private static final int FIRST_RUN = 42;

    /** A request to cancel is accepted, but the run goes on for now. */
    public volatile boolean slowToStop;

    public record Post(String route, JsonNode body) {}

    public final LoopbackServer server = new LoopbackServer();
    public final List<Post> posts = new CopyOnWriteArrayList<>();

    /** Replace the usual answer to a POST, by its route's last word. The request takes effect all the same. */
    public final Map<String, HttpHandler> answers = new ConcurrentHashMap<>();

    /** Runs that are listed beside the sweep's. */
    public final List<String> otherRuns = new CopyOnWriteArrayList<>();

    /** How many requests were answered with 304. */
    public final AtomicInteger unchanged = new AtomicInteger();

    /** False while GitHub does not list the newest run yet. */
    public volatile boolean listed = true;

    /** The head of the branch when the newest run was started. */
    public volatile String commit = "";

    /** Of the pull request. */
    public volatile boolean draft;

    public volatile boolean closed;

    private final Clone clone;
    private final List<Run> runs = new CopyOnWriteArrayList<>();
    private final AtomicInteger uploads = new AtomicInteger();
    private volatile String owner = "";
    private volatile String branch = "";
    private volatile String label = "";
    private volatile String sweptHead = "";

    public LoopbackGitHub(Clone clone) {
        this.clone = clone;
        post(ACTIONS + "/workflows/" + DISPATCH + "/dispatches", 204, () -> "", body -> {
            String ref = body.path("ref").asText();
            start(DISPATCH, ref, "e2e Test - " + body.at("/inputs/test-name").asText());
        });
        post(REPOSITORY + "/pulls", 201, this::pull, body -> {
            owner = body.path("head").asText().replaceFirst(":.*", "");
            branch = body.path("head").asText().replaceFirst(".*:", "");
            draft = body.path("draft").asBoolean();
            label = "";
        });
        get(REPOSITORY + "/pulls/7", this::pull);
        post(REPOSITORY + "/issues/7/labels", 200, () -> "[]", body -> {
            label = body.at("/labels/0").asText();
            sweep();
        });
        for (String workflow : List.of(DISPATCH, SWEEP)) {
            String route = ACTIONS + "/workflows/" + workflow + "/runs";
            server.on(route, exchange -> {
                String query = exchange.getRequestURI().getQuery() + "&";
                answer(() -> "{'workflow_runs':["
                                + Stream.concat(
                                                otherRuns.stream(),
                                                runs.stream()
                                                        .filter(run -> run.workflow.equals(workflow)
                                                                && query.contains("branch=" + run.ref + "&")
                                                                && (listed || run.id != newest().id))
                                                        .map(Run::json))
                                        .collect(Collectors.joining(","))
                                + "]}")
                        .handle(exchange);
            });
        }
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

    /** Ends the newest run's attempt, and uploads the rows as one job's artifact. */
    public void finish(String how, String... rows) {
        Run run = newest();
        if (rows.length > 0) {
            int id = uploads.incrementAndGet();
            run.artifacts.add(server.artifact(id, "bmk_" + id, run.attempt, server, rows));
        }
        run.conclusion = how;
    }

    public void beginSecondAttempt() {
        newest().attempt = 2;
        newest().conclusion = "";
    }

    /** Pushes one more commit to the pull request's branch, as its author would. */
    public void push() {
        String next = clone.git("commit-tree", "-p", branch, "-m", "One more change", branch + "^{tree}");
        clone.git("update-ref", "refs/heads/" + branch, next);
        clone.git("push", "-q", clone.bare().toString(), branch);
        noticePush();
    }

    /** A maintainer labels the pull request of a fork. */
    public void approve() {
        label = "full-sweep-fail-fast";
        if (!draft) {
            start(DISPATCH, "main", "e2e Test - External PR #7 @ " + head().substring(0, 12));
        }
    }

    /** Each run as "42 cancelled" or "43 running". */
    public List<String> states() {
        noticePush();
        return runs.stream()
                .map(run -> run.id + " " + (run.conclusion.isEmpty() ? "running" : run.conclusion))
                .toList();
    }

    /** A run of the newest commit, for {@link #otherRuns}. */
    public String run(int id, String ended) {
        Run run = new Run(id, SWEEP, branch, "Run Sweep");
        run.conclusion = ended;
        return run.json();
    }

    private final class Run {
        final int id;
        final String workflow;
        final String ref;
        final String title;
        final String head = commit;
        final Instant created = Instant.now();
        final List<String> artifacts = new CopyOnWriteArrayList<>();
        volatile String conclusion = "";
        volatile int attempt = 1;

        Run(int id, String workflow, String ref, String title) {
            this.id = id;
            this.workflow = workflow;
            this.ref = ref;
            this.title = title;
        }

        String json() {
            return "{'id':" + id + ",'run_attempt':" + attempt + "," + state(conclusion) + ",'head_sha':'" + head
                    + "','display_title':'" + title + "','html_url':'https://example.org/o/r/actions/runs/" + id
                    + "','created_at':'" + created + "'}";
        }

        void serve() {
            String route = ACTIONS + "/runs/" + id;
            int job = 10 * (id - FIRST_RUN);
            get(route, this::json);
            get(route + "/artifacts", () -> LoopbackServer.page(artifacts.toArray(String[]::new)));
            get(
                    route + "/jobs",
                    () -> "{'jobs':[" + job(job + 1, "get-jobs", "success") + ","
                            + job(job + 2, "benchmark", conclusion) + "," + job(job + 3, "evals", "skipped") + "]}");
            server.on(
                    ACTIONS + "/jobs/" + (job + 2) + "/logs",
                    LoopbackServer.bytes(302, new byte[0], "Location", server.url() + "/log"));
            post(route + "/cancel", 202, () -> "{}", body -> {
                if (!slowToStop) {
                    cancel();
                }
            });
            post(route + "/rerun-failed-jobs", 201, () -> "{}", body -> {});
        }

        void cancel() {
            conclusion = conclusion.isEmpty() ? "cancelled" : conclusion;
        }
    }

    private Run newest() {
        return runs.get(runs.size() - 1);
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

    private String pull() {
        return "{'number':7,'html_url':'https://example.org/o/r/pull/7','state':'" + (closed ? "closed" : "open")
                + "','closed_at':" + (closed ? "'" + Instant.now() + "'" : "null") + ",'draft':" + draft
                + ",'updated_at':'" + Instant.now().truncatedTo(ChronoUnit.MINUTES)
                + "','labels':[" + (label.isEmpty() ? "" : "{'name':'" + label + "'}") + "],'head':{'sha':'" + head()
                + "','repo':{'full_name':'" + owner + "/InferenceX'}},'base':{'ref':'main','repo':{'full_name':'"
                + UPSTREAM + "'}}}";
    }

    private String head() {
        return clone.remote("rev-parse", branch);
    }

    private synchronized void noticePush() {
        if (!label.isEmpty() && !closed && !head().equals(sweptHead)) {
            sweep();
        }
    }

    private synchronized void sweep() {
        sweptHead = head();
        if (UPSTREAM.startsWith(owner + "/")) {
            runs.stream().filter(run -> run.ref.equals(branch)).forEach(Run::cancel);
            start(SWEEP, branch, "Run Sweep");
        }
    }

    private synchronized void start(String workflow, String ref, String title) {
        commit = clone.remote("rev-parse", ref);
        Run run = new Run(FIRST_RUN + runs.size(), workflow, ref, title);
        run.serve();
        runs.add(run);
    }

    private void get(String route, Supplier<String> body) {
        server.on(route, answer(body));
    }

    private HttpHandler answer(Supplier<String> body) {
        return exchange -> {
            noticePush();
            String text = body.get();
            String tag = "W/\"" + Integer.toHexString(text.hashCode()) + "\"";
            boolean same = tag.equals(exchange.getRequestHeaders().getFirst("If-None-Match"));
            unchanged.addAndGet(same ? 1 : 0);
            LoopbackServer.json(same ? 304 : 200, same ? "" : text, "ETag", tag).handle(exchange);
        };
    }

    private void post(String route, int status, Supplier<String> answer, Consumer<JsonNode> effect) {
        server.on(route, exchange -> {
            if (exchange.getRequestMethod().equals("GET")) {
                LoopbackServer.json(200, branch.isEmpty() ? "[]" : "[" + pull() + "]")
                        .handle(exchange);
                return;
            }
            JsonNode body = new ObjectMapper().readTree(exchange.getRequestBody());
            posts.add(new Post(route, body));
            effect.accept(body);
            answers.getOrDefault(route.replaceFirst(".*/", ""), LoopbackServer.json(status, answer.get()))
                    .handle(exchange);
        });
    }

    @Override
    public void close() {
        server.close();
    }
}
