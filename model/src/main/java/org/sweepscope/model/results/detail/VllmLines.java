package org.sweepscope.model.results.detail;

import static org.sweepscope.model.results.detail.EngineLines.number;

import java.util.List;
import java.util.regex.Pattern;
import org.sweepscope.model.results.detail.TimeSeries.Quantity;

/** The line that each engine of vLLM writes every ten seconds. V0 says "Pending", and has the hit rate on its own line. */
final class VllmLines implements EngineLines {
    private static final Pattern ENGINE = Pattern.compile("Engine \\d+:");

    private static final Pattern PROCESS = Pattern.compile("pid=\\d+");
    private static final Pattern RUNNING = Pattern.compile("Running: (\\d+) reqs");
    private static final Pattern WAITING = Pattern.compile("(?:Waiting|Pending): (\\d+) reqs");
    private static final Pattern KV_USAGE = Pattern.compile("GPU KV cache usage: (\\d+(?:\\.\\d+)?)%");
    private static final Pattern HITS = Pattern.compile("Prefix cache hit rate: (?:GPU: )?(\\d+(?:\\.\\d+)?)%");

    private final Gauges gauges = new Gauges();

    @Override
    public boolean take(String line, double seconds) {
        if (!line.contains("Running: ") && !line.contains("Prefix cache hit rate: ")) {
            return false;
        }
        String engine = EngineLines.text(PROCESS, line) + EngineLines.text(ENGINE, line);
        gauges.add(Quantity.RUNNING, seconds, engine, number(RUNNING, line));
        gauges.add(Quantity.WAITING, seconds, engine, number(WAITING, line));
        gauges.add(Quantity.KV_CACHE_USAGE, seconds, engine, number(KV_USAGE, line) / 100);
        gauges.add(Quantity.CACHE_HIT_RATE, seconds, engine, number(HITS, line) / 100);
        return true;
    }

    @Override
    public List<TimeSeries> series(String source) {
        return gauges.series(source);
    }
}
