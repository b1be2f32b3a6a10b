package org.sweepscope.model.history;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sweepscope.model.history.ConfigDifferences.DifferingSetting;
import org.sweepscope.model.workspace.Images;

/** Collects the settings that differ between sides. Where a side's rows differ in several ways, a cell has each value. */
final class SettingsTable {
    private static final String OR = " | ";

    private final Map<String, List<String>> differing = new LinkedHashMap<>();
    private final Set<List<Map<String, String>>> compared = new LinkedHashSet<>();

    static String either(String values, String next) {
        return (OR + values + OR).contains(OR + next + OR) ? values : values + OR + next;
    }

    /** Compares the jobs that all sides have. If they share none, it compares what all jobs of a side have in common. */
    SettingsTable compareJobs(List<Map<Object, Map<String, String>>> sides) {
        List<Object> shared = sides.get(0).keySet().stream()
                .filter(job -> sides.stream().allMatch(side -> side.containsKey(job)))
                .toList();
        shared.forEach(job -> compare(
                sides.stream().map(side -> side.getOrDefault(job, Map.of())).toList()));
        if (shared.isEmpty()) {
            List<Map<String, String>> joined =
                    sides.stream().map(SettingsTable::joined).toList();
            Set<String> varying = sides.stream()
                    .flatMap(
                            side -> new SettingsTable().compare(List.copyOf(side.values())).differing.keySet().stream())
                    .filter(path -> !path.equals(PastEntry.IMAGE))
                    .collect(Collectors.toSet());
            joined.forEach(side -> side.keySet().removeAll(varying));
            compare(joined);
        }
        return this;
    }

    private static Map<String, String> joined(Map<Object, Map<String, String>> jobs) {
        Map<String, String> all = new LinkedHashMap<>();
        jobs.values().forEach(job -> job.forEach((path, value) -> all.merge(path, value, SettingsTable::either)));
        return all;
    }

    SettingsTable compare(List<Map<String, String>> sides) {
        if (!compared.add(sides)) {
            return this;
        }
        sides.stream().flatMap(side -> side.keySet().stream()).distinct().forEach(path -> {
            List<String> written =
                    sides.stream().map(side -> side.getOrDefault(path, "")).toList();
            List<String> values = path.equals(ScriptSettings.OTHER_LINES) ? ownLines(written) : written;
            if (values.stream().anyMatch(value -> !same(path, value, values.get(0)))) {
                differing.merge(
                        path,
                        values,
                        (known, more) -> IntStream.range(0, known.size())
                                .mapToObj(side -> either(known.get(side), more.get(side)))
                                .toList());
            }
        });
        return this;
    }

    private static boolean same(String path, String one, String other) {
        return one.equals(other) || (path.equals(PastEntry.IMAGE) && Images.same(one, other));
    }

    /** Each text without the lines that all have. */
    private static List<String> ownLines(List<String> texts) {
        List<String> shared = new ArrayList<>(texts.get(0).lines().toList());
        texts.forEach(text -> shared.retainAll(text.lines().toList()));
        return texts.stream()
                .map(text -> text.lines().filter(line -> !shared.contains(line)).collect(Collectors.joining("; ")))
                .toList();
    }

    List<DifferingSetting> rows() {
        List<DifferingSetting> rows = new ArrayList<>();
        differing.forEach((path, values) -> rows.add(new DifferingSetting(path, values)));
        return Collections.unmodifiableList(rows);
    }
}
