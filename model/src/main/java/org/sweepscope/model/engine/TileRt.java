package org.sweepscope.model.engine;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.yaml.YamlNode;

/** TileRT's decode role, of which only speculation and the transfer are known. Its prefill role is vLLM. */
final class TileRt extends Engine {
    private static final String LENGTH = "TILERT_SIMULATE_ACC_LEN";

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
    void resize(Resize to) {
        throw unknown("its parallelism");
    }

    @Override
    public Optional<Speculation> speculation() {
        Reading<Boolean> enabled = args.flag("with-mtp");
        YamlNode own =
                UpstreamFacts.policy("tilert-method").get(args.text("model").value());
        String method = own.isSet() ? own.text() : "mtp";
        return enabled.value()
                ? Optional.of(Speculation.of(enabled.as(method), args.get("num-mtp"), 0, "", "", ""))
                : Optional.empty();
    }

    @Override
    public List<RoleChange> forcing(BigDecimal length) {
        return List.of(
                RoleChange.ofVariable(LENGTH, length.toPlainString()),
                RoleChange.ofVariable("TILERT_SIMULATE_ACC_METHOD", "match-expected"));
    }

    /** Its prefill drafts only to hand its state over, and is left as it is written. */
    @Override
    public boolean forcesPrefill() {
        return false;
    }

    @Override
    public YamlNode acceptanceSetting() {
        return args.role().variable(LENGTH);
    }

    @Override
    public List<Reading<String>> transfers() {
        Reading<String> transport = args.text("transport");
        return transport.value().isEmpty() ? super.transfers() : List.of(transport);
    }
}
