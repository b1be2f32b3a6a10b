package org.sweepscope.model.bind;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.engine.Speculation;
import org.sweepscope.model.scripts.ShellValue;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/** A workspace's golden curves, and upstream's way of choosing one. */
public final class GoldenCurves {
    private static final String IDENTITIES = "identities.yaml";

    /** Either a curve, or a sentence on why there is none. */
    public record Choice(@Nullable GoldenCurve curve, String problem) {}

    private final Map<String, ParsedFile> byStem = new TreeMap<>();
    private final @Nullable ParsedFile identities;

    public GoldenCurves(Workspace workspace) {
        List<ParsedFile> files = workspace.curveFiles();
        identities = files.stream()
                .filter(file -> file.path().endsWith("/" + IDENTITIES))
                .findFirst()
                .orElse(null);
        files.stream()
                .filter(file -> !file.equals(identities))
                .forEach(file -> byStem.put(file.path().replaceAll(".*/|\\.ya?ml$", ""), file));
    }

    public boolean isEmpty() {
        return byStem.isEmpty();
    }

    /** Whether curves are chosen through {@code identities.yaml} rather than by their names. */
    public boolean hasIdentities() {
        return identities != null;
    }

    public List<GoldenCurve> all() {
        return byStem.values().stream().map(file -> new GoldenCurve(file, "")).toList();
    }

    public Choice choose(String modelPrefix, Recipe recipe, Speculation speculation) {
        String method = speculation.method().value();
        if (method.equals("eagle") || method.equals("nextn")) {
            method = UpstreamFacts.pairs(UpstreamFacts.policy("eagle-method")).getOrDefault(modelPrefix, "mtp");
        } else if (method.endsWith("_mtp")) {
            method = "mtp";
        }
        Map<String, String> traits = new LinkedHashMap<>();
        String draft = speculation.draftModel().toLowerCase(Locale.ROOT);
        traits.put("draft_family", draft.contains("gqa") ? "gqa" : isNamed(draft) ? "default" : ShellValue.UNKNOWN);
        traits.put("draft_sample", speculation.draftSample());
        traits.put("verify", speculation.verify());
        traits.put("draft_kv_cache_dtype", speculation.draftKvCacheType());
        return identities != null
                ? byIdentity(readable(identities), modelPrefix, method, traits)
                : byName(modelPrefix, method, traits, recipe);
    }

    /** A script may compute the folder of its draft model, or all of its path. */
    private static boolean isNamed(String draft) {
        return !draft.contains(ShellValue.UNKNOWN) || draft.contains("eagle");
    }

    private Choice byIdentity(ParsedFile file, String prefix, String method, Map<String, String> traits) {
        String wanted = "model-prefix " + prefix + " and method " + method;
        NavigableMap<Integer, List<YamlMap.Field>> byKeysMet = new TreeMap<>();
        List<String> rejected = new ArrayList<>();
        for (YamlMap.Field identity : file.root().fields()) {
            YamlNode select = identity.value().get("select");
            if (select.get("method").text().equals(method)
                    && select.get("model_prefixes").texts().contains(prefix)) {
                List<String> asked = traits.keySet().stream()
                        .filter(key -> select.get(key).isSet())
                        .toList();
                asked.stream()
                        .filter(key -> !select.get(key).text().equals(traits.get(key)))
                        .findFirst()
                        .ifPresentOrElse(
                                key -> rejected.add(" %s needs %s %s, and the recipe has %s."
                                        .formatted(
                                                identity.name(),
                                                key,
                                                select.get(key).text(),
                                                describe(traits, key))),
                                () -> byKeysMet
                                        .computeIfAbsent(asked.size(), size -> new ArrayList<>())
                                        .add(identity));
            }
        }
        if (byKeysMet.isEmpty()) {
            return new Choice(
                    null,
                    IDENTITIES + " has no curve for " + wanted + " that fits the recipe." + String.join("", rejected));
        }
        List<YamlMap.Field> best = byKeysMet.lastEntry().getValue();
        if (best.size() > 1) {
            return new Choice(
                    null,
                    Words.list(best.stream().map(YamlMap.Field::name).toList()) + " fit " + wanted + " equally well.");
        }
        String extras = traits.keySet().stream()
                .filter(key -> best.get(0).value().at("select", key).isSet())
                .map(key -> ", with " + key + " " + traits.get(key))
                .collect(Collectors.joining());
        return named(best.get(0).name(), IDENTITIES + " selects it for " + wanted + extras);
    }

    /** Before {@code identities.yaml}, a curve was named after prefix and method, with some exceptions. */
    private Choice byName(String prefix, String method, Map<String, String> traits, Recipe recipe) {
        String reason = "the model-prefix is " + prefix + " and the method " + method;
        for (YamlNode special : UpstreamFacts.policy("curve-names").items()) {
            if (!special.get("method").text().equals(method)
                    || !special.get("models").texts().contains(prefix)) {
                continue;
            }
            String trait = special.get("trait").text();
            String wanted = special.get("is").text();
            String runs = describe(traits, trait);
            if (runs.equals(ShellValue.UNKNOWN)) {
                throw new UnreadableValue(recipe.origin(), "the script does not state its draft model literally");
            }
            if (trait.isEmpty() || runs.equals(wanted)) {
                return named(
                        special.get("curve").text(),
                        trait.isEmpty()
                                ? reason
                                : reason + ", with " + special.get("with").text());
            }
            String usual = special.get("otherwise").text();
            if (!usual.isEmpty() && !runs.equals(usual) && recipe.schema() > 1) {
                return new Choice(
                        null,
                        "The curve for %s and %s goes by %s_method, %s or %s, and the recipe has %s."
                                .formatted(prefix, method, trait, usual, wanted, runs));
            }
        }
        return named(prefix + "_" + method, reason);
    }

    private static String describe(Map<String, String> traits, String key) {
        String value = traits.getOrDefault(key, "");
        return value.isEmpty() ? "none" : value;
    }

    private Choice named(String stem, String reason) {
        ParsedFile file = byStem.get(stem);
        return file == null
                ? new Choice(
                        null,
                        "The curve would be " + stem + ".yaml, because " + reason + ", and there is no such file.")
                : new Choice(new GoldenCurve(readable(file), reason), "");
    }

    private static ParsedFile readable(ParsedFile file) {
        if (file.problem().isPresent()) {
            throw new UnreadableValue(file.source().start(), "a golden curve file is broken");
        }
        return file;
    }
}
