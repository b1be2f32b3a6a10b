package org.sweepscope.views.explore;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.signs.Readably;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.shared.Ui;

/** The numbers that say most about a point: its latencies and its cache. */
final class PointFigures {
    private static final List<Map.Entry<String, String>> LATENCIES = List.of(
            Map.entry("ttft", "TTFT"),
            Map.entry("itl", "ITL"),
            Map.entry("tpot", "TPOT"),
            Map.entry("e2el", "End to end"));
    private static final List<Map.Entry<String, String>> CACHE = List.of(
            Map.entry("gpu_kv_cache_usage_pct", "KV cache used, at most"),
            Map.entry("server_gpu_cache_hit_rate", "Hits on the GPU"),
            Map.entry("server_cpu_cache_hit_rate", "Hits in the offload tier"),
            Map.entry("theoretical_cache_hit_rate", "Hits that the traces allow"));
    /** The inspector has room for three columns: the first that the point has of each list. */
    private static final List<List<String>> COLUMNS =
            List.of(List.of("median", "mean"), List.of("p90", "p75"), List.of("p99", "p95"));

    private PointFigures() {}

    /** Empty for a point without latencies. */
    static Optional<Node> latencies(Point point) {
        List<String> statistics = COLUMNS.stream()
                .flatMap(choices -> choices.stream()
                        .filter(statistic -> LATENCIES.stream()
                                .anyMatch(latency -> text(point, statistic + "_" + latency.getKey())
                                        .isPresent()))
                        .limit(1))
                .toList();
        GridPane table = Ui.id("latency-table", Ui.styled(new GridPane(8, 3), "value-line"));
        addRow(table, "", statistics.stream().map(statistic -> Ui.label(statistic, "muted")));
        for (Map.Entry<String, String> latency : LATENCIES) {
            List<Optional<String>> values = statistics.stream()
                    .map(statistic -> text(point, statistic + "_" + latency.getKey()))
                    .toList();
            if (values.stream().anyMatch(Optional::isPresent)) {
                addRow(table, latency.getValue(), values.stream().map(value -> Ui.label(value.orElse("–"))));
            }
        }
        return statistics.isEmpty() ? Optional.empty() : Optional.of(table);
    }

    private static void addRow(GridPane table, String name, Stream<Label> values) {
        Node[] cells = Stream.concat(Stream.of(Ui.label(name, "muted")), values)
                .map(Ui::rigid)
                .toArray(Node[]::new);
        for (int i = 1; i < cells.length; i++) {
            GridPane.setHalignment(cells[i], HPos.RIGHT);
            GridPane.setHgrow(cells[i], Priority.ALWAYS);
        }
        table.addRow(table.getRowCount(), cells);
    }

    static List<Node> cache(Point point) {
        return CACHE.stream()
                .flatMap(figure -> text(point, figure.getKey()).stream()
                        .<Node>map(value -> PointText.line(figure.getValue(), value)))
                .toList();
    }

    private static Optional<String> text(Point point, String id) {
        Metric metric = Metrics.byId(id);
        return metric.of(point).stream()
                .mapToObj(value -> Readably.value(metric, value))
                .findFirst();
    }
}
