package org.sweepscope.model.results.tables;

import java.util.List;
import org.sweepscope.model.results.files.JsonRow;

/** A table that no reader knows, with its first rows and the mapping to start from. */
public record UnknownTable(String source, List<JsonRow> firstRows, TableMapping mapping) {
    /** The first values of a column, as they are written. */
    public List<String> examples(String header) {
        return firstRows.stream()
                .map(row -> row.text(header))
                .filter(text -> !text.isEmpty())
                .distinct()
                .limit(3)
                .toList();
    }

    /** The first value of a column as {@code chosen} reads it. */
    public String firstRead(String header, TableMapping chosen) {
        return firstRows.stream()
                .map(row -> new MappedRow(row, chosen, true).shown(header))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }
}
