package org.sweepscope.model.results.shapes;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.tables.ColumnMeaning;
import org.sweepscope.model.results.tables.HeaderWords;

/** Tells the shapes apart. Rows carry no version and file names are unreliable, so each row is tested by its keys. */
public final class RowReaders {
    private static final String NO_POINTS = "no performance points";

    /** The order matters: a row of an earlier shape often passes a later test too. */
    private static final List<RowReader> ALL = List.of(
            new ExportReader(),
            new ApiRowReader(),
            new NestedAgenticReader(),
            new FlatAgenticReader(),
            new MultinodeFixedReader(),
            new SingleNodeFixedReader(),
            new LegacyReader(),
            new RawBenchmarkReader(),
            new AiperfReader(),
            new DashboardCsvReader(),
            new RollupReader(),
            new MappedRowReader());

    private static final Map<String, RowReader> BY_SHAPE =
            ALL.stream().collect(Collectors.toUnmodifiableMap(RowReader::shape, Function.identity()));

    private RowReaders() {}

    public static Optional<RowReader> of(JsonRow row) {
        if (!EvalReader.accepts(row)) {
            for (RowReader reader : ALL) {
                if (reader.accepts(row)) {
                    return Optional.of(reader);
                }
            }
        }
        return Optional.empty();
    }

    public static Optional<RowReader> named(String shape) {
        return Optional.ofNullable(BY_SHAPE.get(shape));
    }

    /** False for a row that is certainly not from someone's own table. */
    public static boolean mayBeTable(JsonRow row) {
        return of(row).map(reader -> isLoose(reader) || reader instanceof DashboardCsvReader)
                .orElseGet(() -> !EvalReader.accepts(row)
                        && !AiperfRecords.isRecord(row)
                        && whyUnread(row).equals(NO_POINTS));
    }

    /** Whether the row only shares a few keys with the shape whose reader takes it. */
    public static boolean misreads(JsonRow row) {
        RowReader reader = of(row).orElseThrow();
        List<ColumnMeaning> metrics = row.json()
                .propertyStream()
                .map(field -> HeaderWords.meaning(field.getKey()))
                .filter(meaning -> meaning.isUsed() && meaning.isMetric())
                .toList();
        return isLoose(reader)
                ? metrics.stream().anyMatch(meaning -> meaning.units().contains("ms"))
                // The dashboard gives every throughput per GPU.
                : metrics.stream().anyMatch(ColumnMeaning::isWholeThroughput);
    }

    /** These shapes are told by two common keys, and never write a latency's unit in its name. */
    private static boolean isLoose(RowReader reader) {
        return reader instanceof LegacyReader
                || reader instanceof SingleNodeFixedReader
                || reader instanceof RollupReader;
    }

    /** Why no reader takes the row. */
    public static String whyUnread(JsonRow row) {
        if (row.has("config_id") && row.has("metrics")) {
            return "a row of a database dump, without configs.json beside it";
        }
        return Companions.ofRow(row).orElse(NO_POINTS);
    }
}
