package org.sweepscope.model.upstream;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlDocument;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/** Reads {@code facts.yaml}, which explains each field. A text that it leaves out is empty. */
public final class UpstreamFacts {
    private static final YamlNode FACTS = read();

    public record KnownModel(
            String key,
            boolean family,
            String title,
            String api,
            List<String> aliases,
            String weights,
            String inPaths) {}

    /** {@code name} is the recipe's word for it, and {@code label} the master's. */
    public record KnownEngine(
            String name, String label, String title, boolean singleNode, boolean document, KnownServer server) {}

    /** How an engine's server shows in commands, logs and results. What is not known is empty. */
    public record KnownServer(String starts, String logs, String info, boolean dpAdds, boolean dpShares) {}

    public record KnownConnector(Pattern names, String label, boolean offloads, List<String> aliases) {}

    private UpstreamFacts() {}

    private static YamlNode read() {
        try (InputStream in = Objects.requireNonNull(UpstreamFacts.class.getResourceAsStream("facts.yaml"))) {
            return YamlDocument.parse(new Source("facts.yaml", new String(in.readAllBytes(), StandardCharsets.UTF_8)))
                    .root();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<KnownModel> models() {
        return table(
                "models",
                (key, model) -> new KnownModel(
                        key,
                        model.get("family").isTrue(),
                        model.get("title").text(),
                        model.get("api").text(),
                        model.get("aliases").texts(),
                        model.get("weights").text(),
                        model.get("in-paths").text()));
    }

    public static List<KnownEngine> engines() {
        return table(
                "engines",
                (name, engine) -> new KnownEngine(
                        name,
                        label(name),
                        engine.get("title").text(),
                        engine.get("single-node").isTrue(),
                        engine.get("document").isTrue(),
                        new KnownServer(
                                engine.get("starts").text(),
                                engine.get("logs").text(),
                                engine.get("info").text(),
                                engine.get("dp").text().equals("adds"),
                                engine.get("dp").text().equals("shares"))));
    }

    /** The master's word for a recipe's engine. */
    public static String label(String engine) {
        YamlNode label = FACTS.at("engines", engine, "label");
        return label.isSet() ? label.text() : engine;
    }

    /** The labels of engines, by the abbreviations in file names. */
    public static Map<String, String> shortEngineNames() {
        return FACTS.get("engines").fields().stream()
                .filter(engine -> engine.value().get("short").isSet())
                .collect(
                        Collectors.toMap(engine -> engine.value().get("short").text(), engine -> label(engine.name())));
    }

    public static List<KnownConnector> connectors() {
        return FACTS.get("connectors").items().stream()
                .map(kind -> new KnownConnector(
                        Pattern.compile(kind.get("names").text()),
                        kind.get("label").text(),
                        kind.get("offloads").isTrue(),
                        kind.get("aliases").texts()))
                .toList();
    }

    public static List<String> gpuPatterns() {
        return FACTS.get("gpus").texts();
    }

    /** Who makes the GPU with this key, as people write it. */
    public static Optional<String> vendor(String gpu) {
        return FACTS.get("vendors").fields().stream()
                .filter(vendor -> gpu.matches(vendor.value().text()))
                .map(YamlMap.Field::name)
                .findFirst();
    }

    /** Their titles, by label. */
    public static Map<String, String> frontends() {
        return pairs(FACTS.get("frontends"));
    }

    public static Map<String, String> publishedFrameworks() {
        return pairs(FACTS.get("published"));
    }

    public static YamlNode policy(String name) {
        YamlNode policy = FACTS.at("policies", name);
        if (!policy.isSet()) {
            throw new IllegalArgumentException("facts.yaml has no policy " + name);
        }
        return policy;
    }

    public static boolean binds(String policy, String framework) {
        return policy(policy).get("engines").texts().stream().anyMatch(framework::contains);
    }

    public static Map<String, String> pairs(YamlNode mapping) {
        return mapping.fields().stream()
                .collect(Collectors.toMap(
                        YamlMap.Field::name, field -> field.value().text()));
    }

    private static <T> List<T> table(String name, BiFunction<String, YamlNode, T> row) {
        return FACTS.get(name).fields().stream()
                .map(field -> row.apply(field.name(), field.value()))
                .toList();
    }
}
