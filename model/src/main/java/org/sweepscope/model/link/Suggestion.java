package org.sweepscope.model.link;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Worker;

/**
 * One concurrency to drop from a row or add to it, or a copy of the row with another P:D ratio.
 *
 * @param position on {@code axes}, and on any others
 * @param hours saved by a drop, spent by the others
 * @param reason a sentence
 */
public record Suggestion(Kind kind, Row row, Estimate position, Axes axes, GpuHours hours, String reason) {
    /** Why the concurrency is named. */
    public enum Kind {
        DOMINATED,
        GAP,
        OPEN_END,
        /** Listed already and never measured, so there is nothing to take. */
        PENDING,
        /** A new row, with the topology and the concurrency of the position. */
        NEW_ROW;

        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public int conc() {
        return position.conc();
    }

    public boolean drops() {
        return kind == Kind.DOMINATED;
    }

    public boolean addsRow() {
        return kind == Kind.NEW_ROW;
    }

    /** For a new row, the values in which it differs from the row that it copies, as YAML by their path in the row. */
    public Map<String, String> newRowFields() {
        Map<String, String> fields = new LinkedHashMap<>();
        if (addsRow() && position.deployment().topology() instanceof Topology.Disaggregated next) {
            fields.put("prefill." + Worker.COUNT, String.valueOf(next.prefill().workers()));
            fields.put("decode." + Worker.COUNT, String.valueOf(next.decode().workers()));
            fields.put(MasterField.CONC_LIST.key(), "[" + conc() + "]");
        }
        return fields;
    }

    /** "Drop 64", "Add 24", "Add 2P1D at 64". */
    public String title() {
        if (addsRow()) {
            return "Add " + position.deployment().topology().family() + " at " + conc();
        }
        return (drops() ? "Drop " : kind == Kind.PENDING ? "To run: " : "Add ") + conc();
    }

    /** "Saves about 32 GPU-hours". */
    public String cost() {
        return (drops() ? "Saves " : "Costs ") + hours.describe();
    }

    /** The concurrencies of each row once the suggestions are taken. None are left where the row can go. */
    public static Map<Row, List<Integer>> outcome(List<Suggestion> suggestions) {
        Map<Row, List<Integer>> lists = new TreeMap<>(Comparator.comparingInt(Row::index));
        suggestions.stream()
                .filter(each -> !each.addsRow())
                .forEach(each -> lists.put(
                        each.row(),
                        each.applyTo(lists.getOrDefault(each.row(), each.row().concurrencies()))));
        return lists;
    }

    /** A new value goes before the first higher one, so the author's order stays. */
    public List<Integer> applyTo(List<Integer> concurrencies) {
        List<Integer> changed = new ArrayList<>(concurrencies);
        if (drops()) {
            changed.removeAll(List.of(conc()));
        } else if (!addsRow() && !changed.contains(conc())) {
            changed.add(
                    (int) changed.stream().takeWhile(value -> value < conc()).count(), conc());
        }
        return List.copyOf(changed);
    }
}
