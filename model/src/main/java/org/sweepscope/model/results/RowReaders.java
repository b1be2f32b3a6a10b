package org.sweepscope.model.results;

import java.util.List;
import java.util.Optional;

/** Tells the shapes apart. Rows carry no version and file names are unreliable, so each row is tested by its keys. */
final class RowReaders {
    /** The order matters: a row of an earlier shape often passes a later test too. */
    private static final List<RowReader> ALL = List.of(
            new ExportReader(),
            new ApiRowReader(),
            new NestedAgenticReader(),
            new FlatAgenticReader(),
            new MultinodeFixedReader(),
            new SingleNodeFixedReader());

    private RowReaders() {}

    static Optional<RowReader> of(Row row) {
        if (!row.has("task")) {
            for (RowReader reader : ALL) {
                if (reader.accepts(row)) {
                    return Optional.of(reader);
                }
            }
        }
        return Optional.empty();
    }

    static Optional<RowReader> named(String shape) {
        return ALL.stream().filter(reader -> reader.shape().equals(shape)).findFirst();
    }

    /** Why no reader takes the row. */
    static String whyUnread(Row row) {
        if (row.has("task")) {
            return "eval scores, not performance points";
        }
        if (row.has("hw") && row.has(Throughputs.TOTAL)) {
            return "the legacy format without isl and osl, which this version does not read";
        }
        if (row.has("max_concurrency")) {
            return "a raw benchmark client result, which this version does not read";
        }
        if (row.has("aiperf_version") || row.has("input_config") || (row.has("metadata") && row.has("metrics"))) {
            return "an AIPerf export, which this version does not read";
        }
        return "no performance points";
    }
}
