package org.sweepscope.model.results.shapes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.results.files.JsonRow;

/** Collects a row's numbers under upstream's flat names, known or not. */
final class FlatMetrics {
    private static final Pattern STATISTIC = Pattern.compile("mean|median|std|min|max|p\\d[\\d.]*");
    /** Numbers that describe the deployment or the row, and measure nothing. */
    private static final Set<String> NOT_METRICS = Stream.concat(
                    Stream.of("tp", "ep", "pp", "dcp_size", "pcp_size", "num_workers", "dp_attention")
                            .flatMap(key -> Stream.of(key, "prefill_" + key, "decode_" + key)),
                    Stream.of(
                            "id",
                            "isl",
                            "osl",
                            "conc",
                            "users",
                            "num_gpus",
                            "num_prefill_gpu",
                            "num_decode_gpu",
                            "num_aggregate_gpu",
                            "disagg",
                            "is_multinode",
                            "synthetic"))
            .collect(Collectors.toUnmodifiableSet());

    /** Names whose text may look like a number, and is none. */
    private static final Pattern IDENTIFIER = Pattern.compile(
            "(?i)(?:.*_)?(?:version|id|date|name|sha|hash|commit|fingerprint|image|tag|label|model|prefix|hw)");

    private FlatMetrics() {}

    static Map<String, Double> of(JsonRow row) {
        Map<String, Double> metrics = new HashMap<>(row.json().size() * 2);
        boolean quoted = quotesNumbers(row);
        for (Map.Entry<String, JsonNode> field : row.json().properties()) {
            String name = field.getKey();
            if (!NOT_METRICS.contains(name)) {
                boolean unquote = quoted
                        && (name.endsWith("schema_version")
                                || !IDENTIFIER.matcher(name).matches());
                put(metrics, name, unquote ? DoubleNode.valueOf(JsonRow.number(field.getValue())) : field.getValue());
            }
        }
        return metrics;
    }

    /** A producer that writes its latencies as text writes its other numbers so too. */
    private static boolean quotesNumbers(JsonRow row) {
        for (Map.Entry<String, JsonNode> field : row.json().properties()) {
            if (field.getValue().isTextual()
                    && namesMetric(field.getKey())
                    && Double.isFinite(JsonRow.number(field.getValue()))) {
                return true;
            }
        }
        return false;
    }

    /** Leaves out whatever is no finite number. Text counts only under a metric's name: "1.2" may be a version. */
    static void put(Map<String, Double> metrics, String name, JsonNode value) {
        if (!value.isNumber() && !(value.isTextual() && namesMetric(name))) {
            return;
        }
        double number = JsonRow.number(value);
        if (Double.isFinite(number)) {
            String flat = name.startsWith("p50_") ? "median" + name.substring("p50".length()) : name;
            metrics.put(flat.endsWith("_ttlt") ? flat.replace("_ttlt", "_e2el") : flat, number);
        }
    }

    static boolean isStatistic(String word) {
        return STATISTIC.matcher(word).matches();
    }

    private static boolean namesMetric(String name) {
        return name.contains("tput_") || isStatistic(name.substring(0, Math.max(0, name.indexOf('_'))));
    }
}
