package org.sweepscope.model.core.http;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.sweepscope.model.core.Progress;

/**
 * Sends requests, and follows redirects itself so that credentials stay with the origin they were meant for. Only a GET
 * is ever repeated: anything else may have taken effect although it seemed to fail.
 */
public final class Http {
    private static final int MAX_REDIRECTS = 5;
    private static final int MAX_TRIES = 3;
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(65);
    private static final Duration BACK_OFF = Duration.ofMillis(500);
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
    private static final Set<Integer> PASSING_FAULTS = Set.of(500, 502, 503, 504);

    private final HttpClient client = HttpClient.newBuilder()
            .followRedirects(HttpClient.Redirect.NEVER)
            .version(HttpClient.Version.HTTP_1_1)
            .build();
    private final Duration patience;

    /** {@code patience} is the longest silence that a server is allowed, before its answer or within it. */
    public Http(Duration patience) {
        this.patience = patience;
    }

    /**
     * Gets {@code address}, waiting out short rate limits and passing faults of the server.
     *
     * @param headers sent to the origin of {@code address}, and to no other
     * @param what names the thing in progress and error messages
     * @throws RemoteException if no whole answer comes, or a rate limit lasts
     */
    public Response get(URI address, Map<String, String> headers, String what, Progress progress) {
        for (int tries = 1; ; tries++) {
            Response response = follow(address, headers, what, progress);
            Optional<Duration> limit = RateLimit.of(response, Instant.now());
            if (limit.isPresent()) {
                if (tries == MAX_TRIES || limit.get().compareTo(LONGEST_WAIT) > 0) {
                    throw RateLimit.refusal(response, limit.get());
                }
                pause(limit.get(), "Waiting for the rate limit of " + response.origin(), progress);
            } else if (PASSING_FAULTS.contains(response.status()) && tries < MAX_TRIES) {
                pause(BACK_OFF.multipliedBy(tries), "Asking " + response.origin() + " again", progress);
            } else {
                return response;
            }
        }
    }

    /** Sends {@code body} once, and follows no redirect. */
    public Response send(
            String method, URI address, Map<String, String> headers, String body, String what, Progress progress) {
        HttpRequest request = request(address, headers)
                .method(method, HttpRequest.BodyPublishers.ofString(body, StandardCharsets.UTF_8))
                .build();
        return new Exchange(request).run(client, patience, what, progress);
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
