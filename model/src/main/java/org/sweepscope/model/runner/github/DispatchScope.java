package org.sweepscope.model.runner.github;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Entries;
import org.sweepscope.model.matrix.Generator;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.matrix.MatrixRequest;
import org.sweepscope.model.matrix.RowConcurrency;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.yaml.Source;

/**
 * What to ask of upstream's generator so that it makes exactly the jobs of an order. Its {@code --conc} applies to every
 * row, and exp-names are not unique, so any other choice of jobs needs a master that holds only those.
 *
 * @param editor the workspace that the generator will read
 * @param masters the files that differ from the order's own for that
 */
record DispatchScope(Editor editor, List<String> keys, List<Integer> concurrencies, List<Source> masters) {
    static DispatchScope whole(Order order) {
        return new DispatchScope(order.editor(), order.keys(), order.concurrencies(), List.of());
    }

    /** Throws if no edit of the masters gives exactly the order's jobs. */
    static DispatchScope of(Order order) {
        DispatchScope whole = whole(order);
        List<Job> wanted = order.jobs();
        if (order.skipped().isEmpty() || wanted.isEmpty() || whole.gives(wanted)) {
            return whole;
        }
        Set<String> left = wanted.stream().map(job -> job.row().entry().key()).collect(Collectors.toSet());
        List<String> keys = order.keys().stream().filter(left::contains).toList();
        List<Integer> values = wanted.stream()
                .flatMap(job -> job.concurrencies().stream())
                .distinct()
                .sorted()
                .toList();
        List<Integer> asked = order.concurrencies().isEmpty() ? List.of() : values;
        for (List<Integer> filter : List.of(asked, values)) {
            DispatchScope filtered = new DispatchScope(order.editor(), keys, filter, List.of());
            if (filtered.gives(wanted)) {
                return filtered;
            }
        }
        Editor editor = narrowed(order, keys);
        List<Source> masters = order.entries().stream()
                .map(Entry::file)
                .distinct()
                .map(file -> editor.readable(file).source())
                .filter(master -> !master.text()
                        .equals(order.editor().readable(master.file()).source().text()))
                .toList();
        DispatchScope narrowed = new DispatchScope(editor, keys, asked, masters);
        if (!narrowed.gives(wanted)) {
            throw new SweepscopeException("Their rows share values with other rows through YAML anchors.");
        }
        return narrowed;
    }

    private static Editor narrowed(Order order, List<String> keys) {
        Editor editor = order.editor();
        List<RowId> emptied = new ArrayList<>();
        List<Row> rows = new DispatchScope(editor, keys, List.of(), List.of())
                .jobs(MatrixRequest.Evals.NONE, false).stream()
                        .map(Job::row)
                        .distinct()
                        .toList();
        // In the order of the file, so that a row gets its own list back after an anchor's has been cut.
        for (Row row : order.workspace().rows().stream().filter(rows::contains).toList()) {
            List<Integer> kept = row.concurrencies().stream()
                    .filter(value -> !order.skipped().contains(new RowConcurrency(row.id(), value)))
                    .toList();
            if (kept.isEmpty()) {
                emptied.add(row.id());
            } else if (!kept.equals(editor.row(row.id()).concurrencies())) {
                editor = editor.setConcurrencies(editor.row(row.id()), kept);
            }
        }
        // From the end, as a row is named by its index.
        Collections.reverse(emptied);
        for (RowId row : emptied) {
            editor = Entries.removeRow(editor, row);
        }
        return editor;
    }

    /** With {@code trim}, only the lowest concurrency of each deployment. */
    List<Job> jobs(MatrixRequest.Evals evals, boolean trim) {
        return Generator.generate(
                        editor.workspace(),
                        new MatrixRequest(
                                List.of(), keys, List.of(), List.of(), concurrencies, List.of(), "", evals, trim))
                .jobs();
    }

    private boolean gives(List<Job> wanted) {
        return fields(jobs(MatrixRequest.Evals.NONE, false)).equals(fields(wanted));
    }

    private static List<Map<String, @Nullable Object>> fields(List<Job> jobs) {
        return jobs.stream().map(Job::fields).toList();
    }
}
