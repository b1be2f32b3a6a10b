package org.sweepscope.model.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.yaml.YamlNode;

/** vLLM's KV connectors, which serve both for transfer between roles and for offload. */
final class Connectors {
    private static final Map<String, String> TRANSFERS =
            Map.of("NixlConnector", "nixl", "MooncakeConnector", "mooncake", "MoRIIOConnector", "mori");
    private static final Map<String, String> OFFLOADS = Map.of(
            "MooncakeStoreConnector",
            "mooncake",
            "SimpleCPUOffloadConnector",
            "vllm-simple",
            "LMCache",
            "lmcache",
            "OffloadingConnector",
            "vllm-native");
    /** srt-slurm's short names for {@code connector}. */
    private static final Map<String, String> PRESETS =
            Map.of("nixl", "NixlConnector", "lmcache", "LMCacheConnectorV1", "kvbm", "DynamoConnector");

    private final List<Reading<String>> names = new ArrayList<>();
    private final List<YamlNode> configs = new ArrayList<>();

    Connectors(Arguments args) {
        RecipeRole role = args.role();
        YamlNode own = role.args().get("connector");
        YamlNode preset = own.exists()
                ? own
                : role.own("engine").get("connector").exists()
                        ? role.own("engine").get("connector")
                        : role.recipe().engineOption("connector");
        if (args.get("kv-transfer-config").isSet()) {
            add(args.json("kv-transfer-config"));
        } else if (!preset.exists()) {
            names.add(new Reading<>("NixlConnector", role.argsPlace(), "the default connector, nixl"));
        } else if (PRESETS.containsKey(preset.text())) {
            names.add(new Reading<>(PRESETS.get(preset.text()), preset.span(), "connector " + preset.text()));
        } else if (preset.isSet() && !preset.text().equalsIgnoreCase("none")) {
            add(Arguments.json(preset, "connector"));
        }
    }

    private void add(YamlNode config) {
        YamlNode name = config.get("kv_connector");
        configs.add(config);
        List<YamlNode> inner =
                config.at("kv_connector_extra_config", "connectors").items();
        if (inner.isEmpty() && name.isSet()) {
            names.add(new Reading<>(name.text(), name.span(), name.text()));
        }
        inner.forEach(this::add);
    }

    List<Reading<String>> transfers() {
        return labelled(TRANSFERS);
    }

    List<Reading<String>> offloads() {
        return labelled(OFFLOADS);
    }

    static boolean isOffloadBackend(String name) {
        return OFFLOADS.containsValue(name);
    }

    /** A connector that is in neither table might do either job. */
    boolean allKnown() {
        return transfers().size() + offloads().size() == names.size();
    }

    private List<Reading<String>> labelled(Map<String, String> labels) {
        return names.stream()
                .flatMap(name -> labels.entrySet().stream()
                        .filter(label -> name.value().startsWith(label.getKey()))
                        .map(label -> name.as(label.getValue())))
                .toList();
    }

    /** The values at a path in each connector's configuration that has one. */
    List<YamlNode> values(String... path) {
        return configs.stream()
                .map(config -> config.at(path))
                .filter(YamlNode::isSet)
                .toList();
    }
}
