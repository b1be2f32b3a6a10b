package org.sweepscope.model.engine;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.yaml.YamlNode;

/**
 * What one role of a recipe really runs, in the master config's terms. Whatever is malformed, or not known of the engine,
 * throws {@link UnreadableValue}.
 */
public abstract sealed class Engine permits Vllm, Sglang, TrtLlm, Atom, TokenSpeed, TileRt {

    final Arguments args;

    Engine(RecipeRole role) {
        args = new Arguments(role);
    }

    /** {@code row} supplies what the newest recipes leave to the master. */
    public static Engine of(RecipeRole role, @Nullable Row row) {
        return switch (role.engineName()) {
            case "vllm" -> new Vllm(role);
            case "sglang" -> new Sglang(role);
            case "trtllm" -> new TrtLlm(role);
            case "atom" -> {
                if (row == null) {
                    throw new UnreadableValue(
                            role.argsPlace(), "an ATOM recipe leaves its parallelism to the master config");
                }
                yield new Atom(role, row);
            }
            case "tokenspeed" -> new TokenSpeed(role);
            case "tilert" -> role.role() == Role.PREFILL ? new Vllm(role) : new TileRt(role);
            default ->
                throw UnreadableValue.unknownFeature(role.engineNode().span(), "the engine " + role.engineName());
        };
    }

    final UnreadableValue unknown(String what) {
        return UnreadableValue.unknownFeature(
                args.role().argsPlace(), "how " + args.role().engineName() + " sets " + what);
    }

    /** For an engine whose prefill context parallelism is not known: whether neither side asks for any. */
    final boolean neitherSplitsPrefill(Dimension dimension, int declared) {
        return dimension == Dimension.PCP
                && declared == 1
                && args.size("prefill-context-parallel-size").value() == 1;
    }

    public final Arguments arguments() {
        return args;
    }

    /** The value that the master field should have. */
    public abstract Reading<Integer> size(Dimension dimension);

    /** Whether the master may say {@code declared}: some layouts have two accepted spellings. */
    public boolean accepts(Dimension dimension, int declared) {
        return declared == size(dimension).value();
    }

    public abstract Reading<Boolean> dpAttention();

    public boolean acceptsDpAttention(boolean declared) {
        // Attention on one rank is the same with and without data parallelism.
        return declared == dpAttention().value() || size(Dimension.TP).value() == 1;
    }

    /** Into how many workers the master may split one of the recipe's, given the {@code tp} that it declares. */
    public int workersPerEngine(int declaredTp) {
        return 1;
    }

    /** The GPUs that one worker needs. */
    public int gpus() {
        return size(Dimension.TP).value()
                * size(Dimension.PP).value()
                * size(Dimension.PCP).value();
    }

    /** What upstream's launcher compares, exactly, when it picks a single-node job's variant. */
    public List<Requirement> singleNodeRequirements(Worker job) {
        return List.of(
                Requirement.of(job, Dimension.TP, size(Dimension.TP)),
                Requirement.of(job, Dimension.EP, size(Dimension.EP)),
                new Requirement(Worker.DP_ATTN, job.dpAttention(), dpAttention()));
    }

    /** Whether the launcher compares the DCP argument for a job that declares none. */
    public boolean launcherReadsDcp(Row row) {
        return true;
    }

    /** Sets the arguments behind each size that is wrong. */
    abstract void resize(Resize to);

    public abstract Optional<Speculation> speculation();

    /** The setting that forces an acceptance length; unset when there is none. */
    public abstract YamlNode acceptanceSetting();

    public abstract List<RoleChange> forcing(BigDecimal length);

    /** What takes a forced acceptance length away. */
    public List<RoleChange> unforcing() {
        return forcing(BigDecimal.ONE).stream()
                .map(change -> new RoleChange(change.variable(), change.name(), change.part(), null))
                .toList();
    }

    /** Whether a length that this engine generates with is forced on the prefill role too. */
    public boolean forcesPrefill() {
        return true;
    }

    /** What {@link #acceptanceSetting()} falls short of the acceptance length by. */
    public BigDecimal acceptanceOffset() {
        return BigDecimal.ZERO;
    }

    /** The ways in which KV blocks go from prefill to decode, by the master's names. Never empty. */
    public List<Reading<String>> transfers() {
        throw unknown("the KV transfer");
    }

    /** Whether the master may name the transfer so. */
    public final boolean transfersBy(String declared) {
        return transfers().stream()
                .anyMatch(runs -> Connectors.usualName(runs.value()).equals(Connectors.usualName(declared)));
    }

    /** The connectors and the like that may transfer or offload KV blocks for all that is known, as "the connector X". */
    public List<String> unknownConnectors() {
        return List.of();
    }

    /** The KV offload backends in use, by the master's names. */
    public List<Reading<String>> offloads() {
        throw unknown("KV offload");
    }

    /** Whether the absence of that backend from {@link #offloads()} proves that it is not in use. */
    public boolean wouldShow(String offloadBackend) {
        return false;
    }

    /** The host memory that each rank takes for offload, in GB. */
    public Reading<BigDecimal> hostMemory() {
        throw noPoolSize();
    }

    /** The longest sequence allowed; unset when there is no limit. */
    public YamlNode lengthLimit() {
        return args.get("max-model-len");
    }

    /** Whether the engine's own server is known to refuse a request for another model than it serves. */
    public boolean checksModelName() {
        return false;
    }

    /** How many requests one worker runs at once; empty when the recipe leaves that to the engine or the launcher. */
    public Optional<Reading<Integer>> capacity() {
        return Optional.empty();
    }

    /** A limit on running requests that holds for each of a worker's {@code schedulers}. */
    final Optional<Reading<Integer>> limit(String name, Reading<Integer> schedulers) {
        return args.get(name).asInt().orElse(0) > 0
                ? Optional.of(Reading.product(args.size(name), schedulers))
                : Optional.empty();
    }

    /** Ids that name a worker to its KV-transfer peers, as written. */
    public List<YamlNode> engineIds() {
        return List.of();
    }

    /** The arguments that must hold JSON when they are strings, by name. */
    public Map<String, YamlNode> jsonArguments() {
        return Map.of();
    }

    /** A size that is written in GB for each rank. Anything but a number above 0 leaves it to the engine. */
    final Reading<BigDecimal> poolOf(YamlNode size) {
        return size.asDecimal()
                .filter(gigabytes -> gigabytes.signum() > 0)
                .map(gigabytes -> new Reading<>(gigabytes, size.span(), size.text()))
                .orElseThrow(this::noPoolSize);
    }

    private UnreadableValue noPoolSize() {
        return new UnreadableValue(args.role().argsPlace(), "the recipe states no pool size");
    }

    /** One rank's share of a number of bytes. */
    static Reading<BigDecimal> gigabytes(YamlNode bytes, int ranks) {
        BigDecimal total = bytes.asDecimal().orElseThrow(() -> new UnreadableValue(bytes, "the pool size", "a number"));
        return new Reading<>(
                total.movePointLeft(9).divide(BigDecimal.valueOf(Math.max(1, ranks)), MathContext.DECIMAL64),
                bytes.span(),
                bytes.text());
    }
}
