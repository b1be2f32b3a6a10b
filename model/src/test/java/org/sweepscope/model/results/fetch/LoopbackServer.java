package org.sweepscope.model.results.fetch;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A stand-in for the InferenceX API or for GitHub, on loopback. JSON is written with single quotes. */
public final class LoopbackServer implements AutoCloseable {
    public static final String ACTIONS = "/repos/SemiAnalysisAI/InferenceX/actions";

    /** {@code authorization} is empty where the request had none. */
    public record Request(String target, String authorization) {}

    public final List<Request> requests = new CopyOnWriteArrayList<>();
    private final Map<String, HttpHandler> routes = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final CountDownLatch closed = new CountDownLatch(1);
    private final HttpServer server;

    public LoopbackServer() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            URI target = exchange.getRequestURI();
            requests.add(new Request(
                    target.toString(),
                    Objects.toString(exchange.getRequestHeaders().getFirst("Authorization"), "")));
            try (exchange) {
                routes.getOrDefault(
                                target.toString(),
                                routes.getOrDefault(target.getPath(), json(404, "{'message':'Not Found'}")))
                        .handle(exchange);
            }
        });
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Successive requests get successive answers, and then the last again. */
    public void on(String target, HttpHandler... answers) {
        AtomicInteger asked = new AtomicInteger();
        routes.put(target, exchange -> answers[Math.min(asked.getAndIncrement(), answers.length - 1)].handle(exchange));
    }

    public List<String> targets() {
        return requests.stream().map(Request::target).toList();
    }

    /** Run 42, in its second attempt, with one page of artifacts. */
    public void run(String... artifacts) {
        on(ACTIONS + "/runs/42", json(200, attempt(2, "2026-08-04T09:00:00Z")));
        on(ACTIONS + "/runs/42/attempts/2", json(200, attempt(2, "2026-08-04T09:00:00Z")));
        on(ACTIONS + "/runs/42/artifacts", json(200, page(artifacts)));
    }

    /** As {@link #run}, for a run that states its commit. */
    public void runAt(String commit, String... artifacts) {
        on(
                ACTIONS + "/runs/42",
                json(200, attempt(1, "2026-08-04T09:00:00Z").replace("{", "{'head_sha':'" + commit + "',")));
        on(ACTIONS + "/runs/42/artifacts", json(200, page(artifacts)));
    }

    private static String attempt(int number, String started) {
        return "{'id':42,'run_attempt':" + number + ",'status':'completed','conclusion':'success',"
                + "'html_url':'https://example.org/o/r/actions/runs/42','created_at':'2026-08-03T23:30:00Z',"
                + "'run_started_at':'" + started + "'}";
    }

    public static String page(String... artifacts) {
        return "{'total_count':" + artifacts.length + ",'artifacts':[" + String.join(",", artifacts) + "]}";
    }

    /** Serves a zip of the rows as GitHub does, by a redirect to {@code storage}, and gives its entry for the list. */
    public String artifact(int id, String name, int hour, LoopbackServer storage, String... rows) {
        return artifact(id, name, hour, storage, Map.of("agg_bmk.json", array(rows)));
    }

    /** The same for any files, by their names. */
    public String artifact(int id, String name, int hour, LoopbackServer storage, Map<String, String> files) {
        on(
                ACTIONS + "/artifacts/" + id + "/zip",
                bytes(302, new byte[0], "Location", storage.url() + "/blob/" + id + "?sig=signed"));
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(zip)) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        storage.on("/blob/" + id, bytes(200, zip.toByteArray()));
        return String.format(
                Locale.ROOT,
                "{'id':%d,'name':'%s','expired':false,'created_at':'2026-08-04T%02d:00:00Z'}",
                id,
                name,
                hour);
    }

    public static String array(String... rows) {
        return "[" + String.join(",", rows) + "]";
    }

    public static HttpHandler json(int status, String body, String... headers) {
        return bytes(status, body.replace('\'', '"').getBytes(StandardCharsets.UTF_8), headers);
    }

    public static HttpHandler bytes(int status, byte[] body, String... headers) {
        return exchange -> {
            for (int i = 0; i < headers.length; i += 2) {
                exchange.getResponseHeaders().add(headers[i], headers[i + 1]);
            }
            exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
        };
    }

    public static HttpHandler gzip(String body) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(body.getBytes(StandardCharsets.UTF_8));
        }
        return bytes(200, packed.toByteArray(), "Content-Encoding", "gzip");
    }

    /** Sends the headers and the start of a body, and no more. */
    public void stall(HttpExchange exchange) throws IOException {
        exchange.sendResponseHeaders(200, 1000);
        exchange.getResponseBody().write('[');
        exchange.getResponseBody().flush();
        try {
            closed.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        closed.countDown();
        server.stop(0);
        threads.shutdownNow();
    }
}
