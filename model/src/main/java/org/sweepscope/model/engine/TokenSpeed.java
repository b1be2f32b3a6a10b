package org.sweepscope.model.engine;

import java.util.Optional;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.yaml.YamlNode;

/** TokenSpeed, whose data-parallel ranks multiply the attention ranks. */
final class TokenSpeed extends Engine {
    TokenSpeed(RecipeRole role) {
        super(role);
    }

    private Reading<Integer> data() {
        return args.size("data-parallel-size");
    }

    @Override
    public Reading<Integer> size(Dimension dimension) {
        return switch (dimension) {
            case TP -> Reading.product(args.size("attn-tp-size"), data());
            case EP -> args.size("ep-size");
            case PP, DCP, PCP -> throw unknown(dimension.field());
        };
    }

    @Override
    public Reading<Boolean> dpAttention() {
        return data().as(data().value() > 1);
    }

    @Override
    public int gpus() {
        return size(Dimension.TP).value();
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
                        "",
                        ""));
    }

    @Override
    public YamlNode acceptanceSetting() {
        return args.get("synthetic-acceptance-length");
    }
}
