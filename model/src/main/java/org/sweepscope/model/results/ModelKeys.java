package org.sweepscope.model.results;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The short keys by which upstream publishes models. A model that is not listed here keeps its own name. */
public final class ModelKeys {
    private static final Pattern QUANTISATION = Pattern.compile("-(?:mx|nv)?fp[48].*");
    private static final Pattern WEIGHTS_SUFFIX = Pattern.compile("[-_](?:(?:mx|nv)?fp[48]|int[48]|bf16).*");
    private static final Map<String, String> ALIASES =
            Map.of("gptoss", "gptoss120b", "dsv4pro", "dsv4", "kimik2.7", "kimik2.7-code");

    /** The name of a family's weights, and its key with {@code $1} for the version. */
    private record Family(Pattern name, String key) {
        Family(String name, String key) {
            this(Pattern.compile(name), key);
        }
    }

    private static final List<Family> FAMILIES = List.of(
            new Family("deepseek-r1(?:-0528)?", "dsr1"),
            new Family("deepseek-v4-pro", "dsv4"),
            new Family("deepseek-v4\\.1-flash", "dsv41flash"),
            new Family("gpt-oss-120b", "gptoss120b"),
            new Family("llama-3\\.3-70b(?:-instruct)?", "llama70b"),
            new Family("qwen-?3\\.5-397b-a17b", "qwen3.5"),
            new Family("qwen-?3\\.8-flash-next", "qwen3.8next"),
            new Family("qwen-?3\\.8-27b", "qwen3.827b"),
            new Family("kimi-k([\\d.]+)(?:-code|-pro)?", "kimik$1"),
            new Family("minimax-m([\\d.]+)", "minimaxm$1"),
            new Family("glm-([\\d.]+)", "glm$1"));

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
            for (Family family : FAMILIES) {
                Matcher match = family.name().matcher(names.get(i));
                if (match.matches()) {
                    return ofPrefix(match.replaceFirst(family.key()));
                }
            }
        }
        return names.isEmpty() ? "" : names.get(names.size() - 1);
    }
}
