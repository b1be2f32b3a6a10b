package org.sweepscope.model.bind;

import java.math.BigDecimal;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.yaml.EmbeddedJson;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/** Writes and removes the settings that force an acceptance length on one role's engine. */
final class AcceptanceSettings {
    private static final String VLLM_CONFIG = "speculative-config";
    private static final String VLLM_METHOD = "rejection_sample_method";
    private static final String VLLM_LENGTH = "synthetic_acceptance_length";

    private final Block recipe;
    private final RecipeRole role;

    AcceptanceSettings(Block recipe, RecipeRole role) {
        this.recipe = recipe;
        this.role = role;
    }

    void force(BigDecimal length) {
        if (isVllm()) {
            editVllm((config, key) -> {
                config.put(key.apply(VLLM_METHOD), "synthetic");
                config.put(key.apply(VLLM_LENGTH), length.doubleValue());
            });
            return;
        }
        variables(length).forEach((name, value) -> recipe.at(envPath()).put(name, value));
        arguments(length).forEach((name, value) -> args().put(args().spelling(name), value));
        if (role.engineName().equals("tokenspeed")) {
            args().put(args().spelling("sampling-backend"), "greedy");
            // TokenSpeed refuses both beside greedy sampling.
            args().remove(args().spelling("enable-speculative-sampling"));
            args().remove(args().spelling("speculative-rejection-sample-method"));
        }
    }

    void strip() {
        if (isVllm()) {
            editVllm((config, key) -> {
                config.remove(key.apply(VLLM_LENGTH));
                config.put(key.apply(VLLM_METHOD), "block");
            });
            return;
        }
        for (String name : variables(BigDecimal.ONE).keySet()) {
            recipe.find(envPath()).ifPresent(env -> env.remove(name));
            recipe.find("environment").ifPresent(env -> env.remove(name));
        }
        arguments(BigDecimal.ONE).keySet().forEach(name -> args().remove(args().spelling(name)));
    }

    /** TileRT runs vLLM for prefill. */
    private boolean isVllm() {
        return role.engineName().equals("vllm") || (role.engineName().equals("tilert") && role.role() == Role.PREFILL);
    }

    private Map<String, String> variables(BigDecimal length) {
        String text = length.toPlainString();
        return new TreeMap<>(
                switch (role.engineName()) {
                    case "sglang" ->
                        Map.of(
                                "SGLANG_SIMULATE_ACC_LEN", text,
                                "SGLANG_SIMULATE_ACC_METHOD", "match-expected",
                                "SGLANG_SIMULATE_ACC_TOKEN_MODE", "real-draft-token");
                    // It counts accepted drafts, without the token that the model adds.
                    case "trtllm" ->
                        Map.of(
                                "TLLM_SPEC_DECODE_FORCE_NUM_ACCEPTED_TOKENS",
                                length.subtract(BigDecimal.ONE).toPlainString());
                    case "tilert" ->
                        Map.of("TILERT_SIMULATE_ACC_LEN", text, "TILERT_SIMULATE_ACC_METHOD", "match-expected");
                    default -> Map.<String, String>of();
                });
    }

    private Map<String, Double> arguments(BigDecimal length) {
        return switch (role.engineName()) {
            case "atom" -> Map.of("spec-decode-acceptance-length", length.doubleValue());
            case "tokenspeed" -> Map.of("synthetic-acceptance-length", length.doubleValue());
            default -> Map.of();
        };
    }

    /**
     * The configuration stays a mapping, JSON in a string, or arguments with dots in their names, as it is written.
     * The edit gets the block to change, and the name that a key has there.
     */
    private void editVllm(BiConsumer<Block, UnaryOperator<String>> edit) {
        if (role.args().fields().stream()
                .anyMatch(field -> field.name().replace('_', '-').startsWith(VLLM_CONFIG + "."))) {
            edit.accept(args(), this::dotted);
            return;
        }
        if (role.extraArgs().items().stream()
                .anyMatch(word -> word.text().replace('_', '-').startsWith("--" + VLLM_CONFIG))) {
            throw new UnreadableValue(
                    role.extraArgs().span(),
                    "the acceptance length cannot be set in extra_args; move " + VLLM_CONFIG + " to the role's args");
        }
        // Beside spec-method and its like there may be no configuration yet. vLLM merges the two.
        String key = args().spelling(VLLM_CONFIG);
        YamlNode written = role.args().get(key);
        Block config = Block.of(EmbeddedJson.read(written));
        edit.accept(config, UnaryOperator.identity());
        args().put(key, written instanceof YamlMap ? config : config.json());
    }

    private String dotted(String key) {
        String name = VLLM_CONFIG + "." + key;
        String written = args().spelling(name.replace('_', '-'));
        return args().get(written) == null ? name : written;
    }

    private Block args() {
        return role.recipe().schema() > 1
                ? recipe.at("roles", role.role().key(), "args")
                : recipe.at(
                        "backend", role.engineName() + "_config", role.role().toString());
    }

    private String[] envPath() {
        return role.recipe().schema() > 1
                ? new String[] {"roles", role.role().key(), "env"}
                : new String[] {"backend", role.role() + "_environment"};
    }
}
