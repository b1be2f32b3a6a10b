package org.sweepscope.model.results.shapes;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.sweepscope.model.results.files.Row;

/** Tells the shapes apart. Rows carry no version and file names are unreliable, so each row is tested by its keys. */
public final class RowReaders {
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
            new RollupReader());

    private static final Map<String, RowReader> BY_SHAPE =
            ALL.stream().collect(Collectors.toUnmodifiableMap(RowReader::shape, Function.identity()));

    private RowReaders() {}

    public static Optional<RowReader> of(Row row) {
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

    /** Why no reader takes the row. */
    public static String whyUnread(Row row) {
        if (row.has("config_id") && row.has("metrics")) {
            return "a row of a database dump, without configs.json beside it";
        }
        return Companions.ofRow(row).orElse("no performance points");
    }
}
