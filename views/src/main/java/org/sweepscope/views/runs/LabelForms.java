package org.sweepscope.views.runs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Correction;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.OpenFile;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Preview;
import org.sweepscope.views.shared.LabelForm;

/** The questions about labels: before an import, and to correct points afterwards. */
final class LabelForms {
    private static final List<String> COMMON = List.of(
            "gpu",
            "model",
            "framework",
            "precision",
            "spec",
            "workload",
            "gpus",
            "tp",
            "prefill-gpus",
            "decode-gpus",
            "prefill-workers",
            "decode-workers");
    private static final int MAX_PREVIEWED = 500;
    private static final String VARIES = "varies";

    /** Points that can be corrected together. */
    record Group(String title, List<Point> points) {}

    private LabelForms() {}

    static LabelForm toImport(List<OpenFile> files) {
        Set<String> open = files.stream().flatMap(file -> file.gaps().stream()).collect(Collectors.toSet());
        List<String> keys = Stream.concat(
                        Stream.concat(COMMON.stream(), Stream.of("conc"))
                                .filter(key -> open.contains(key) || key.equals("model")),
                        Stream.of("run", "date"))
                .toList();
        Map<String, String> hinted = shared(
                files.stream().map(file -> file.hinted(Labels.NONE).values()).toList());
        return new LabelForm(
                Words.count(files.size(), "file needs", "files need") + " labels",
                "Grey values are taken from file and folder names, so check them. What you type replaces them in all these files,"
                        + " and never replaces what a file itself states.",
                "Import",
                keys,
                List.of(new LabelForm.Scope(
                        "All files",
                        hinted,
                        labels -> files.stream()
                                .map(file -> new LabelForm.Line(file.source(), file.preview(labels)))
                                .toList(),
                        "")));
    }

    static LabelForm toCorrect(List<Group> groups, Map<String, Correction> corrections) {
        return new LabelForm(
                "Correct labels",
                "Type only what is wrong. Throughput per GPU follows the GPU count. The original is kept, and can be restored here.",
                "Correct",
                Stream.concat(COMMON.stream(), Stream.of("run", "date")).toList(),
                groups.stream().map(group -> scope(group, corrections)).toList());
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
                labels.forEach((key, value) -> shared.merge(key, value, (a, b) -> a.equals(b) ? a : VARIES)));
        shared.replaceAll((key, value) -> all.stream().allMatch(labels -> labels.containsKey(key)) ? value : VARIES);
        return shared;
    }
}
