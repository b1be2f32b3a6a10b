package org.sweepscope.model.history;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.history.ConfigDifferences.EntryCommit;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.review.GitCommit;
import org.sweepscope.model.review.RowPairs;
import org.sweepscope.model.workspace.Row;

/** What differs between sides that each have a point with an origin. */
final class SideComparison {
    private record Measured(Point point, GitCommit commit, PastEntry entry, Row row) {
        String key() {
            return entry.entry().key();
        }
    }

    private final PastConfigs past;
    private final EntryLog log;
    private final List<List<Measured>> sides;

    SideComparison(PastConfigs past, EntryLog log, List<List<Point>> points, Map<String, ConfigOrigin> origins) {
        this.past = past;
        this.log = log;
        sides = points.stream()
                .map(side -> side.stream()
                        .flatMap(point -> measured(point, origins.get(point.id())).stream())
                        .toList())
                .toList();
    }

    static boolean isKnown(@Nullable ConfigOrigin origin) {
        return origin != null && origin.commit() != null && origin.configKey() != null;
    }

    /** All that can be told when a side has no origin. An image that is unknown is no difference. */
    static ConfigDifferences ofImages(List<List<Point>> sides, Map<String, ConfigOrigin> origins) {
        List<Map<String, String>> images = sides.stream()
                .map(side -> side.stream()
                        .flatMap(point -> Optional.ofNullable(point.image())
                                .or(() -> Optional.ofNullable(origins.get(point.id()))
                                        .map(ConfigOrigin::image))
                                .stream())
                        .collect(Collectors.toMap(image -> PastEntry.IMAGE, image -> image, SettingsTable::either)))
                .toList();
        return images.contains(Map.of())
                ? ConfigDifferences.NONE
                : new ConfigDifferences(new SettingsTable().compare(images).rows(), List.of());
    }

    private Optional<Measured> measured(Point point, @Nullable ConfigOrigin origin) {
        if (origin == null || origin.commit() == null || origin.configKey() == null) {
            return Optional.empty();
        }
        GitCommit commit = past.git().commit(origin.commit());
        return past.entry(commit, origin.configKey())
                .flatMap(entry -> entry.rowOf(point).map(row -> new Measured(point, commit, entry, row)));
    }

    ConfigDifferences differences(Progress progress) {
        SettingsTable table = new SettingsTable()
                .compareJobs(sides.stream().map(SideComparison::byJob).toList());
        // The other rows of two different curves would all differ, and say nothing about these points.
        if (sides.stream()
                        .flatMap(List::stream)
                        .map(own -> curve(own.point()))
                        .distinct()
                        .count()
                == 1) {
            table.compare(sides.stream().map(SideComparison::concurrencies).toList());
        }
        return new ConfigDifferences(table.rows(), changes(progress));
    }

    private static List<Object> curve(Point point) {
        Deployment labels = point.deployment();
        return List.of(
                labels.model(), labels.gpu(), labels.framework(), labels.precision(), labels.spec(), point.workload());
    }

    private static Map<Object, Map<String, String>> byJob(List<Measured> side) {
        Map<Object, Map<String, String>> jobs = new LinkedHashMap<>();
        for (Measured own : side) {
            Point point = own.point();
            jobs.putIfAbsent(
                    List.of(point.deployment(), point.workload(), point.conc()),
                    own.entry().settings(own.row(), conc -> conc == point.conc()));
        }
        return jobs;
    }

    private static Map<String, String> concurrencies(List<Measured> side) {
        Map<String, String> rows = new LinkedHashMap<>();
        side.forEach(own -> rows.putAll(own.entry()
                .concurrencies(row -> RowPairs.workload(row).equals(RowPairs.workload(own.row()))
                        && row.publishedSpec().equals(own.row().publishedSpec()))));
        return rows;
    }

    /** The commits that some side has and the oldest side lacks. */
    private List<EntryCommit> changes(Progress progress) {
        Map<GitCommit, List<GitCommit>> lines = new HashMap<>();
        Map<List<String>, Measured> tips = new LinkedHashMap<>();
        sides.stream().flatMap(List::stream).forEach(own -> {
            lines.computeIfAbsent(own.commit(), past::line);
            tips.putIfAbsent(List.of(own.commit().id(), own.key()), own);
        });
        Map<String, Integer> depths = new HashMap<>();
        lines.values()
                .forEach(line -> line.forEach(commit ->
                        depths.put(commit.id(), Objects.requireNonNullElse(depths.get(commit.parent()), 0) + 1)));
        Set<String> shared = lines.values().stream().min(Comparator.comparingInt(List::size)).orElse(List.of()).stream()
                .map(GitCommit::id)
                .collect(Collectors.toSet());
        Map<String, EntryCommit> changes = new LinkedHashMap<>();
        for (Measured own : tips.values()) {
            log.back(own.commit(), own.key(), commit -> !shared.contains(commit.id()), progress)
                    .forEach(revision -> changes.putIfAbsent(revision.commit().commit(), revision.commit()));
        }
        List<EntryCommit> ordered = new ArrayList<>(changes.values());
        ordered.sort(Comparator.comparing(change -> depths.getOrDefault(change.commit(), 0)));
        return Collections.unmodifiableList(ordered);
    }
}
