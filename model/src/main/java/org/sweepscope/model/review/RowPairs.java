package org.sweepscope.model.review;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.change.Pairs;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlMap;

/** Finds each row's earlier self, though rows were inserted, reordered or edited. */
@Internal
public final class RowPairs {
    private RowPairs() {}

    static Pairs<Row> of(Workspace base, Workspace head) {
        Function<Row, @Nullable Object> baseRecipe = row -> recipe(base, row);
        Function<Row, @Nullable Object> headRecipe = row -> recipe(head, row);
        return new Pairs<>(base.rows(), head.rows())
                .by(row -> key(row, row.node().plain()))
                .by(row -> key(row, withoutConcurrencies(row)))
                .by(
                        row -> key(row, baseRecipe.apply(row), deployment(row)),
                        row -> key(row, headRecipe.apply(row), deployment(row)))
                .by(
                        row -> key(row, baseRecipe.apply(row), row.readableConcurrencies()),
                        row -> key(row, headRecipe.apply(row), row.readableConcurrencies()))
                .by(row -> key(row, deployment(row), row.readableConcurrencies()))
                .by(
                        row -> key(row, row.entry().multinode() ? baseRecipe.apply(row) : null),
                        row -> key(row, row.entry().multinode() ? headRecipe.apply(row) : null))
                .by(row -> key(row, deployment(row)))
                .by(row -> key(row, row.id().label(), row.readableConcurrencies()));
    }

    /** Null, and so no match, when a part is unknown. */
    private static @Nullable Object key(Row row, @Nullable Object... parts) {
        return Arrays.asList(parts).contains(null)
                ? null
                : List.of(row.entry().key(), workload(row), Arrays.asList(parts));
    }

    private static @Nullable Object withoutConcurrencies(Row row) {
        if (!(row.node() instanceof YamlMap map)) {
            return null;
        }
        Map<String, @Nullable Object> fields = map.plain();
        MasterField.CONCURRENCY.forEach(fields::remove);
        return fields;
    }

    /** The file name and selector of the row's recipe; null for a row that a script launches. */
    static @Nullable String recipe(Workspace workspace, Row row) {
        return workspace
                .reference(row, false)
                .map(reference -> SlashPaths.name(reference.written()) + ":" + reference.selector())
                .orElse(null);
    }

    public static String workload(Row row) {
        return row.group().workload().map(Workload::id).orElse(row.scenario().key());
    }

    /** What tells the points of one row from those of another in published results. */
    public static String deployment(Row row) {
        String offload = row.offloadBackend().text();
        return row.topology().map(Topology::layout).orElse("row " + (row.index() + 1))
                + (row.speculates() ? ", " + row.publishedSpec() : "")
                + (offload.isEmpty() ? "" : ", " + offload);
    }
}
