package org.sweepscope.model.results.detail;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.sweepscope.model.results.detail.TimeSeries.Quantity;

/**
 * The engines' Prometheus metrics as series. Workers of one role are combined. Where no label gives the role, each endpoint
 * stays apart, because the mean of a full decode worker and an empty prefill worker would hide both.
 */
final class ScrapedMetrics {
    private static final Map<String, Quantity> GAUGES = Map.ofEntries(
            Map.entry("vllm:num_requests_running", Quantity.RUNNING),
            Map.entry("vllm:num_requests_waiting", Quantity.WAITING),
            Map.entry("vllm:kv_cache_usage_perc", Quantity.KV_CACHE_USAGE),
            Map.entry("vllm:gpu_cache_usage_perc", Quantity.KV_CACHE_USAGE),
            Map.entry("sglang:num_running_reqs", Quantity.RUNNING),
            Map.entry("sglang:num_queue_reqs", Quantity.WAITING),
            Map.entry("sglang:token_usage", Quantity.KV_CACHE_USAGE),
            Map.entry("trtllm_num_requests_running", Quantity.RUNNING),
            Map.entry("trtllm_num_requests_waiting", Quantity.WAITING),
            Map.entry("trtllm_kv_cache_utilization", Quantity.KV_CACHE_USAGE),
            Map.entry("trtllm_kv_cache_hit_rate", Quantity.CACHE_HIT_RATE));
    private static final Set<String> HITS = Set.of("vllm:prefix_cache_hits", "sglang:cached_tokens");
    private static final Set<String> LOOKUPS = Set.of("vllm:prefix_cache_queries", "sglang:prompt_tokens");

    private static final class Workers {
        final Gauges gauges = new Gauges();
        final Map<Long, Double> hits = new HashMap<>();
        final SortedMap<Long, Double> lookups = new TreeMap<>();

        List<TimeSeries> series(String source) {
            HitRate rate = new HitRate();
            lookups.forEach((second, tokens) -> gauges.add(
                    Quantity.CACHE_HIT_RATE,
                    second.doubleValue(),
                    "",
                    rate.after(second.doubleValue(), hits.getOrDefault(second, 0.0), tokens)));
            return gauges.series(source);
        }
    }

    private final Map<String, Workers> groups = new TreeMap<>();
    private final Map<String, Double> lastCounts = new HashMap<>();

    static boolean wanted(String name) {
        return GAUGES.containsKey(name) || HITS.contains(name) || LOOKUPS.contains(name);
    }

    /** A slice has a gauge's mean, or what a counter gained. */
    void addSlices(String name, JsonNode series) {
        for (JsonNode slice : series.path("timeslices")) {
            add(
                    name,
                    series.path("endpoint_url").asText(),
                    series.path("labels"),
                    slice.path("start_ns").asDouble(Double.NaN) / 1e9,
                    slice.path(GAUGES.containsKey(name) ? "avg" : "total").asDouble(Double.NaN));
        }
    }

    /** A scrape has a counter's value since the server started. */
    void addScrape(String name, String endpoint, double seconds, JsonNode sample) {
        JsonNode labels = sample.path("labels");
        double value = sample.path("value").asDouble(Double.NaN);
        if (!GAUGES.containsKey(name)) {
            Double before = lastCounts.put(name + endpoint + labels, value);
            value = before == null ? 0 : Math.max(0, value - before);
        }
        add(name, endpoint, labels, seconds, value);
    }

    private void add(String name, String endpoint, JsonNode labels, double seconds, double value) {
        if (!counts(labels) || Double.isNaN(seconds + value)) {
            return;
        }
        String role = labels.path("engine_type")
                .asText(labels.path("dynamo_component").asText(""));
        boolean hasRole = !role.isEmpty() && !role.equals("unified");
        Workers workers = groups.computeIfAbsent(
                hasRole ? role : endpoint.replaceAll("^\\w+://|/metrics$", ""), any -> new Workers());
        Quantity quantity = GAUGES.get(name);
        if (quantity != null) {
            String rank = endpoint + labels.path("engine") + labels.path("dp_rank");
            workers.gauges.add(quantity, seconds, rank, value);
        } else {
            (HITS.contains(name) ? workers.hits : workers.lookups).merge((long) seconds, value, Double::sum);
        }
    }

    /** SGLang repeats its numbers for each pipeline stage and priority, and counts hits in host memory too. */
    private static boolean counts(JsonNode labels) {
        return labels.path("pp_rank").asInt() == 0
                && labels.path("priority").asText("").isEmpty()
                && !labels.path("cache_source").asText("").matches("host|storage.*");
    }

    List<TimeSeries> series(String source) {
        List<TimeSeries> series = new ArrayList<>();
        groups.forEach((group, workers) ->
                series.addAll(workers.series(groups.size() == 1 ? source : source + " (" + group + ")")));
        return series;
    }
}
