package org.sweepscope.model.results.fetch;

import java.util.List;
import org.sweepscope.model.results.ModelKeys;

/** The display names by which the API wants to be asked for a model. */
public final class ApiModels {
    private record Model(String name, List<String> keys) {
        Model(String name, String... keys) {
            this(name, List.of(keys));
        }
    }

    private static final List<Model> KNOWN = List.of(
            new Model("DeepSeek-R1-0528", "dsr1"),
            new Model("DeepSeek-V4-Pro", "dsv4"),
            new Model("DeepSeek-V4.1-Flash", "dsv41flash"),
            new Model("GLM-5", "glm5", "glm5.1"),
            new Model("GLM-5.2", "glm5.2", "glm5.3"),
            new Model("gpt-oss-120b", "gptoss120b"),
            new Model("Kimi-K2.5", "kimik2.5", "kimik2.6", "kimik2.7-code"),
            new Model("Kimi-K3", "kimik3"),
            new Model("Kimi-K3.1-Pro", "kimik3.1"),
            new Model("Llama-3.3-70B-Instruct-FP8", "llama70b", "70b"),
            new Model("MiniMax-M2.5", "minimaxm2.5", "minimaxm2.7"),
            new Model("MiniMax-M3", "minimaxm3"),
            new Model("Muse-Spark-Open", "musespark"),
            new Model("Qwen-3.5-397B-A17B", "qwen3.5"),
            new Model("Qwen3.8-27B", "qwen3.827b"),
            new Model("Qwen3.8-Flash-Next", "qwen3.8next"));

    private ApiModels() {}

    public static List<String> names() {
        return KNOWN.stream().map(Model::name).toList();
    }

    /** The name for a key or a name in any case. Anything else is taken as the name of a newer model. */
    static String name(String given) {
        String text = given.strip();
        return KNOWN.stream()
                .filter(model ->
                        model.name().equalsIgnoreCase(text) || model.keys().contains(ModelKeys.ofPrefix(text)))
                .map(Model::name)
                .findFirst()
                .orElse(text);
    }
}
