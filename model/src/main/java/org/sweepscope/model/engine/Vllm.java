package org.sweepscope.model.engine;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.yaml.YamlNode;

/** vLLM, whose data-parallel ranks multiply the tensor-parallel ones. */
final class Vllm extends Engine {
    private static final String SPECULATION = "speculative-config";
    private static final String SAMPLING = "rejection_sample_method";
    private static final String LENGTH = "synthetic_acceptance_length";
    private static final Set<String> ALWAYS_JSON =
            Set.of("kv-transfer-config", SPECULATION, "attention-config", "kv-events-config");
    /** Arguments that stand for a key of {@code speculative-config}. */
    private static final Map<String, String> SHORTHANDS =
            Map.of("spec-method", "method", "spec-tokens", "num_speculative_tokens", "spec-model", "model");

    Vllm(RecipeRole role) {
        super(role);
    }

    private Reading<Integer> tensor() {
        return args.size("tensor-parallel-size");
    }

    private Reading<Integer> data() {
        return args.size("data-parallel-size");
    }

    @Override
    public Reading<Integer> size(Dimension dimension) {
        return switch (dimension) {
            case TP -> width();
            case EP -> experts();
            case PP -> args.size("pipeline-parallel-size");
            case DCP -> args.size("decode-context-parallel-size");
            case PCP -> args.size("prefill-context-parallel-size");
        };
    }

    private Reading<Integer> width() {
        return Reading.product(tensor(), data());
    }

    private Reading<Integer> experts() {
        Reading<Boolean> enabled = args.flag("enable-expert-parallel");
        return enabled.value()
                ? enabled.with(width(), width().value() * size(Dimension.PCP).value())
                : enabled.as(1);
    }

    /** Masters write a data-parallel worker's {@code tp} with or without its data-parallel size. */
    @Override
    public boolean accepts(Dimension dimension, int declared) {
        return super.accepts(dimension, declared) || (dimension == Dimension.TP && declared == tensor().value());
    }

    @Override
    public Reading<Boolean> dpAttention() {
        return data().as(data().value() > 1);
    }

    @Override
    public int workersPerEngine(int declaredTp) {
        return declaredTp == tensor().value() ? data().value() : 1;
    }

    /** The launcher compares only whether there is expert parallelism, not its size. */
    @Override
    public List<Requirement> singleNodeRequirements(Worker job) {
        return List.of(
                Requirement.of(job, Dimension.TP, width()),
                new Requirement("expert parallelism", job.size(Dimension.EP) > 1, args.flag("enable-expert-parallel")),
                new Requirement(Worker.DP_ATTN, job.dpAttention(), dpAttention()));
    }

    @Override
    void resize(Resize to) {
        to.width("tensor-parallel-size");
        to.flag(Dimension.EP, "enable-expert-parallel");
        to.size(Dimension.PP, "pipeline-parallel-size");
        to.size(Dimension.DCP, "decode-context-parallel-size");
        to.size(Dimension.PCP, "prefill-context-parallel-size");
    }

    @Override
    public Optional<Speculation> speculation() {
        YamlNode config = speculativeConfig();
        if (!config.isSet()) {
            return Optional.empty();
        }
        YamlNode method = config.get("method");
        String name = method.isSet() ? method.text() : "a draft model";
        String verify = config.get(SAMPLING).text();
        return Optional.of(Speculation.of(
                        new Reading<>(name, method.span(), name),
                        config.get("num_speculative_tokens"),
                        0,
                        config.get("model").text(),
                        config.get("draft_sample_method").text(),
                        verify.isEmpty() ? "standard" : verify.replace("synthetic", "block"))
                .with(
                        config.get("kv_cache_dtype")
                                .text()
                                .replace("fp8_e4m3", "fp8")
                                .replace("bfloat16", "bf16"),
                        config.get("enable_adaptive_verification").isTrue()));
    }

    private YamlNode speculativeConfig() {
        YamlNode config = args.json(SPECULATION);
        for (Map.Entry<String, String> shorthand : SHORTHANDS.entrySet()) {
            config = Arguments.withPart(config, shorthand.getValue(), args.get(shorthand.getKey()));
        }
        return config;
    }

    @Override
    public List<RoleChange> forcing(BigDecimal length) {
        return List.of(speculative(SAMPLING, "synthetic"), speculative(LENGTH, length.doubleValue()));
    }

    @Override
    public List<RoleChange> unforcing() {
        return List.of(speculative(LENGTH, null), speculative(SAMPLING, "block"));
    }

    /** A key of the configuration, which stays arguments with dots in their names if it is written so. */
    private RoleChange speculative(String key, @Nullable Object value) {
        if (args.role().args().fields().stream()
                .anyMatch(field -> field.name().replace('_', '-').startsWith(SPECULATION + "."))) {
            return RoleChange.ofArgument(SPECULATION + "." + key, value);
        }
        YamlNode extra = args.role().extraArgs();
        if (extra.items().stream()
                .anyMatch(word -> word.text().replace('_', '-').startsWith("--" + SPECULATION))) {
            throw new UnreadableValue(
                    extra.span(),
                    "the acceptance length cannot be set in extra_args; move " + SPECULATION + " to the role's args");
        }
        // Beside spec-method and its like there may be no configuration yet. vLLM merges the two.
        return new RoleChange(false, SPECULATION, key, value);
    }

    /** The length has no effect unless synthetic sampling is asked for. */
    @Override
    public YamlNode acceptanceSetting() {
        YamlNode config = speculativeConfig();
        return config.get(SAMPLING).text().equals("synthetic")
                ? config.get(LENGTH)
                : new YamlNode.Absent(config.span());
    }

    @Override
    public List<Reading<String>> transfers() {
        List<Reading<String>> transfers = Connectors.ofVllm(args).transfers();
        return transfers.isEmpty() ? super.transfers() : transfers;
    }

    @Override
    public List<Reading<String>> offloads() {
        return Connectors.ofVllm(args).offloads();
    }

    @Override
    public List<String> unknownConnectors() {
        List<String> unknown = new ArrayList<>(Connectors.ofVllm(args).unknown());
        if (args.get("kv-offloading-size", "kv-offloading-backend").isSet()) {
            unknown.add("the offload of "
                    + args.text("kv-offloading-backend", "kv-offloading-size").evidence());
        }
        return unknown;
    }

    @Override
    public boolean wouldShow(String offloadBackend) {
        return Connectors.isOffloadBackend(offloadBackend);
    }

    @Override
    public Reading<BigDecimal> hostMemory() {
        Connectors connectors = Connectors.ofVllm(args);
        YamlNode segment = args.role().recipe().mooncakeStore().get("global_segment_size");
        Matcher gigabytes =
                Pattern.compile("(\\d{1,6}(?:\\.\\d+)?)\\s*(?i:gi?b)?").matcher(segment.text());
        if (gigabytes.matches()) {
            return new Reading<>(new BigDecimal(gigabytes.group(1)), segment.span(), segment.text());
        }
        return connectors.values(Connectors.EXTRA, "cpu_bytes_to_use_per_rank").stream()
                .findFirst()
                .map(bytes -> gigabytes(bytes, 1))
                .or(() -> connectors.values(Connectors.EXTRA, "cpu_bytes_to_use").stream()
                        .findFirst()
                        .map(bytes -> gigabytes(bytes, gpus())))
                .orElseGet(super::hostMemory);
    }

    @Override
    public boolean checksModelName() {
        return true;
    }

    @Override
    public Optional<Reading<Integer>> capacity() {
        return limit("max-num-seqs", data());
    }

    @Override
    public List<YamlNode> engineIds() {
        return Connectors.ofVllm(args).values("engine_id");
    }

    /** Some others, such as {@code compilation-config}, take JSON or a plain word. */
    @Override
    public Map<String, YamlNode> jsonArguments() {
        Map<String, YamlNode> strings = args.strings();
        strings.entrySet()
                .removeIf(argument -> !ALWAYS_JSON.contains(argument.getKey())
                        && !argument.getValue().text().matches("(?s)\\s*\\{(?!\\w+}|[%{#]).*"));
        return strings;
    }
}
