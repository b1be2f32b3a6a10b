package org.sweepscope.model.results.tables;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.VersionedFile;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.files.UnusableRowException;
import org.sweepscope.model.results.points.MetricName;

/**
 * A table's row with its mapping. The database stores both, so that the point can be derived again with no mapping file.
 *
 * @param confirmed whether the user gave the mapping, and it is not only what the headers say
 */
public record MappedRow(JsonRow cells, TableMapping mapping, boolean confirmed) {
    private static final Pattern NUMBER = Pattern.compile("\\d+(?:\\.\\d+)?");
    private static final String SYNTHETIC = "synthetic";

    /** The rows of a table come one after another, and share their mapping. */
    private static volatile Map.@Nullable Entry<JsonNode, TableMapping> lastMapping;

    public static boolean isOne(JsonRow row) {
        return VersionedFile.MAPPED_ROW.opens(row.json());
    }

    public static MappedRow of(JsonRow row) {
        try {
            return new MappedRow(row.child("cells"), mappingOf(row.json().path("columns")), row.flag("confirmed"));
        } catch (SweepscopeException e) {
            throw new UnusableRowException(String.valueOf(e.getMessage()));
        }
    }

    private static TableMapping mappingOf(JsonNode columns) {
        Map.Entry<JsonNode, TableMapping> known = lastMapping;
        if (known == null || !known.getKey().equals(columns)) {
            known = Map.entry(columns, TableMapping.of(columns));
            lastMapping = known;
        }
        return known.getValue();
    }

    JsonRow row() {
        ObjectNode json = VersionedFile.MAPPED_ROW.newRoot().put("confirmed", confirmed);
        json.set("cells", cells.json());
        json.set("columns", mapping.json());
        if (cells.has(SYNTHETIC)) {
            json.set(SYNTHETIC, cells.json().path(SYNTHETIC));
        }
        return new JsonRow(json);
    }

    /** The cells with this target that are not blank. */
    public List<String> texts(String target) {
        return mapping.headers(meaning -> meaning.target().equals(target)).stream()
                .map(header -> cells.text(header))
                .filter(text -> !text.isEmpty())
                .toList();
    }

    /** By flat names, with latencies in seconds. */
    public Map<String, Double> metrics() {
        Map<String, Double> metrics = new HashMap<>();
        mapping.columns().forEach((header, meaning) -> {
            double value = meaning.isUsed() && meaning.isMetric()
                    ? bare(header, meaning).cell(header)
                    : Double.NaN;
            if (Double.isFinite(value)) {
                metrics.put(meaning.metric(), meaning.stored(value));
            }
        });
        return metrics;
    }

    /** The cell without the unit of its column, which people also type after each number. */
    private JsonRow bare(String header, ColumnMeaning meaning) {
        String text = cells.text(header);
        String number = text.substring(
                        0, Math.max(0, text.length() - meaning.unit().length()))
                .strip();
        return text.endsWith(meaning.unit()) && NUMBER.matcher(number).matches()
                ? new JsonRow(JsonNodeFactory.instance.objectNode().put(header, number))
                : cells;
    }

    /** One cell as it is understood, such as "30 ms" for 0.03 seconds. */
    public String shown(String header) {
        ColumnMeaning meaning = mapping.columns().getOrDefault(header, ColumnMeaning.IGNORED);
        double value = bare(header, meaning).number(header);
        if (!meaning.isUsed() || !meaning.isMetric() || cells.text(header).isEmpty()) {
            return meaning.isUsed() ? cells.text(header) : "";
        }
        if (!Double.isFinite(value)) {
            return "not a number";
        }
        int scale = MetricName.of(meaning.metric()).scale();
        return String.format(Locale.ROOT, "%,.2f %s", meaning.stored(value) * scale, scale > 1 ? "ms" : meaning.unit());
    }
}
