package org.sweepscope.model.engine;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

/** AMD's ATOM, which spreads a worker over all the GPUs that its role is given, in equal pipeline stages. */
final class Atom extends Engine {
    private static final String LENGTH = "spec-decode-acceptance-length";

    private final Row row;

    Atom(RecipeRole role, Row row) {
        super(role);
        this.row = row;
    }

    @Override
    public Reading<Integer> size(Dimension dimension) {
        return switch (dimension) {
            case TP -> width();
            case EP -> experts();
            case DCP -> args.size("decode-context-parallel-size");
            case PP -> args.size("pipeline-parallel-size");
            case PCP -> throw unknown(dimension.field());
        };
    }

    private Reading<Integer> width() {
        Reading<Integer> given = new Resources(args.role().recipe(), row).gpusPerWorker(args.role());
        Reading<Integer> stages = size(Dimension.PP);
        return stages.value() > 1 ? given.with(stages, Math.max(1, given.value() / stages.value())) : given;
    }

    @Override
    public boolean accepts(Dimension dimension, int declared) {
        return neitherSplitsPrefill(dimension, declared) || super.accepts(dimension, declared);
    }

    private Reading<Integer> experts() {
        Reading<Boolean> enabled = args.flag("enable-expert-parallel");
        return enabled.value() ? enabled.with(width(), width().value()) : enabled.as(1);
    }

    @Override
    public Reading<Boolean> dpAttention() {
        return args.flag("enable-dp-attention");
    }

    @Override
    public int gpus() {
        return width().value() * size(Dimension.PP).value();
    }

    @Override
    void resize(Resize to) {
        to.size(Dimension.PP, "pipeline-parallel-size");
        to.flag(Dimension.EP, "enable-expert-parallel");
        to.size(Dimension.DCP, "decode-context-parallel-size");
        to.attentionFlag("enable-dp-attention");
    }

    @Override
    public Optional<Speculation> speculation() {
        Reading<String> method = args.text("method");
        return method.value().isEmpty()
                ? Optional.empty()
                : Optional.of(Speculation.of(
                        method,
                        args.get("num-speculative-tokens"),
                        0,
                        args.text("draft-model").value(),
                        method.value().equalsIgnoreCase("dspark") ? "probabilistic" : "",
                        ""));
    }

    @Override
    public List<RoleChange> forcing(BigDecimal length) {
        return List.of(RoleChange.ofArgument(LENGTH, length.doubleValue()));
    }

    @Override
    public YamlNode acceptanceSetting() {
        return args.get(LENGTH);
    }

    @Override
    public List<Reading<String>> transfers() {
        List<Reading<String>> transfers = Connectors.ofAtom(args).transfers();
        return transfers.isEmpty() ? super.transfers() : transfers;
    }

    @Override
    public List<Reading<String>> offloads() {
        return Connectors.ofAtom(args).offloads();
    }

    @Override
    public List<String> unknownConnectors() {
        return Connectors.ofAtom(args).unknown();
    }

    /** Early recipes set LMCache up by its variables alone. */
    @Override
    public boolean wouldShow(String offloadBackend) {
        return Connectors.isOffloadBackend(offloadBackend) && !lmcacheSize().isSet();
    }

    private YamlNode lmcacheSize() {
        return args.role().variable("LMCACHE_MAX_LOCAL_CPU_SIZE");
    }

    @Override
    public Reading<BigDecimal> hostMemory() {
        return poolOf(lmcacheSize());
    }
}
