package org.sweepscope.model.explain;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.explain.Explanation.ExplainedPoint;
import org.sweepscope.model.history.ConfigDifferences;
import org.sweepscope.model.history.ConfigDifferences.DifferingSetting;
import org.sweepscope.model.history.ConfigHistory;

/** The settings in which points differ, from their configs, their own labels and their servers' commands. */
final class PointSettings {
    private final List<ExplainedPoint> points;
    private final Map<String, DifferingSetting> byPath = new LinkedHashMap<>();

    private PointSettings(List<ExplainedPoint> points) {
        this.points = points;
    }

    static ConfigDifferences differing(List<ExplainedPoint> points, ConfigHistory history, Progress progress) {
        ConfigDifferences configs =
                history.between(points.stream().map(one -> List.of(one.point())).toList(), progress);
        PointSettings settings = new PointSettings(points);
        configs.settings().forEach(setting -> settings.byPath.put(setting.path(), setting));
        if (points.stream().allMatch(one -> one.point().image() != null)) {
            settings.add("image", one -> Objects.toString(one.point().image()));
        }
        if (points.stream().anyMatch(one -> one.origin().configKey() == null)) {
            settings.addLabels();
        }
        settings.addServers();
        return new ConfigDifferences(List.copyOf(settings.byPath.values()), configs.changes());
    }

    private void addLabels() {
        add("model", one -> one.point().deployment().model());
        add("workload", one -> one.point().workload().id());
        for (Facet facet : Facet.values()) {
            if (facet != Facet.RUN && facet != Facet.TOPOLOGY && facet != Facet.VENDOR) {
                add(facet.id(), one -> facet.of(one.point()));
            }
        }
    }

    /** Against a point whose command is unknown, every argument would seem to differ. */
    private void addServers() {
        if (points.stream().noneMatch(one -> one.detail().serverSettings().isEmpty())) {
            points.stream()
                    .flatMap(one -> one.detail().serverSettings().keySet().stream())
                    .filter(argument -> !argument.equals("port")) // Each job gets a free one.
                    .distinct()
                    .sorted()
                    .forEach(argument -> add(
                            "server." + argument,
                            one -> one.detail().serverSettings().getOrDefault(argument, "")));
        }
    }

    private void add(String path, Function<ExplainedPoint, String> value) {
        List<String> values = points.stream().map(value).toList();
        if (values.stream().distinct().count() > 1) {
            byPath.putIfAbsent(path, new DifferingSetting(path, values));
        }
    }
}
