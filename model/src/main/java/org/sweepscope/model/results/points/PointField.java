package org.sweepscope.model.results.points;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Pool;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Run;

/**
 * One column of a table of points, or of their parts.
 *
 * @param type DuckDB's
 */
public record PointField<T>(String name, String type, String meaning, Function<T, @Nullable Object> value) {
    public static final String TEXT = "VARCHAR";
    public static final String COUNT = "INTEGER";
    public static final String FLAG = "BOOLEAN";

    /** Enough for any measurement, and hides the noise of converting seconds to ms. */
    public static final MathContext DIGITS = new MathContext(15);

    /** What names a deployment. A label added here is in the SQL views, the exports and the data of {@code pareto}. */
    public static final List<PointField<Deployment>> LABELS = List.of(
            new PointField<>("model", TEXT, "Model key, such as kimik3", Deployment::model),
            new PointField<>("gpu", TEXT, "GPU key, such as gb300", Deployment::gpu),
            new PointField<>("framework", TEXT, "Serving framework", Deployment::framework),
            new PointField<>("precision", TEXT, "Such as fp4", Deployment::precision),
            new PointField<>("spec", TEXT, "Speculation, or none", Deployment::spec),
            new PointField<>("offload", TEXT, "KV offload backend, on, or none", Deployment::offload),
            new PointField<>(
                    "topology",
                    TEXT,
                    "Such as TP8, DEP8 or 1P3D",
                    own -> own.topology().family()),
            new PointField<>(
                    "layout",
                    TEXT,
                    "The full shape of each role",
                    own -> own.topology().layout()),
            new PointField<>("gpus", COUNT, "All serving GPUs", Deployment::gpus));

    public static final PointField<Deployment> VARIANT = new PointField<>(
            "variant",
            TEXT,
            "The arm of an experiment; NULL for none",
            own -> own.variant().isEmpty() ? null : own.variant());

    public static final PointField<Point> GPUS_SOURCE = new PointField<>(
            "gpus_source",
            TEXT,
            "Where gpus comes from: file, server, label or name",
            own -> own.gpusSource().id());

    public static final List<PointField<Workload>> WORKLOAD = List.of(
            new PointField<>("workload", TEXT, "agentic, or lengths such as 8k1k", Workload::id),
            new PointField<>(
                    "isl",
                    COUNT,
                    "Nominal input length; NULL when agentic",
                    own -> own instanceof Workload.FixedLength lengths ? lengths.isl() : null),
            new PointField<>(
                    "osl",
                    COUNT,
                    "Nominal output length; NULL when agentic",
                    own -> own instanceof Workload.FixedLength lengths ? lengths.osl() : null));

    public static final List<PointField<Run>> RUN = List.of(
            new PointField<>("run", TEXT, "Run id or name", Run::id),
            new PointField<>("date", "DATE", "Date of the run", Run::date),
            new PointField<>("run_url", TEXT, "The run's page, with its attempt", Run::url));

    /** The workers of each role, and their parallelism. */
    public static final List<PointField<Topology>> ROLES = Stream.of(
                    Stream.of(new PointField<Topology>(
                            "disagg",
                            FLAG,
                            "Prefill and decode have their own workers",
                            own -> !(own instanceof Topology.Aggregated))),
                    role("", "Aggregated", own -> own instanceof Topology.Aggregated one ? one.pool() : null),
                    role(
                            "prefill_",
                            "Prefill",
                            own -> own instanceof Topology.Disaggregated two ? two.prefill() : null),
                    role("decode_", "Decode", own -> own instanceof Topology.Disaggregated two ? two.decode() : null))
            .flatMap(Function.identity())
            .toList();

    private static Stream<PointField<Topology>> role(
            String prefix, String role, Function<Topology, @Nullable Pool> pool) {
        return Stream.<PointField<Pool>>of(
                        new PointField<>(prefix + "workers", COUNT, role + " workers", Pool::workers),
                        new PointField<>(
                                prefix + "tp",
                                COUNT,
                                role + " tensor parallelism",
                                own -> own.parallelism().tp()),
                        new PointField<>(
                                prefix + "ep",
                                COUNT,
                                role + " expert parallelism",
                                own -> own.parallelism().ep()),
                        new PointField<>(
                                prefix + "pp",
                                COUNT,
                                role + " pipeline parallelism",
                                own -> own.parallelism().pp()),
                        new PointField<>(
                                prefix + "dcp",
                                COUNT,
                                role + " DCP size",
                                own -> own.parallelism().dcp()),
                        new PointField<>(
                                prefix + "pcp",
                                COUNT,
                                role + " PCP size",
                                own -> own.parallelism().pcp()),
                        new PointField<>(
                                prefix + "dp_attention",
                                FLAG,
                                role + " DP attention",
                                own -> own.parallelism().dpAttention()))
                .map(field -> field.from(pool));
    }

    /** What a point is and where it comes from, without its roles and metrics. */
    public static List<PointField<Point>> ofPoint() {
        return Stream.of(
                        LABELS.stream().map(field -> field.from(Point::deployment)),
                        WORKLOAD.stream().map(field -> field.from(Point::workload)),
                        RUN.stream().map(field -> field.from(Point::run)),
                        Stream.<PointField<Point>>of(
                                new PointField<>("conc", COUNT, "Concurrency", Point::conc),
                                new PointField<>(
                                        "dataset", TEXT, "The trace dataset of an agentic point", Point::dataset),
                                new PointField<>("image", TEXT, "Container image", Point::image),
                                new PointField<>("fingerprint", TEXT, "Recipe fingerprint", Point::fingerprint),
                                new PointField<>("synthetic", FLAG, "Made by a model, not measured", Point::synthetic),
                                new PointField<>(
                                        "correction", TEXT, "What a user changed after the import", Point::correction)))
                .flatMap(Function.identity())
                .toList();
    }

    public static <T> PointField<T> named(String name, List<PointField<T>> fields) {
        return fields.stream()
                .filter(field -> field.name.equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No column is named " + name));
    }

    /** The same column for something that holds a {@code T}. It is null where that holds none. */
    public <W> PointField<W> from(Function<W, @Nullable T> part) {
        return new PointField<>(name, type, meaning, whole -> {
            T held = part.apply(whole);
            return held == null ? null : value.apply(held);
        });
    }

    /** To {@link #DIGITS}; null for no value. */
    public static @Nullable Double rounded(OptionalDouble value) {
        return value.isEmpty()
                ? null
                : BigDecimal.valueOf(value.getAsDouble()).round(DIGITS).doubleValue();
    }
}
