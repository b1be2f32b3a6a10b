package org.sweepscope.model.engine;

import java.util.Optional;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

/** AMD's ATOM, which spreads a worker over all the GPUs that its role is given. */
final class Atom extends Engine {
    private final Row row;

    Atom(RecipeRole role, Row row) {
        super(role);
        this.row = row;
    }

    @Override
    public Reading<Integer> size(Dimension dimension) {
        return switch (dimension) {
            case TP -> new Resources(args.role().recipe(), row).gpusPerWorker(args.role());
            case EP -> experts();
            case DCP -> args.size("decode-context-parallel-size");
            case PP, PCP -> throw unknown(dimension.field());
        };
    }

    private Reading<Integer> experts() {
        Reading<Boolean> enabled = args.flag("enable-expert-parallel");
        return enabled.value() ? enabled.with(size(Dimension.TP), gpus()) : enabled.as(1);
    }

    @Override
    public Reading<Boolean> dpAttention() {
        return args.flag("enable-dp-attention");
    }

    @Override
    public int gpus() {
        return size(Dimension.TP).value();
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
    public YamlNode acceptanceSetting() {
        return args.get("spec-decode-acceptance-length");
    }
}
