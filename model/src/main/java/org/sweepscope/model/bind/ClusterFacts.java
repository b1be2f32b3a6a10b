package org.sweepscope.model.bind;

import java.util.List;
import java.util.Optional;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Runners;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlList;
import org.sweepscope.model.yaml.YamlNode;

/** What {@code runners.yaml} says of the clusters that a job can land on. */
record ClusterFacts(List<Runners.Cluster> clusters) {
    static ClusterFacts of(Workspace workspace, Row row, Site site) {
        Runners runners = workspace.runners();
        if (site.cluster().isEmpty()) {
            return new ClusterFacts(runners.reachedBy(row.entry().runner()));
        }
        return new ClusterFacts(List.of(runners.cluster(site.cluster())
                .orElseThrow(() -> new SweepscopeException("The runner profile names the cluster " + site.cluster()
                        + ", which " + workspace.layout().runners() + " does not have."))));
    }

    /** Empty unless all of them have the same value there. */
    Optional<YamlNode> agreed(String... path) {
        List<YamlNode> values =
                clusters.stream().map(cluster -> cluster.node().at(path)).toList();
        return values.stream()
                .findFirst()
                .filter(first -> first.isSet() && values.stream().allMatch(other -> other.sameValue(first)));
    }

    Optional<YamlNode> srtSlurm(String key) {
        return agreed("slurm", "srt-slurm", key);
    }

    /** A number above 0. */
    Optional<Integer> count(String... path) {
        return agreed(path).map(value -> value.asInt().orElse(0)).filter(value -> value > 0);
    }

    /** Replaces each {@code @fabric.<name>}. */
    void resolveFabric(Block recipe, Site site, Gaps gaps) {
        recipe.replaceStrings((keys, text) -> {
            if (!text.contains("@fabric.")) {
                return text;
            }
            if (!text.matches("@fabric\\.[\\w-]+")) {
                gaps.fatal("A fabric reference must be a whole value, but is part of '" + text + "'.");
                return text;
            }
            String name = text.substring(text.indexOf('.') + 1);
            Optional<String> value = Optional.ofNullable(site.fabric().get(name))
                    .or(() -> agreed("slurm", "srt-slurm", "fabric", name).map(ClusterFacts::joined));
            if (value.isEmpty()) {
                gaps.fatal(text + " has no one value on the clusters that the runner reaches. Set 'cluster' or 'fabric."
                        + name + "' in the runner profile.");
            }
            return value.orElse(text);
        });
    }

    static String joined(YamlNode value) {
        return value instanceof YamlList ? String.join(",", value.texts()) : value.text();
    }
}
