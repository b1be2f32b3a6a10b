package org.sweepscope.model.workspace;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.sweepscope.model.core.Gpus;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/** {@code runners.yaml}: which runners carry a label, and what their nodes hold. */
public final class Runners {
    private static final String CLUSTER = "cluster:";

    /** One cluster's record, from {@code clusters} or the older {@code hardware}. */
    public record Cluster(String id, YamlNode node) {
        public OptionalInt gpusPerNode() {
            return node.get("gpus-per-node").asInt();
        }

        public OptionalInt dramMib() {
            return node.get("available-cpu-dram-mib").asInt();
        }

        public YamlNode srtSlurm(String key) {
            return node.at("slurm", "srt-slurm", key);
        }
    }

    private final YamlNode root;
    private final Map<String, List<String>> labels = new LinkedHashMap<>();
    private final Map<String, Cluster> clusters = new LinkedHashMap<>();

    Runners(YamlNode root) {
        this.root = root;
        for (YamlMap.Field label : (flat() ? root : root.get("labels")).fields()) {
            labels.put(label.name(), label.value().texts());
        }
        for (YamlMap.Field record :
                root.get("clusters").or(root.get("hardware")).fields()) {
            clusters.put(id(record.name()), new Cluster(id(record.name()), record.value()));
        }
    }

    /** Until July 2026 the file was nothing but a map from label to names. */
    boolean flat() {
        return !root.fields().isEmpty() && !root.get("labels").exists();
    }

    /** Label to runner names. Empty when the file is missing or broken. */
    public Map<String, List<String>> labels() {
        return Collections.unmodifiableMap(labels);
    }

    /** The names of the label's runners up to their number. Each such fleet has a launcher. */
    public List<String> fleets(String label) {
        return labels.getOrDefault(label, List.of(id(label))).stream()
                .map(name -> name.contains("_") ? name.substring(0, name.indexOf('_')) : name)
                .distinct()
                .toList();
    }

    /** The record that the label itself names. */
    public Optional<Cluster> cluster(String label) {
        return Optional.ofNullable(clusters.get(id(label)));
    }

    /** The clusters that a job with this label can land on: those that share a runner with it. */
    public List<Cluster> reachedBy(String label) {
        List<String> names = labels.getOrDefault(label, List.of());
        return clusters.values().stream()
                .filter(cluster -> label.equals(CLUSTER + cluster.id())
                        || !Collections.disjoint(names, labels.getOrDefault(CLUSTER + cluster.id(), List.of())))
                .toList();
    }

    /** From the label's cluster, or else from the clusters of its GPU family if they agree. */
    public OptionalInt gpusPerNode(String label) {
        int[] sizes = cluster(label)
                .map(Stream::of)
                .orElseGet(() -> clusters.values().stream()
                        .filter(cluster -> Gpus.key(cluster.id()).equals(Gpus.key(label))))
                .flatMapToInt(cluster -> cluster.gpusPerNode().stream())
                .distinct()
                .toArray();
        return sizes.length == 1 && sizes[0] > 0 ? OptionalInt.of(sizes[0]) : OptionalInt.empty();
    }

    private static String id(String label) {
        return label.startsWith(CLUSTER) ? label.substring(CLUSTER.length()) : label;
    }
}
