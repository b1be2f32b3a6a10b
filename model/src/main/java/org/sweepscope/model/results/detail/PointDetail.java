package org.sweepscope.model.results.detail;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * All that is stored of one point beyond its row. Times are in seconds from the start of the measured window, so
 * start-up and warm-up come before 0.
 *
 * @param measuredSeconds the length of that window; empty where the files do not tell, and then 0 is their own start
 * @param serverSettings from the server's command or log, by argument
 */
public record PointDetail(
        Optional<RequestSummary> requests,
        List<TimeSeries> series,
        List<ServerLog> logs,
        OptionalDouble measuredSeconds,
        Map<String, String> serverSettings) {
    public static final PointDetail NONE =
            new PointDetail(Optional.empty(), List.of(), List.of(), OptionalDouble.empty(), Map.of());
}
