package org.sweepscope.model.results.shapes;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.files.JsonRow;

/** AgentX artifact rows from July 2026, with metrics in nested objects. They get the names that the API gives them. */
final class NestedAgenticReader extends ArtifactReader {
    /** From a path, joined by underscores, to the flat name. A path that is not listed is its own name. */
    private static final Map<String, String> FLAT_NAMES = Map.ofEntries(
            Map.entry("throughput_per_gpu_total_tput_tps", Throughputs.TOTAL),
            Map.entry("throughput_per_gpu_input_tput_tps", Throughputs.INPUT),
            Map.entry("throughput_per_gpu_output_tput_tps", Throughputs.OUTPUT),
            Map.entry("throughput_total_tokens_per_second", "total_tput_tps"),
            Map.entry("throughput_input_tokens_per_second", "input_tput_tps"),
            Map.entry("throughput_output_tokens_per_second", "output_tput_tps"),
            Map.entry("throughput_duration_seconds", "duration_seconds"),
            Map.entry("tokens_input", "input_tokens"),
            Map.entry("tokens_output_actual", "output_tokens_actual"),
            Map.entry("tokens_output_expected", "output_tokens_expected"),
            Map.entry("cache_theoretical_cache_hit_rate", "theoretical_cache_hit_rate"),
            Map.entry("server_kv_cache_gpu_usage_pct", "gpu_kv_cache_usage_pct"),
            Map.entry("server_kv_cache_cpu_usage_pct", "cpu_kv_cache_usage_pct"),
            Map.entry("server_tokens_prompt_total", "total_prompt_tokens"),
            Map.entry("server_tokens_generation_total", "total_generation_tokens"),
            Map.entry("server_tokens_requests_completed", "total_requests_completed"));

    @Override
    public String shape() {
        return "agentic-nested";
    }

    @Override
    public boolean accepts(JsonRow row) {
        return row.has("request_metrics");
    }

    @Override
    Workload workload(JsonRow row) {
        return Workload.AGENTIC;
    }

    @Override
    Map<String, Double> metrics(JsonRow row) {
        Map<String, Double> metrics = FlatMetrics.of(row);
        flatten(row.json().path("request_metrics"), "", metrics);
        flatten(row.json().path("server_metrics"), "server", metrics);
        Latencies.resolveAgentic(metrics, Latencies.Interactivity.SLOW_TAIL);
        return metrics;
    }

    private static void flatten(JsonNode object, String path, Map<String, Double> metrics) {
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            String key = field.getKey();
            String child = path.isEmpty() ? key : path + "_" + key;
            if (field.getValue().isObject()) {
                flatten(field.getValue(), child, metrics);
            } else if (FlatMetrics.isStatistic(key)) {
                FlatMetrics.put(metrics, key + "_" + flatName(path), field.getValue());
            } else {
                FlatMetrics.put(metrics, flatName(child), field.getValue());
            }
        }
    }

    private static String flatName(String path) {
        if (path.startsWith("latency_")) {
            return path.substring("latency_".length());
        }
        if (path.startsWith("server_cache_")) {
            return "server_" + path.substring("server_cache_".length());
        }
        return FLAT_NAMES.getOrDefault(path, path);
    }
}
