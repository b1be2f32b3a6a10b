package org.sweepscope.views.runs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Correction;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.OpenFile;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Preview;
import org.sweepscope.model.results.labels.LikeFiles;
import org.sweepscope.views.shared.LabelForm;

/** The questions about labels: before an import, and to correct points afterwards. */
final class LabelForms {
    private static final List<List<String>> KEYS = List.of(
            List.of("model", "gpu", "framework", "precision", "spec", "offload", "workload", "conc"),
            List.of("gpus", "tp", "ep", "dp-attn", "prefill-gpus", "decode-gpus", "prefill-workers", "decode-workers"),
            List.of("run", "date"));
    private static final int MAX_PREVIEWED = 500;

    /** Points that can be corrected together. */
    record Group(String title, List<Point> points) {}

    private LabelForms() {}

    static LabelForm toImport(List<LikeFiles> groups) {
        long files = groups.stream().mapToLong(group -> group.files().size()).sum();
        return new LabelForm(
                "Check the labels of " + Words.count(files, "file")
                        + (groups.size() > 1 ? " in " + groups.size() + " groups" : ""),
                "Grey values come from names and from the server's files. What you type replaces them"
                        + (groups.size() > 1 ? " in the selected group only" : "")
                        + ", but never what a file itself states.",
                "Import",
                KEYS,
                groups.stream().map(LabelForms::scope).toList(),
                true);
    }

    /** The labels of each file, by its name. */
    static Map<String, Labels> byFile(List<LikeFiles> groups, LabelForm.Answer answer) {
        Map<String, Labels> labels = new HashMap<>();
        answer.typed()
                .forEach((group, typed) -> groups.get(group).files().forEach(file -> labels.put(file.source(), typed)));
        return labels;
    }

    private static LabelForm.Scope scope(LikeFiles group) {
        List<OpenFile> files = group.files();
        Set<String> open = files.stream().flatMap(file -> file.gaps().stream()).collect(Collectors.toSet());
        Map<String, String> hinted = shared(
                files.stream().map(file -> file.hinted(Labels.NONE).values()).toList());
        List<String> asked = new ArrayList<>(group.lacks().isEmpty() ? hinted.keySet() : group.lacks());
        if (group.lacks().isEmpty() && Labels.LAYOUT.stream().anyMatch(hinted::containsKey)) {
            asked.add("gpus");
        }
        String doubt = files.get(0).doubt();
        return new LabelForm.Scope(
                Words.count(files.size(), "file") + ": " + group.place(),
                doubt.isEmpty() ? "" : (files.size() > 1 ? "Of the first file, " : "Of this file, ") + doubt + ".",
                Stream.concat(open.stream(), Stream.of("model", "run", "date")).toList(),
                asked,
                hinted,
                labels -> files.stream()
                        .map(file -> new LabelForm.Line(file.source(), file.preview(labels)))
                        .toList(),
                "");
    }

    static LabelForm toCorrect(List<Group> groups, Map<String, Correction> corrections) {
        return new LabelForm(
                "Correct labels",
                "Type only what is wrong. Throughput per GPU follows the GPU count. The original is kept, and can be restored here.",
                "Correct",
                keys(key -> !key.equals("conc")),
                groups.stream().map(group -> scope(group, corrections)).toList());
    }

    private static List<List<String>> keys(Predicate<String> offered) {
        return KEYS.stream()
                .map(row -> row.stream().filter(offered).toList())
                .filter(row -> !row.isEmpty())
                .toList();
    }

    /** All the points, and then those of each deployment. */
    static List<Group> byDeployment(List<Point> points) {
        List<Group> groups =
                new ArrayList<>(List.of(new Group("All points of this import (" + points.size() + ")", points)));
        Map<List<Object>, List<Point>> deployments = points.stream()
                .collect(Collectors.groupingBy(
                        point -> List.of(point.deployment(), point.workload()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        if (deployments.size() > 1) {
            deployments
                    .values()
                    .forEach(own -> groups.add(new Group(
                            Preview.of(own.get(0)).deploymentText() + " (" + Words.count(own.size(), "point") + ")",
                            own)));
        }
        return groups;
    }

    private static LabelForm.Scope scope(Group group, Map<String, Correction> corrections) {
        List<Point> shown = group.points().stream().limit(MAX_PREVIEWED).toList();
        List<Correction> made = group.points().stream()
                .flatMap(point -> Stream.ofNullable(corrections.get(point.id())))
                .toList();
        return new LabelForm.Scope(
                group.title(),
                shared(group.points().stream().map(Correction::labelsOf).toList()),
                labels -> {
                    Correction.check(labels);
                    return shown.stream()
                            .map(point -> new LabelForm.Line(point.sources().get(0), Correction.preview(point, labels)))
                            .toList();
                },
                made.isEmpty()
                        ? ""
                        : Words.count(made.size(), "point is", "points are") + " corrected ("
                                + made.get(0).changes().text() + "). As imported: "
                                + made.get(0).original().deploymentText() + ".");
    }

    private static Map<String, String> shared(List<Map<String, String>> all) {
        Map<String, String> shared = new HashMap<>();
        all.forEach(labels ->
                labels.forEach((key, value) -> shared.merge(key, value, (a, b) -> a.equals(b) ? a : LabelForm.VARIES)));
        shared.replaceAll(
                (key, value) -> all.stream().allMatch(labels -> labels.containsKey(key)) ? value : LabelForm.VARIES);
        return shared;
    }
}
