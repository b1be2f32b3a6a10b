package org.sweepscope.model.bind;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.yaml.BlockText;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/**
 * The {@code srtslurm.yaml} that goes with a recipe.
 *
 * @param label the cluster, and {@code -single-node} for such jobs; safe in a file name. Equal labels have equal settings
 * @param portable what holds on any cluster with such GPUs: time limit, health check, devices and exporter
 * @param local what holds only on the cluster of {@code runners.yaml}: account, partition, volumes and directives
 */
@Internal
public record SrtctlSettings(String label, YamlNode portable, YamlNode local) {
    public static final String FILE = "srtslurm.yaml";

    static final SrtctlSettings NONE = new SrtctlSettings("none", FlowText.parse("{}"), FlowText.parse("{}"));

    /** Their entries are independent of each other, so those of two files can be put together. */
    private static final List<String> TABLES = List.of("default_mounts", "containers");

    /** Those of the recipes, by label. */
    public static Map<String, SrtctlSettings> of(List<Binding.Bound> recipes) {
        return recipes.stream()
                .map(Binding.Bound::settings)
                .collect(Collectors.toMap(
                        SrtctlSettings::label, Function.identity(), (first, same) -> first, LinkedHashMap::new));
    }

    /** A name that tells it from the other settings of a sweep. */
    public String labelledFile() {
        return "srtslurm-" + label + ".yaml";
    }

    /** The whole file, for the cluster of {@code runners.yaml}. */
    public String yaml() {
        return under(local);
    }

    /** The user's own settings, with the portable ones that they lack. */
    public String under(YamlNode own) {
        Block all = Block.of(own);
        // A recipe spells its image for Enroot, and an alias of the usual spelling must still apply to it.
        for (YamlMap.Field alias : own.get("containers").fields()) {
            all.at("containers")
                    .putIfUnset(
                            EnrootImages.reference(alias.name()), alias.value().text());
        }
        Block defaults = Block.of(portable);
        own.fields().stream()
                .filter(field -> field.value().isSet() && !TABLES.contains(field.name()))
                .forEach(field -> defaults.remove(field.name()));
        TABLES.stream().filter(table -> !own.get(table).isSet()).forEach(all::remove);
        all.inherit(defaults);
        return BlockText.of(FlowText.parse(all.flowText()));
    }
}
