package org.sweepscope.model.engine;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.yaml.YamlNode;

/** TokenSpeed, whose data-parallel ranks multiply the attention ranks. */
final class TokenSpeed extends Engine {
    private static final String[] TENSOR = {"attn-tp-size", "tensor-parallel-size"};
    private static final String[] EXPERTS = {"ep-size", "expert-parallel-size"};
    private static final String LENGTH = "synthetic-acceptance-length";

    TokenSpeed(RecipeRole role) {
        super(role);
    }

    private Reading<Integer> data() {
        return args.size("data-parallel-size");
    }

    @Override
    public Reading<Integer> size(Dimension dimension) {
        return switch (dimension) {
            case TP -> Reading.product(args.size(TENSOR), data());
            case EP -> args.size(EXPERTS);
            case PP -> args.size("pipeline-parallel-size");
            case DCP -> args.size("decode-context-parallel-size");
            case PCP -> throw unknown(dimension.field());
        };
    }

    @Override
    public Reading<Boolean> dpAttention() {
        return data().as(data().value() > 1);
    }

    @Override
    public int gpus() {
        return size(Dimension.TP).value() * size(Dimension.PP).value();
    }

    @Override
    public boolean accepts(Dimension dimension, int declared) {
        return neitherSplitsPrefill(dimension, declared) || super.accepts(dimension, declared);
    }

    @Override
    void resize(Resize to) {
        to.width(TENSOR);
        to.size(Dimension.EP, EXPERTS);
        to.size(Dimension.PP, "pipeline-parallel-size");
        to.size(Dimension.DCP, "decode-context-parallel-size");
    }

    @Override
    public Optional<Speculation> speculation() {
        Reading<String> method = args.text("speculative-algorithm");
        return method.value().isEmpty()
                ? Optional.empty()
                : Optional.of(Speculation.of(
                        method,
                        args.get("speculative-num-steps"),
                        0,
                        args.text("speculative-draft-model-path").value(),
                        args.flag("enable-speculative-sampling").value() ? "probabilistic" : "greedy",
                        args.text("speculative-rejection-sample-method").value()));
    }

    @Override
    public List<RoleChange> forcing(BigDecimal length) {
        return List.of(
                RoleChange.ofArgument(LENGTH, length.doubleValue()),
                RoleChange.ofArgument("sampling-backend", "greedy"),
                // TokenSpeed refuses both beside greedy sampling.
                RoleChange.ofArgument("enable-speculative-sampling", null),
                RoleChange.ofArgument("speculative-rejection-sample-method", null));
    }

    @Override
    public List<RoleChange> unforcing() {
        return List.of(RoleChange.ofArgument(LENGTH, null));
    }

    @Override
    public YamlNode acceptanceSetting() {
        return args.get(LENGTH);
    }

    /** A recipe that neither sizes the store nor disables it gets the default of TokenSpeed's version. */
    @Override
    public List<Reading<String>> offloads() {
        if (args.flag("disable-kvstore").value()) {
            return List.of();
        }
        Reading<String> size = args.text("kvstore-size", "kvstore-ratio");
        if (size.value().isEmpty()) {
            throw unknown("KV offload without kvstore-size or disable-kvstore");
        }
        return List.of(size.as("kvstore"));
    }

    @Override
    public boolean wouldShow(String offloadBackend) {
        return offloadBackend.equals("kvstore");
    }

    @Override
    public Reading<BigDecimal> hostMemory() {
        return poolOf(args.get("kvstore-size"));
    }
}
