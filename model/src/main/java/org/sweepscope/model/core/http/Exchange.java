package org.sweepscope.model.core.http;

import java.io.ByteArrayOutputStream;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.Words;

/** One request and its answer. The JDK's time-out ends with the headers, so a body that stalls is watched here. */
final class Exchange {
    private static final long POLL_MILLIS = 50;
    private static final int MAX_BODY = 512 << 20;

    private final HttpRequest request;
    private final Origin origin;
    private final ByteArrayOutputStream body = new ByteArrayOutputStream();
    private volatile long lastHeard = System.nanoTime();

    Exchange(HttpRequest request) {
        this.request = request;
        this.origin = Origin.of(request.uri());
    }

    Response run(HttpClient client, Duration patience, String what, Progress progress) {
        progress.throwIfCancelled();
        CompletableFuture<HttpResponse<Void>> answer = client.sendAsync(request, head -> {
            lastHeard = System.nanoTime();
            return HttpResponse.BodySubscribers.ofByteArrayConsumer(chunk -> {
                lastHeard = System.nanoTime();
                chunk.ifPresent(body::writeBytes);
            });
        });
        try {
            while (true) {
                try {
                    HttpResponse<Void> done = answer.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
                    return new Response(request.uri(), done.statusCode(), done.headers(), body.toByteArray());
                } catch (TimeoutException stillRunning) {
                    watch(patience, what, progress);
                }
            }
        } catch (ExecutionException e) {
            throw explain(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            answer.cancel(true);
        }
    }

    private void watch(Duration patience, String what, Progress progress) {
        progress.throwIfCancelled();
        int size = body.size();
        progress.report(
                -1, "Fetching " + what + (size < 1024 ? "" : " (" + Words.count(size / 1024, "kB", "kB") + ")"));
        if (size > MAX_BODY) {
            throw new RemoteException("The answer of " + origin + " is past the limit of 512 MB.");
        }
        if (System.nanoTime() - lastHeard > patience.toNanos()) {
            throw new RemoteException("Timed out while fetching " + what + ": " + origin + " sent nothing for "
                    + Words.count(patience.toSeconds(), "second") + ". Try again later.");
        }
    }

    private RemoteException explain(@Nullable Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError full) {
                throw full;
            }
            if (cause instanceof SSLException) {
                return new RemoteException("Cannot connect securely to " + origin + ": " + cause.getMessage() + ".");
            }
        }
        return new RemoteException(
                failure instanceof ConnectException
                        ? "Cannot reach " + origin + ". You may be offline, or the base URL may be wrong."
                        : "The connection to " + origin + " broke before the answer was whole. Try again.");
    }
}
