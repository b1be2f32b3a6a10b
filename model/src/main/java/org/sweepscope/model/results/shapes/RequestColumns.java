package org.sweepscope.model.results.shapes;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.detail.RequestSummary.TimedRequest;

/** The requests of one run on their way to the store, at about 50 bytes each. Their starts are on any one clock. */
public final class RequestColumns {
    public static final int MAX_REQUESTS = 5_000_000;

    private static final int NUMBERS = 6;
    private static final int BLOCK = 512;
    private static final int MAX_ERROR_CHARS = 300;

    /** Errors may quote their request, and so all differ. */
    private static final int MAX_ERROR_TEXTS = 10_000;

    private record Outcome(boolean warmUp, @Nullable String error) {}

    private final List<double[]> blocks = new ArrayList<>();
    private final List<Outcome> outcomes = new ArrayList<>();
    private final Map<Outcome, Outcome> distinct = new HashMap<>();
    private boolean overflowed;

    void add(TimedRequest request) {
        if (size() == MAX_REQUESTS) {
            overflowed = true;
            return;
        }
        if (size() % BLOCK == 0) {
            blocks.add(new double[BLOCK * NUMBERS]);
        }
        double[] numbers = {
            request.startSeconds(),
            request.ttft(),
            request.itl(),
            request.e2el(),
            request.inputTokens(),
            request.outputTokens()
        };
        System.arraycopy(numbers, 0, blocks.get(size() / BLOCK), size() % BLOCK * NUMBERS, NUMBERS);
        String error = request.error();
        Outcome outcome = new Outcome(
                request.warmUp(), error == null ? null : error.substring(0, Math.min(error.length(), MAX_ERROR_CHARS)));
        if (error != null && distinct.size() >= MAX_ERROR_TEXTS && !distinct.containsKey(outcome)) {
            outcome = new Outcome(request.warmUp(), "a further error");
        }
        outcomes.add(distinct.computeIfAbsent(outcome, first -> first));
    }

    public int size() {
        return outcomes.size();
    }

    /** Whether there were more than {@link #MAX_REQUESTS}, so that these are only a part. */
    public boolean overflowed() {
        return overflowed;
    }

    public TimedRequest get(int index) {
        double[] block = blocks.get(index / BLOCK);
        int at = index % BLOCK * NUMBERS;
        Outcome outcome = outcomes.get(index);
        return new TimedRequest(
                outcome.warmUp(),
                block[at],
                block[at + 1],
                block[at + 2],
                block[at + 3],
                block[at + 4],
                block[at + 5],
                outcome.error());
    }

    /** From the first start to the last end of the measured requests that succeeded, as AIPerf times a run. */
    public MeasuredWindow window() {
        double start = Double.POSITIVE_INFINITY;
        double end = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < size(); i++) {
            TimedRequest request = get(i);
            if (!request.warmUp() && request.error() == null && !Double.isNaN(request.startSeconds())) {
                start = Math.min(start, request.startSeconds());
                end = Math.max(end, request.startSeconds() + (request.e2el() > 0 ? request.e2el() / 1000 : 0));
            }
        }
        return start <= end ? new MeasuredWindow(start, end, 0) : MeasuredWindow.UNKNOWN;
    }

    /** Equal for equal requests. */
    public byte[] digest() {
        MessageDigest digest = DigestUtils.getSha256Digest();
        ByteBuffer bytes = ByteBuffer.allocate(BLOCK * NUMBERS * Double.BYTES);
        for (double[] block : blocks) {
            bytes.asDoubleBuffer().put(block);
            digest.update(bytes.array());
        }
        return digest.digest(String.valueOf(outcomes.hashCode()).getBytes(StandardCharsets.UTF_8));
    }
}
