package org.sweepscope.model.results.labels;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.GpuCountSource;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.shapes.Observation;

/** Tells where each label of a row came from that the row does not state, and which labels went unused. */
public final class LabelNotes {
    private final Map<String, String> given;

    public LabelNotes(Labels labels) {
        given = RowLabels.of(labels).byName();
        given.put("gpus", labels.has("gpus") ? String.valueOf(labels.count("gpus")) : "");
        given.put("workload", labels.workload().map(Workload::id).orElse(""));
        given.put("spec", labels.get("spec").toLowerCase(Locale.ROOT));
        given.values().removeIf(String::isEmpty);
    }

    public List<String> about(Observation observation, Filling filling, Surroundings around) {
        Labels hinted = filling.hinted();
        Labels hints = around.hints().named();
        Labels ofJob = around.hints().recorded();
        List<String> notes = new ArrayList<>();
        Deployment deployment = observation.deployment();
        List<String> unknown = new ArrayList<>(observation.missingLabels());
        if (!deployment.model().equals(Deployment.UNKNOWN) && unknown.remove("model")) {
            notes.add("no model key; taken as " + deployment.model() + " from the name of the weights");
            if (hints.has("model") && !ofJob.has("model") && !hints.get("model").equals(deployment.model())) {
                notes.add("its path says " + hints.get("model") + ", so the path's other hints may be wrong too");
            }
        }
        hinted.values().entrySet().stream()
                .collect(Collectors.groupingBy(
                        hint -> ofJob.has(hint.getKey()) ? around.record() : "its path",
                        TreeMap::new,
                        Collectors.mapping(Object::toString, Collectors.joining(", "))))
                .forEach((origin, text) -> notes.add("taken from " + origin + ": " + text));
        if (filling.gpusSource() == GpuCountSource.NAME) {
            notes.add("its GPU count comes only from a name, and every figure per GPU depends on it; if that is wrong"
                    + MissingLabels.RETRY.replace(';', ',') + "--label gpus=N");
        } else if (isDisputed(filling, around)) {
            notes.add(around.countDoubt() + "; if that is wrong" + MissingLabels.RETRY.replace(';', ',')
                    + "--label gpus=N");
        }
        if (!unknown.isEmpty()) {
            notes.add(Words.list(unknown) + " not stated, so shown as unknown" + MissingLabels.RETRY
                    + unknown.stream().map(label -> "--label " + label + "=…").collect(Collectors.joining(" ")));
        }
        given.forEach((label, value) -> {
            String stated = stated(observation, label);
            if (!value.equals(stated)) {
                notes.add("the label " + label + "=" + value + " was not applied where the file says " + stated);
            }
        });
        return notes;
    }

    /** For a client's file that describes its server itself: a note if its path names another layout. */
    public static Optional<String> contradiction(Observation observation, Filling filling, Surroundings around) {
        if (filling.gpusSource() != GpuCountSource.FILE) {
            return Optional.empty();
        }
        Labels named = around.hints().named();
        Deployment deployment = observation.deployment();
        Map<String, Integer> stated = new HashMap<>(Map.of("gpus", deployment.gpus()));
        if (deployment.topology() instanceof Topology.Disaggregated split) {
            Map.of("prefill-", split.prefill(), "decode-", split.decode()).forEach((role, pool) -> {
                stated.put(role + "workers", pool.workers());
                stated.put(role + "tp", pool.parallelism().tp());
            });
        } else if (deployment.topology() instanceof Topology.Aggregated whole) {
            stated.putAll(Map.of("tp", whole.pool().parallelism().tp(), "prefill-workers", 0, "decode-workers", 0));
        }
        stated.entrySet().removeIf(size -> !named.has(size.getKey()) || named.count(size.getKey()) == size.getValue());
        return stated.isEmpty()
                ? Optional.empty()
                : Optional.of("its path suggests " + named.only(stated.keySet()).text() + ", but the file states "
                        + deployment.topology().layout() + " on " + Words.count(deployment.gpus(), "GPU")
                        + ", which counts");
    }

    private static String stated(Observation observation, String label) {
        Deployment deployment = observation.deployment();
        return switch (label) {
            case "gpu" -> deployment.gpu();
            case "model" -> deployment.model();
            case "framework" -> deployment.framework();
            case "precision" -> deployment.precision();
            case "spec" -> deployment.spec();
            case "gpus" -> String.valueOf(deployment.gpus());
            default -> observation.workload().id();
        };
    }

    private static boolean isDisputed(Filling filling, Surroundings around) {
        return filling.gpusSource() == GpuCountSource.SERVER
                && !around.countDoubt().isEmpty();
    }

    /** A job folder or a server's log is a record of what ran. A name is somebody's word. */
    public static boolean worthAsking(Observation observation, Filling filling, Surroundings around) {
        Deployment deployment = observation.deployment();
        return !filling.hinted().values().keySet().stream()
                        .allMatch(around.hints().recorded()::has)
                || isDisputed(filling, around)
                || List.of(deployment.model(), deployment.gpu(), deployment.framework(), deployment.precision())
                        .contains(Deployment.UNKNOWN);
    }
}
