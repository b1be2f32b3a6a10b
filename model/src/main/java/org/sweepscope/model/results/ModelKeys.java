package org.sweepscope.model.results;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.upstream.UpstreamFacts;

/** The short keys by which upstream publishes models. A model that is not known keeps its own name. */
public final class ModelKeys {
    private static final Pattern QUANTISATION = Pattern.compile("-(?:mx|nv)?fp[48].*");
    private static final Pattern WEIGHTS_SUFFIX = Pattern.compile("[-_](?:(?:mx|nv)?fp[48]|int[48]|bf16).*");
    private static final Map<String, String> ALIASES = new HashMap<>();
    private static final Map<Pattern, String> WEIGHTS = new LinkedHashMap<>();

    static {
        for (UpstreamFacts.KnownModel model : UpstreamFacts.models()) {
            model.aliases().forEach(alias -> ALIASES.put(alias, model.key()));
            if (!model.weights().isEmpty()) {
                WEIGHTS.put(Pattern.compile(model.weights()), model.key() + (model.family() ? "$1" : ""));
            }
        }
    }

    private ModelKeys() {}

    /** The key under which results of a master entry's {@code model-prefix} are stored. */
    public static String ofPrefix(String prefix) {
        String key = QUANTISATION.matcher(prefix.toLowerCase(Locale.ROOT)).replaceFirst("");
        return ALIASES.getOrDefault(key, key);
    }

    /** From a Hugging Face id or a folder of weights; empty for an empty path. */
    public static String ofPath(String path) {
        List<String> names = Pattern.compile("/|--")
                .splitAsStream(path.toLowerCase(Locale.ROOT))
                .map(name -> WEIGHTS_SUFFIX.matcher(name).replaceFirst(""))
                .toList();
        for (int i = names.size() - 1; i >= 0; i--) {
            for (Map.Entry<Pattern, String> weights : WEIGHTS.entrySet()) {
                Matcher match = weights.getKey().matcher(names.get(i));
                if (match.matches()) {
                    return ofPrefix(match.replaceFirst(weights.getValue()));
                }
            }
        }
        return names.isEmpty() ? "" : names.get(names.size() - 1);
    }
}
