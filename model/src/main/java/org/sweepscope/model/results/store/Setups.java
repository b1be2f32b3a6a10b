package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Parallelism;
import org.sweepscope.model.core.Pool;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.points.PointField;
import org.sweepscope.model.results.points.Recency;

/** The table {@code setups}: each deployment with its workload once, since thousands of points share one. */
final class Setups {
    /** An eval score has no workload. */
    record Setup(Deployment deployment, @Nullable Workload workload) {}

    private static final List<PointField<Setup>> FIELDS = Stream.of(
                    Stream.concat(PointField.LABELS.stream(), Stream.of(PointField.VARIANT))
                            .map(field -> field.from(Setup::deployment)),
                    PointField.WORKLOAD.stream().map(field -> field.from(Setup::workload)),
                    PointField.ROLES.stream()
                            .map(field -> field.<Setup>from(
                                    setup -> setup.deployment().topology())))
            .flatMap(Function.identity())
            .toList();

    static final String TABLE = "store.setups (id INTEGER, curve BIGINT, unsplit_gpus INTEGER, "
            + FIELDS.stream()
                    .map(field -> '"' + field.name() + "\" " + field.type())
                    .collect(Collectors.joining(", ")) + ")";

    private final Connection connection;
    private final Map<Setup, Integer> ids = new HashMap<>();
    private final Map<Integer, Setup> added = new LinkedHashMap<>();
    private int lastId;

    /** For writing. */
    Setups(Connection connection) throws SQLException {
        this.connection = connection;
        read(connection, "true").forEach((id, setup) -> {
            ids.put(setup, id);
            lastId = Math.max(lastId, id);
        });
    }

    int idOf(Deployment deployment, @Nullable Workload workload) {
        return ids.computeIfAbsent(new Setup(deployment, workload), setup -> {
            added.put(++lastId, setup);
            return lastId;
        });
    }

    Map<Integer, Setup> byId() {
        return ids.entrySet().stream().collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey));
    }

    /** Writes the setups that are new. */
    void save() throws SQLException {
        try (TableAppender rows = TableAppender.of(connection, "setups")) {
            for (Map.Entry<Integer, Setup> entry : added.entrySet()) {
                Setup setup = entry.getValue();
                List<@Nullable Object> row = new ArrayList<>();
                row.add(entry.getKey());
                row.add(curve(setup));
                row.add(setup.deployment().topology() instanceof Topology.UnknownSplit whole ? whole.gpus() : null);
                FIELDS.forEach(field -> row.add(field.value().apply(setup)));
                rows.add(row.toArray());
            }
        }
        added.clear();
    }

    private static @Nullable Long curve(Setup setup) {
        Workload workload = setup.workload();
        return workload == null
                ? null
                : Sql.key(StoredJson.write(List.of(
                        setup.deployment().model(), workload.id(), Recency.curve(setup.deployment(), workload))));
    }

    /** By id. */
    static Map<Integer, Setup> read(Connection connection, String condition, Object... parameters) throws SQLException {
        Map<Integer, Setup> setups = new HashMap<>();
        Sql.forEach(
                connection,
                "FROM store.setups WHERE " + condition,
                row -> setups.put(row.getInt("id"), new Setup(deployment(row), workload(row))),
                parameters);
        return setups;
    }

    private static Deployment deployment(ResultSet row) throws SQLException {
        return new Deployment(
                row.getString("model"),
                row.getString("gpu"),
                row.getString("framework"),
                row.getString("precision"),
                row.getString("spec"),
                topology(row),
                row.getInt("gpus"),
                row.getString("offload"),
                Objects.toString(row.getString("variant"), ""));
    }

    static @Nullable Workload workload(ResultSet row) throws SQLException {
        if (row.getString("workload") == null) {
            return null;
        }
        return row.getObject("isl") == null
                ? Workload.AGENTIC
                : new Workload.FixedLength(row.getInt("isl"), row.getInt("osl"));
    }

    private static Topology topology(ResultSet row) throws SQLException {
        if (!row.getBoolean("disagg")) {
            return new Topology.Aggregated(pool(row, ""));
        }
        return row.getObject("unsplit_gpus") instanceof Integer gpus
                ? new Topology.UnknownSplit(gpus)
                : new Topology.Disaggregated(pool(row, "prefill_"), pool(row, "decode_"));
    }

    private static Pool pool(ResultSet row, String role) throws SQLException {
        return new Pool(
                row.getInt(role + "workers"),
                new Parallelism(
                        row.getInt(role + "tp"),
                        row.getInt(role + "ep"),
                        row.getBoolean(role + "dp_attention"),
                        row.getInt(role + "pp"),
                        row.getInt(role + "dcp"),
                        row.getInt(role + "pcp")));
    }
}
