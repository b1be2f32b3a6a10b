package org.sweepscope.model.results.tables;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Names;

/** The meaning of each column of a table, by its header. Headers match in any case. */
public record TableMapping(Map<String, ColumnMeaning> columns) {
    public TableMapping {
        columns = Collections.unmodifiableMap(new LinkedHashMap<>(columns));
    }

    /** What the headers say. Of two columns that say the same, the first is read. */
    public static TableMapping proposedFor(List<String> headers) {
        Map<String, ColumnMeaning> columns = new LinkedHashMap<>();
        Set<String> taken = new HashSet<>();
        for (String header : headers) {
            ColumnMeaning meaning = HeaderWords.meaning(header);
            columns.put(header, !isExclusive(meaning) || taken.add(meaning.metric()) ? meaning : ColumnMeaning.IGNORED);
        }
        return new TableMapping(columns);
    }

    private static boolean isExclusive(ColumnMeaning meaning) {
        return meaning.isUsed() && !meaning.target().equals(ColumnMeaning.NAME);
    }

    public TableMapping with(String header, ColumnMeaning meaning) {
        Map<String, ColumnMeaning> changed = new LinkedHashMap<>(columns);
        changed.put(header, meaning);
        return new TableMapping(changed);
    }

    /** The mapping that leaves the table out. */
    public TableMapping ignoringAll() {
        return new TableMapping(Map.of()).appliedTo(List.copyOf(columns.keySet()));
    }

    /** With exactly these columns. Those that it does not name are ignored. */
    TableMapping appliedTo(List<String> headers) {
        Map<String, ColumnMeaning> byKey = new HashMap<>();
        columns.forEach((header, meaning) -> byKey.put(Names.lower(header), meaning));
        Map<String, ColumnMeaning> applied = new LinkedHashMap<>();
        headers.forEach(header -> applied.put(header, byKey.getOrDefault(Names.lower(header), ColumnMeaning.IGNORED)));
        return new TableMapping(applied);
    }

    public List<String> headers(Predicate<ColumnMeaning> which) {
        return columns.entrySet().stream()
                .filter(column -> which.test(column.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The same for all tables with these headers, in whichever order. */
    List<String> key() {
        return columns.keySet().stream().map(Names::lower).sorted().toList();
    }

    /** The columns that it reads, and that a table with these headers lacks. */
    List<String> missingIn(List<String> headers) {
        Set<String> present = headers.stream().map(Names::lower).collect(Collectors.toSet());
        return headers(ColumnMeaning::isUsed).stream()
                .filter(header -> !present.contains(Names.lower(header)))
                .toList();
    }

    /** Whether it reads a token throughput or a latency. */
    public boolean measures() {
        return columns.values().stream()
                .anyMatch(meaning -> meaning.isUsed()
                        && meaning.isMetric()
                        && !meaning.target().equals("mean_qps"));
    }

    /** Names two columns that are read as the same. */
    public Optional<String> conflict() {
        Map<String, String> seen = new HashMap<>();
        for (Map.Entry<String, ColumnMeaning> column : columns.entrySet()) {
            String other =
                    isExclusive(column.getValue()) ? seen.put(column.getValue().metric(), column.getKey()) : null;
            if (other != null) {
                return Optional.of("The columns '" + other + "' and '" + column.getKey() + "' are both "
                        + column.getValue().target() + ". Ignore one of them.");
            }
        }
        return Optional.empty();
    }

    /** "'TTFT' does not state the unit", for each open column; empty if there is none. */
    public String openColumns() {
        Map<String, List<String>> byLack = new LinkedHashMap<>();
        columns.forEach((header, meaning) -> {
            if (meaning.isOpen()) {
                byLack.computeIfAbsent(meaning.lack(), lack -> new ArrayList<>())
                        .add("'" + header + "'");
            }
        });
        return byLack.entrySet().stream()
                .map(open -> Words.list(open.getValue()) + (open.getValue().size() > 1 ? " do" : " does")
                        + " not state " + open.getKey())
                .collect(Collectors.joining("; "));
    }

    ObjectNode json() {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        columns.forEach((header, meaning) -> json.put(header, meaning.text()));
        return json;
    }

    static TableMapping of(JsonNode json) {
        Map<String, ColumnMeaning> columns = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> column : json.properties()) {
            try {
                columns.put(
                        column.getKey(), ColumnMeaning.parse(column.getValue().asText()));
            } catch (SweepscopeException e) {
                throw new SweepscopeException("In the column '" + column.getKey() + "', " + e.getMessage(), e);
            }
        }
        return new TableMapping(columns);
    }
}
