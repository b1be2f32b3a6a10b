package org.sweepscope.model.results.detail;

import static org.sweepscope.model.results.detail.EngineLines.number;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.sweepscope.model.results.detail.TimeSeries.Quantity;

/**
 * SGLang's "Prefill batch" and "Decode batch" lines. The load is that of the decode lines, because a prefill line counts
 * requests that have only just arrived as queued. Prefill lines stand in where a rank does not get to decode.
 */
final class SglangLines implements EngineLines {
    private static final double LONG_PREFILL_SECONDS = 10;

    private static final Pattern RANK = Pattern.compile(" DP\\d+");
    /** Each stage of a pipeline and each rank of context parallelism reports the same requests. */
    private static final Pattern REPEATING_RANK = Pattern.compile(" (?:PP|ATTN_CP)[1-9]\\d*[ \\]]");
    /** Only a worker that does nothing but prefill has these queues. */
    private static final Pattern PREFILL_WORKER = Pattern.compile("#(?:inflight|transferring|unbootstrapped)-req");

    private static final Pattern DP_SIZE = Pattern.compile("\\bdp_size=(\\d+)");
    private static final Pattern RUNNING = Pattern.compile("#running-req: (\\d+)");
    private static final Pattern QUEUED = Pattern.compile("#queue-req: (\\d+)");
    private static final Pattern WITHOUT_ROOM = Pattern.compile("#prealloc-req: (\\d+)");
    private static final Pattern NEW_REQUESTS = Pattern.compile("#new-seq: (\\d+)");
    private static final Pattern NEW_TOKENS = Pattern.compile("#new-token: (\\d+),");
    private static final Pattern CACHED_TOKENS = Pattern.compile("#cached-token: (\\d+),");
    /** Hybrid models have several pools, and the fullest is the limit. */
    private static final Pattern USAGE = Pattern.compile("(?:token|mamba) usage: (\\d+\\.\\d\\d)");

    private final Gauges decoding = new Gauges();
    private final Gauges prefillWorkers = new Gauges();
    private final HitRate hitRate = new HitRate();
    private final Map<String, Double> prefillingSince = new HashMap<>();
    private boolean severalRanks;
    private boolean ranksNamed;

    @Override
    public boolean take(String line, double seconds) {
        severalRanks |= line.contains("ServerArgs(") && number(DP_SIZE, line) > 1;
        boolean decode = line.contains("Decode batch");
        if ((!decode && !line.contains("Prefill batch"))
                || REPEATING_RANK.matcher(line).find()) {
            return false;
        }
        String rank = EngineLines.text(RANK, line);
        ranksNamed |= !rank.isEmpty();
        if (decode) {
            prefillingSince.remove(rank);
            double withoutRoom = number(WITHOUT_ROOM, line);
            addLoad(decoding, line, seconds, rank, 0, Double.isNaN(withoutRoom) ? 0 : withoutRoom);
            return true;
        }
        boolean worker = PREFILL_WORKER.matcher(line).find();
        Gauges gauges = worker ? prefillWorkers : decoding;
        if (worker || seconds - prefillingSince.computeIfAbsent(rank, any -> seconds) >= LONG_PREFILL_SECONDS) {
            addLoad(gauges, line, seconds, rank, number(NEW_REQUESTS, line), 0);
        }
        double cached = number(CACHED_TOKENS, line);
        gauges.add(
                Quantity.CACHE_HIT_RATE,
                seconds,
                "",
                hitRate.after(seconds, cached, cached + number(NEW_TOKENS, line)));
        return true;
    }

    private static void addLoad(
            Gauges gauges, String line, double seconds, String rank, double alsoRunning, double alsoWaiting) {
        gauges.add(Quantity.RUNNING, seconds, rank, number(RUNNING, line) + alsoRunning);
        gauges.add(Quantity.WAITING, seconds, rank, number(QUEUED, line) + alsoWaiting);
        USAGE.matcher(line)
                .results()
                .mapToDouble(usage -> Double.parseDouble(usage.group(1)))
                .max()
                .ifPresent(usage -> gauges.add(Quantity.KV_CACHE_USAGE, seconds, rank, usage));
    }

    @Override
    public List<TimeSeries> series(String file) {
        // Dynamo's logger drops the rank, so the lines cannot be added up.
        String source = severalRanks && !ranksNamed ? file + " (per DP rank)" : file;
        if (decoding.isEmpty() || prefillWorkers.isEmpty()) {
            return (decoding.isEmpty() ? prefillWorkers : decoding).series(source);
        }
        List<TimeSeries> both = new ArrayList<>(prefillWorkers.series(source + " (prefill)"));
        both.addAll(decoding.series(source + " (decode)"));
        return both;
    }
}
