package org.sweepscope.views.shared;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.points.MetricName;
import org.sweepscope.model.results.tables.ColumnMeaning;
import org.sweepscope.model.results.tables.TableMapping;
import org.sweepscope.model.results.tables.UnknownTable;

/** The question what the columns of a table mean, and the answer so far. */
@Internal
public final class MappingForm {
    private final UnknownTable table;
    private final boolean recalled;
    private final ObjectProperty<TableMapping> mapping;

    /** {@code recalled} says that the table's mapping was saved earlier, and does not come from its headers. */
    public MappingForm(UnknownTable table, boolean recalled) {
        this.table = table;
        this.recalled = recalled;
        mapping = new SimpleObjectProperty<>(table.mapping());
    }

    public UnknownTable table() {
        return table;
    }

    public ObservableValue<TableMapping> mapping() {
        return mapping;
    }

    public ColumnMeaning meaning(String header) {
        return mapping.get().columns().getOrDefault(header, ColumnMeaning.IGNORED);
    }

    public void choose(String header, ColumnMeaning meaning) {
        mapping.set(mapping.get().with(header, meaning));
    }

    public String advice() {
        return (recalled
                        ? "These choices were saved for a table with the same headers."
                        : "The choices are filled in from the headers, and saved for the next table that has the same.")
                + " Labels that no column gives, such as the GPU count, are asked for next.";
    }

    /** Why the table cannot be imported yet. */
    public Optional<String> problem() {
        TableMapping chosen = mapping.get();
        if (!chosen.openColumns().isEmpty()) {
            return Optional.of("Choose what is marked, or ignore the column: " + chosen.openColumns() + ".");
        }
        return chosen.measures() ? chosen.conflict() : Optional.of("Choose at least one throughput or latency.");
    }

    static String title(String target) {
        return switch (target) {
            case "ignore" -> "Ignore";
            case "total_throughput" -> "Total throughput (input and output)";
            case "output_throughput" -> "Output throughput";
            case "input_throughput" -> "Input throughput";
            case "name" -> "Run name, which suggests labels";
            case "conc" -> "Concurrency";
            case "gpu" -> "GPU type";
            case "gpus" -> "GPU count";
            case "isl" -> "Input length";
            case "osl" -> "Output length";
            case "spec" -> "Speculation";
            default -> target.contains("_") ? MetricName.of(target).label() : labelTitle(target);
        };
    }

    private static String labelTitle(String key) {
        return Words.capitalised(Pattern.compile("\\b(?:[tepd]p|[dp]cp|gpu(?=s))")
                .matcher(key.replace('-', ' ').replace("attn", "attention"))
                .replaceAll(word -> word.group().toUpperCase(Locale.ROOT)));
    }

    static String unitTitle(String unit) {
        return switch (unit) {
            case "tok/s" -> "tok/s, all GPUs";
            case "tok/s/gpu" -> "tok/s per GPU";
            case "us" -> "µs";
            default -> unit;
        };
    }
}
