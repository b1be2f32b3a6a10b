package org.sweepscope.model.engine;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.yaml.YamlNode;

/** SGLang, whose attention ranks (data or context parallel) share the tensor-parallel GPUs. */
final class Sglang extends Engine {
    private static final String[] TENSOR = {"tensor-parallel-size", "tp-size", "tp"};
    private static final String[] DATA = {"data-parallel-size", "dp-size", "dp"};
    private static final String[] EXPERTS = {"expert-parallel-size", "ep-size", "ep"};
    private static final String[] STAGES = {"pipeline-parallel-size", "pp-size"};
    private static final String[] DECODE_CONTEXT = {"dcp-size", "decode-context-parallel-size"};
    private static final String[] PREFILL_CONTEXT = {"attn-cp-size", "attention-context-parallel-size"};
    private static final String[] ATTENTION_DATA = {"attn-dp-size", "attention-data-parallel-size"};
    private static final String LENGTH = "SGLANG_SIMULATE_ACC_LEN";

    Sglang(RecipeRole role) {
        super(role);
    }

    private Reading<Integer> tensor() {
        return args.size(TENSOR);
    }

    private Reading<Integer> data() {
        return args.size(DATA);
    }

    private Reading<Boolean> dpFlag() {
        return args.flag("enable-dp-attention");
    }

    @Override
    public Reading<Integer> size(Dimension dimension) {
        return switch (dimension) {
            case TP -> width();
            case EP -> args.size(EXPERTS);
            case PP -> args.size(STAGES);
            case DCP -> args.size(DECODE_CONTEXT);
            case PCP -> args.size(PREFILL_CONTEXT);
        };
    }

    private Reading<Integer> width() {
        Reading<Integer> context = size(Dimension.PCP);
        return context.value() > 1 ? tensor().with(context, Math.max(1, tensor().value() / context.value())) : tensor();
    }

    /** An all-to-all backend spreads the experts over all tensor-parallel ranks, whatever the expert size says. */
    @Override
    public boolean accepts(Dimension dimension, int declared) {
        String backend = args.text("moe-a2a-backend").value();
        boolean allToAll = !backend.isEmpty() && !backend.equalsIgnoreCase("none");
        return super.accepts(dimension, declared)
                || (dimension == Dimension.EP && allToAll && declared == tensor().value());
    }

    @Override
    public Reading<Boolean> dpAttention() {
        Reading<Integer> attention = args.size(ATTENTION_DATA);
        if (attention.value() > 1) {
            return attention.as(true);
        }
        return dpFlag().value() ? dpFlag().with(data(), data().value() > 1) : dpFlag();
    }

    /** With the flag and one data-parallel rank, either label is fair. */
    @Override
    public boolean acceptsDpAttention(boolean declared) {
        return super.acceptsDpAttention(declared) || (declared && dpFlag().value());
    }

    /** Without DP attention, each data-parallel rank is a whole replica. */
    @Override
    public int gpus() {
        return tensor().value() * size(Dimension.PP).value() * (dpFlag().value() ? 1 : data().value());
    }

    /** The ranks of DP attention share the limit, while each replica has all of it. */
    @Override
    public Optional<Reading<Integer>> capacity() {
        return limit("max-running-requests", dpFlag().value() ? data().as(1) : data());
    }

    /** The launcher reads only the long spellings, and wants every rank data-parallel with DP attention. */
    @Override
    public List<Requirement> singleNodeRequirements(Worker job) {
        return List.of(
                Requirement.of(job, Dimension.TP, args.requiredSize("tensor-parallel-size")),
                Requirement.of(job, Dimension.EP, args.size("expert-parallel-size", "ep-size")),
                new Requirement(Worker.DP_ATTN, job.dpAttention(), dpFlag()),
                new Requirement(
                        "data-parallel-size",
                        job.dpAttention() ? job.size(Dimension.TP) : 1,
                        args.size("data-parallel-size")));
    }

    /** Launchers from before fragments did not. */
    @Override
    public boolean launcherReadsDcp(Row row) {
        return row.entry().usesFragments();
    }

    @Override
    void resize(Resize to) {
        int ranks = to.wanted.tp() * to.wanted.pcp();
        boolean resized = to.isWrong(Dimension.TP, Dimension.PCP);
        if (resized) {
            to.size(ranks, TENSOR);
        }
        to.size(Dimension.PCP, PREFILL_CONTEXT);
        to.flag(Dimension.PCP, "enable-prefill-cp");
        to.size(Dimension.EP, EXPERTS);
        to.size(Dimension.PP, STAGES);
        to.size(Dimension.DCP, DECODE_CONTEXT);
        to.attentionFlag("enable-dp-attention");
        if (to.attentionWrong) {
            to.size(to.wanted.dpAttention() ? ranks : 1, DATA);
            to.size(1, ATTENTION_DATA);
        } else if (resized && dpFlag().value()) {
            int now = data().value();
            to.size(now == tensor().value() || ranks % Math.max(1, now) != 0 ? ranks : now, DATA);
        }
    }

    @Override
    public Optional<Speculation> speculation() {
        Reading<String> method = args.text("speculative-algorithm", "speculative-algo");
        String name = method.value().toLowerCase(Locale.ROOT);
        if (name.isEmpty() || name.equals("none")) {
            return Optional.empty();
        }
        // DFlash counts the token that is verified along with the drafts.
        YamlNode length = switch (name) {
            case "dflash" -> args.get("speculative-num-draft-tokens", "speculative-dflash-block-size");
            case "dspark" -> args.get("speculative-dspark-block-size", "speculative-num-steps");
            default -> args.get("speculative-num-steps");
        };
        return Optional.of(Speculation.of(
                method,
                length,
                name.equals("dflash") ? 1 : 0,
                args.text("speculative-draft-model-path", "speculative-draft-model")
                        .value(),
                "",
                args.flag("speculative-use-block-verification").value() ? "block" : "standard"));
    }

    @Override
    public List<RoleChange> forcing(BigDecimal length) {
        return List.of(
                RoleChange.ofVariable(LENGTH, length.toPlainString()),
                RoleChange.ofVariable("SGLANG_SIMULATE_ACC_METHOD", "match-expected"),
                RoleChange.ofVariable("SGLANG_SIMULATE_ACC_TOKEN_MODE", "real-draft-token"));
    }

    @Override
    public YamlNode acceptanceSetting() {
        return args.role().variable(LENGTH);
    }

    @Override
    public List<Reading<String>> transfers() {
        Reading<String> backend = args.text("disaggregation-transfer-backend");
        return List.of(
                backend.value().isEmpty()
                        ? new Reading<>("mooncake", backend.place(), "SGLang's default, mooncake")
                        : backend);
    }

    /** A storage tier under the hierarchical cache is as fair a name for it. */
    @Override
    public List<Reading<String>> offloads() {
        Reading<Boolean> cache = args.flag("enable-hierarchical-cache");
        Reading<String> storage = args.text("hicache-storage-backend");
        Reading<Boolean> lmcache = args.flag("enable-lmcache");
        if (cache.value()) {
            // MoRI's store is UMBP.
            return Stream.of(
                            cache.as("hicache"),
                            storage,
                            storage.as(storage.value().equals("mori") ? "umbp" : ""))
                    .filter(backend -> !backend.value().isEmpty())
                    .toList();
        }
        return lmcache.value() ? List.of(lmcache.as("lmcache")) : List.of();
    }

    @Override
    public boolean wouldShow(String offloadBackend) {
        return offloadBackend.equals("hicache");
    }

    @Override
    public Reading<BigDecimal> hostMemory() {
        return poolOf(args.get("hicache-size"));
    }

    @Override
    public YamlNode lengthLimit() {
        return args.get("context-length");
    }

    @Override
    public List<String> unknownConnectors() {
        return args.flag("enable-unified-cache-external-linker").value()
                ? List.of(("the external cache linker "
                                + args.text("unified-cache-external-linker-backend")
                                        .value())
                        .strip())
                : List.of();
    }
}
