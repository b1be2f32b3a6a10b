package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.results.points.MetricName;

/** The table {@code metric_places}: the names of the metrics that have no column, in the lists in which points have them. */
final class MetricPlaces {
    static final String TABLE = """
            store.metric_places (
                metric_set INTEGER, place INTEGER, metric VARCHAR, meaningful BOOLEAN,
                unit VARCHAR, scale INTEGER, positive BOOLEAN, power BOOLEAN)""";

    private final Connection connection;
    private final Map<List<String>, Integer> ids = new HashMap<>(Map.of(List.of(), 0));

    /** For writing. */
    MetricPlaces(Connection connection) throws SQLException {
        this.connection = connection;
        read(connection).forEach((id, names) -> ids.put(names, id));
    }

    /** By the id of the set. The empty one is not among them. */
    static Map<Integer, List<String>> read(Connection connection) throws SQLException {
        Map<Integer, List<String>> sets = new HashMap<>();
        Sql.forEach(
                connection,
                "SELECT metric_set, metric FROM store.metric_places ORDER BY metric_set, place",
                row -> sets.computeIfAbsent(row.getInt(1), id -> new ArrayList<>())
                        .add(row.getString(2)));
        return sets;
    }

    int idOf(List<String> names) throws SQLException {
        Integer known = ids.get(names);
        if (known != null) {
            return known;
        }
        int id = ids.size();
        ids.put(names, id);
        try (TableAppender rows = TableAppender.of(connection, "metric_places")) {
            for (int place = 1; place <= names.size(); place++) {
                MetricName name = MetricName.of(names.get(place - 1));
                rows.add(
                        id,
                        place,
                        name.id(),
                        name.meaningful(),
                        name.unit(),
                        name.scale(),
                        name.positive(),
                        name.measuredPower());
            }
        }
        return id;
    }
}
