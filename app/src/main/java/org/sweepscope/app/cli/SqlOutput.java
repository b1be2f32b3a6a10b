package org.sweepscope.app.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.sql.Cells;
import org.sweepscope.model.analysis.sql.QueryResult;
import org.sweepscope.model.analysis.sql.RowSink;
import org.sweepscope.model.core.io.Json;

/** Prints a query's result.  CSV and JSON are printed row by row. */
interface SqlOutput extends RowSink {
    default void finish() {}

    record Csv(PrintWriter out) implements SqlOutput {
        @Override
        public void columns(List<String> names) {
            out.print(Cells.line(names, ',') + "\n");
        }

        @Override
        public void row(List<@Nullable Object> values) {
            out.print(Cells.line(values, ',') + "\n");
        }
    }

    /** An array with one object per row. */
    final class JsonArray implements SqlOutput {
        private final ObjectWriter json = Json.mapper().writer().with(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN);
        private final PrintWriter out;
        private List<String> columns = List.of();
        private boolean started;

        JsonArray(PrintWriter out) {
            this.out = out;
        }

        @Override
        public void columns(List<String> names) {
            columns = names;
        }

        @Override
        public void row(List<@Nullable Object> values) {
            Map<String, @Nullable Object> row = new LinkedHashMap<>();
            for (int i = 0; i < columns.size(); i++) {
                row.put(columns.get(i), values.get(i));
            }
            try {
                out.print((started ? ",\n " : "[") + json.writeValueAsString(row));
            } catch (JsonProcessingException e) {
                throw new UncheckedIOException(e);
            }
            started = true;
        }

        @Override
        public void finish() {
            out.println(started ? "]" : "[]");
        }
    }

    final class Aligned implements SqlOutput {
        private final QueryResult result = new QueryResult();
        private final PrintWriter out;

        Aligned(PrintWriter out) {
            this.out = out;
        }

        @Override
        public void columns(List<String> names) {
            result.columns(names);
        }

        @Override
        public void row(List<@Nullable Object> values) {
            result.row(values);
        }

        @Override
        public void finish() {
            List<List<String>> lines = new ArrayList<>(List.of(result.columns()));
            result.rows()
                    .forEach(row -> lines.add(row.stream().map(Cells::shown).toList()));
            String pattern = IntStream.range(0, result.columns().size())
                    .mapToObj(column -> (result.numeric(column) ? "%" : "%-")
                            + lines.stream()
                                    .mapToInt(line -> line.get(column).length())
                                    .reduce(1, Math::max) + "s")
                    .collect(Collectors.joining("  "));
            lines.forEach(line -> out.println(
                    String.format(Locale.ROOT, pattern, line.toArray()).stripTrailing()));
        }
    }
}
