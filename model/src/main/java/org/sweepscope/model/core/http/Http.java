package org.sweepscope.model.core.http;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.sweepscope.model.core.Progress;

/**
 * Sends requests, and follows redirects itself so that credentials stay with the origin they were meant for. Anything
 * but a GET is repeated only when the server has said that it did nothing, as it may have taken effect although it
 * seemed to fail.
 */
public final class Http {
    private static final int MAX_REDIRECTS = 5;
    private static final int MAX_TRIES = 3;
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(65);
    private static final Duration BACK_OFF = Duration.ofMillis(500);
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

    /** After a 302 or a 303, a request may have been carried out. */
    private static final Set<Integer> MOVED = Set.of(301, 307, 308);

    private static final int NOT_MODIFIED = 304;
    private static final Set<Integer> PASSING_FAULTS = Set.of(500, 502, 503, 504);

    private final HttpClient client = HttpClient.newBuilder()
            .followRedirects(HttpClient.Redirect.NEVER)
            .version(HttpClient.Version.HTTP_1_1)
            .build();
    private final Duration patience;
    private final PollMemory memory;

    /** {@code patience} is the longest silence that a server is allowed, before its answer or within it. */
    public Http(Duration patience) {
        this(patience, new PollMemory());
    }

    public Http(Duration patience, PollMemory memory) {
        this.patience = patience;
        this.memory = memory;
    }

    /**
     * Gets {@code address}, waiting out short rate limits and passing faults of the server.
     *
     * @param headers sent to the origin of {@code address}, and to no other
     * @param what names the thing in progress and error messages
     * @throws RemoteException if no whole answer comes, or a rate limit lasts
     */
    public Response get(URI address, Map<String, String> headers, String what, Progress progress) {
        Optional<Response> earlier = memory.answer(address);
        Map<String, String> conditional = new HashMap<>(headers);
        earlier.flatMap(answer -> answer.header("ETag")).ifPresent(tag -> conditional.put("If-None-Match", tag));
        for (int tries = 1; ; tries++) {
            Response response = withinLimit(address, () -> follow(address, conditional, what, progress), progress);
            if (PASSING_FAULTS.contains(response.status()) && tries < MAX_TRIES) {
                pause(BACK_OFF.multipliedBy(tries), "Asking " + response.origin() + " again", progress);
                continue;
            }
            if (response.ok()
                    && response.header("ETag").isPresent()
                    && response.origin().equals(Origin.of(address))) {
                memory.keep(address, response);
            }
            return response.status() == NOT_MODIFIED ? earlier.orElse(response) : response;
        }
    }

    /** Has {@code body} carried out at most once. It follows a redirect within the origin, and waits out a short rate limit. */
    public Response send(
            String method, URI address, Map<String, String> headers, String body, String what, Progress progress) {
        URI target = address;
        for (int hops = 0; ; hops++) {
            HttpRequest request = request(target, headers)
                    .method(method, HttpRequest.BodyPublishers.ofString(body, StandardCharsets.UTF_8))
                    .build();
            Response response =
                    withinLimit(address, () -> new Exchange(request).run(client, patience, what, progress), progress);
            Optional<String> location = response.header("Location");
            if (!MOVED.contains(response.status()) || location.isEmpty() || hops == MAX_REDIRECTS) {
                return response;
            }
            target = resolve(target, location.get());
            if (!Origin.of(target).equals(Origin.of(address))) {
                throw new RemoteException(
                        Origin.of(address) + " redirects the request to " + Origin.of(target)
                                + ", and the token is not sent there. If the server has moved, change the base URL.",
                        response.status());
            }
        }
    }

    /** Asks nothing of a server whose rate limit is known to be used up. */
    private Response withinLimit(URI address, Supplier<Response> exchange, Progress progress) {
        Origin origin = Origin.of(address);
        for (int tries = 0; ; tries++) {
            Duration wait = memory.remainingWait(origin);
            if (tries == MAX_TRIES || wait.compareTo(LONGEST_WAIT) > 0) {
                throw RateLimit.refusal(origin, wait);
            }
            if (!wait.isNegative()) {
                pause(wait, "Waiting for the rate limit of " + origin, progress);
            }
            Response response = exchange.get();
            Optional<Duration> limit = RateLimit.of(response, Instant.now());
            limit.or(() -> RateLimit.usedUp(response, Instant.now()))
                    .ifPresent(length -> memory.stayAway(origin, length));
            if (limit.isEmpty()) {
                return response;
            }
        }
    }

    private Response follow(URI first, Map<String, String> headers, String what, Progress progress) {
        URI address = first;
        boolean trusted = true;
        for (int hops = 0; hops <= MAX_REDIRECTS; hops++) {
            trusted &= Origin.of(address).equals(Origin.of(first));
            HttpRequest request = request(address, trusted ? headers : Map.of()).build();
            Response response = new Exchange(request).run(client, patience, what, progress);
            Optional<String> location = response.header("Location");
            if (!REDIRECTS.contains(response.status()) || location.isEmpty()) {
                return response;
            }
            address = resolve(address, location.get());
        }
        throw new RemoteException(Origin.of(first) + " redirects more than " + MAX_REDIRECTS + " times.");
    }

    /** Where a link in the answer from {@code base} leads. It must be a web address, and no step down from https. */
    public static URI resolve(URI base, String link) {
        Origin from = Origin.of(base);
        try {
            URI target = base.resolve(new URI(link));
            Origin to = Origin.of(target);
            if (to.isWeb() && (to.scheme().equals("https") || from.scheme().equals("http"))) {
                return target;
            }
        } catch (URISyntaxException e) {
            throw new RemoteException(from + " sent a link that is no address.");
        }
        throw new RemoteException(from + " sent a link that is not an https address.");
    }

    private static HttpRequest.Builder request(URI address, Map<String, String> headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(address)
                .header("User-Agent", "Sweepscope")
                .header("Accept-Encoding", "gzip");
        headers.forEach(request::header);
        return request;
    }

    private static void pause(Duration length, String why, Progress progress) {
        long end = System.nanoTime() + length.toNanos();
        try {
            for (long left = length.toNanos(); left > 0; left = end - System.nanoTime()) {
                progress.report(-1, why + " (" + (Duration.ofNanos(left).toSeconds() + 1) + " s)");
                progress.throwIfCancelled();
                Thread.sleep(50);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }
}
