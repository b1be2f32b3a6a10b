package org.sweepscope.model.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.yaml.YamlNode;

/** The KV connectors of vLLM and ATOM, which serve both for transfer between roles and for offload. */
final class Connectors {
    private static final List<UpstreamFacts.KnownConnector> KINDS = UpstreamFacts.connectors();
    private static final Map<String, String> PRESETS = UpstreamFacts.pairs(UpstreamFacts.policy("connector-presets"));

    static final String EXTRA = "kv_connector_extra_config";
    private static final String CONFIG = "kv-transfer-config";

    private final List<Reading<String>> transfers = new ArrayList<>();
    private final List<Reading<String>> offloads = new ArrayList<>();
    private final List<String> unknown = new ArrayList<>();
    private final List<YamlNode> configs = new ArrayList<>();

    private Connectors() {}

    static Connectors ofVllm(Arguments args) {
        Connectors found = new Connectors();
        YamlNode config = args.json(CONFIG);
        YamlNode preset = preset(args.role());
        if (config.isSet()) {
            found.add(config);
        } else if (!preset.exists()) {
            found.add(new Reading<>("NixlConnector", args.role().argsPlace(), "the default connector, nixl"), preset);
        } else {
            found.addPreset(preset);
        }
        return found;
    }

    static Connectors ofAtom(Arguments args) {
        Connectors found = new Connectors();
        found.addPreset(preset(args.role()));
        found.add(args.json(CONFIG));
        args.json("extra-kv-connectors").items().forEach(found::add);
        return found;
    }

    private static YamlNode preset(RecipeRole role) {
        YamlNode own = role.args().get("connector");
        YamlNode ofRole = role.own("engine").get("connector");
        return own.exists() ? own : ofRole.exists() ? ofRole : role.recipe().engineOption("connector");
    }

    private void addPreset(YamlNode preset) {
        String name = preset.text();
        if (name.matches("[\\w-]+")) {
            if (!name.equalsIgnoreCase("none")) {
                add(new Reading<>(PRESETS.getOrDefault(name, name), preset.span(), "connector " + name), preset);
            }
        } else if (preset.isSet()) {
            add(Arguments.json(preset, "connector"));
        }
    }

    private void add(YamlNode config) {
        YamlNode name = config.get("kv_connector");
        configs.add(config);
        List<YamlNode> inner =
                config.at(EXTRA, "connectors").or(config.get("connectors")).items();
        if (inner.isEmpty() && name.isSet()) {
            add(new Reading<>(name.text(), name.span(), name.text()), config);
        }
        inner.forEach(this::add);
    }

    private void add(Reading<String> name, YamlNode config) {
        // TileRT has a connector for each model, and all name their transfer.
        YamlNode transport = config.at(EXTRA, "tilert_transport");
        if (transport.isSet()) {
            transfers.add(name.as(transport.text()));
            return;
        }
        KINDS.stream()
                .filter(kind -> kind.names().matcher(name.value()).matches())
                .findFirst()
                .ifPresentOrElse(
                        kind -> (kind.offloads() ? offloads : transfers).add(name.as(kind.label())),
                        () -> unknown.add("the connector " + name.value()));
    }

    List<Reading<String>> transfers() {
        return transfers;
    }

    List<Reading<String>> offloads() {
        return offloads;
    }

    /** Each of these might do either job. */
    List<String> unknown() {
        return unknown;
    }

    static boolean isOffloadBackend(String name) {
        return KINDS.stream().anyMatch(kind -> kind.offloads() && kind.label().equals(name));
    }

    static String usualName(String transfer) {
        String name = transfer.toLowerCase(Locale.ROOT);
        return KINDS.stream()
                .filter(kind -> kind.aliases().contains(name))
                .findFirst()
                .map(UpstreamFacts.KnownConnector::label)
                .orElse(name);
    }

    /** The values at a path in each connector's configuration that has one. */
    List<YamlNode> values(String... path) {
        return configs.stream()
                .map(config -> config.at(path))
                .filter(YamlNode::isSet)
                .toList();
    }
}
