package org.sweepscope.model.engine;

import java.util.List;
import java.util.Optional;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.yaml.YamlNode;

/** TileRT's decode role, of which only speculation and the transfer are known. Its prefill role is vLLM. */
final class TileRt extends Engine {
    TileRt(RecipeRole role) {
        super(role);
    }

    @Override
    public Reading<Integer> size(Dimension dimension) {
        throw unknown("its parallelism");
    }

    @Override
    public Reading<Boolean> dpAttention() {
        throw unknown("its parallelism");
    }

    @Override
    public Optional<Speculation> speculation() {
        Reading<Boolean> enabled = args.flag("with-mtp");
        String method = args.text("model").value().equals("dsv41") ? "dspark" : "mtp";
        return enabled.value()
                ? Optional.of(Speculation.of(enabled.as(method), args.get("num-mtp"), 0, "", "", ""))
                : Optional.empty();
    }

    @Override
    public YamlNode acceptanceSetting() {
        return args.role().variable("TILERT_SIMULATE_ACC_LEN");
    }

    @Override
    public List<Reading<String>> transfers() {
        Reading<String> transport = args.text("transport");
        return transport.value().isEmpty() ? super.transfers() : List.of(transport);
    }
}
