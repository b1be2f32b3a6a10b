package org.sweepscope.model.results.files;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.StringReader;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.results.Names;

/**
 * The CSV summary of AIPerf and GenAI-Perf, which has a line for each metric: first the distributions, then the single
 * values. The whole file becomes one row in the form of the JSON summary.
 */
final class AiperfCsv {
    private static final Pattern HEADER = Pattern.compile("(?i)\\s*\"?metric\"?([,;\\t])\"?avg\\b");
    private static final Pattern NAME_AND_UNIT = Pattern.compile("(.*?)(?: \\(([^()]*)\\))?");

    /** The metrics whose key in the JSON summary is not their title. */
    private static final Map<String, String> KEYS = Map.of(
            "total_input_sequence_length", "total_isl",
            "total_output_sequence_length", "total_osl",
            "minimum_request_timestamp", "min_request_timestamp");

    private AiperfCsv() {}

    /** Empty if {@code text} is another kind of table. */
    static Optional<JsonRow> summary(String text) throws IOException {
        Matcher header = HEADER.matcher(text);
        if (!header.lookingAt()) {
            return Optional.empty();
        }
        ObjectNode summary = JsonNodeFactory.instance.objectNode().put("aiperf_version", "csv");
        List<String> statistics = List.of();
        for (List<String> cells : lines(text, header.group(1).charAt(0))) {
            if (cells.get(0).equalsIgnoreCase("metric")) {
                statistics = cells.stream()
                        .map(cell -> Names.lower(cell).replace("value", "avg"))
                        .toList();
            } else {
                put(statistics, cells, summary);
            }
        }
        double start = summary.at("/min_request_timestamp/avg").asDouble();
        if (start > 0) {
            summary.put("start_time", Instant.ofEpochSecond(0, (long) start).toString());
        }
        return summary.has("request_latency") ? Optional.of(new JsonRow(summary)) : Optional.empty();
    }

    /** Up to the table of GPU telemetry, whose header has its metric in a later column. */
    private static List<List<String>> lines(String text, char separator) throws IOException {
        List<List<String>> lines = new ArrayList<>();
        try (MappingIterator<String[]> all = CsvFormat.lines(new StringReader(text), separator)) {
            while (all.hasNextValue()) {
                List<String> cells =
                        Stream.of(all.nextValue()).map(String::strip).toList();
                if (cells.indexOf("Metric") > 0 || cells.contains("GPU")) {
                    break;
                }
                if (!cells.isEmpty() && !cells.get(0).isEmpty()) {
                    lines.add(cells);
                }
            }
        }
        // 1,146 is settled by the numbers of the whole file, also by those below it.
        CsvNumbers numbers = new CsvNumbers(separator);
        lines.forEach(numbers::plain);
        return lines.stream().map(numbers::plain).toList();
    }

    private static void put(List<String> statistics, List<String> cells, ObjectNode summary) {
        Matcher title = NAME_AND_UNIT.matcher(Names.lower(cells.get(0)));
        if (!title.matches()) {
            return;
        }
        String key = title.group(1).replaceAll("[^a-z0-9]+", "_");
        ObjectNode measure = summary.putObject(KEYS.getOrDefault(key, key)).put("unit", title.group(2));
        for (int i = 1; i < Math.min(statistics.size(), cells.size()); i++) {
            double value = JsonRow.number(measure.textNode(cells.get(i)));
            if (Double.isFinite(value)) {
                measure.put(statistics.get(i), value);
            }
        }
    }
}
