package org.sweepscope.model.analysis;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.points.PointField;
import org.sweepscope.model.results.points.Recency;
import org.sweepscope.model.upstream.UpstreamFacts;

/** A property of points that filters them, or splits them into fronts. */
public enum Facet {
    GPU("GPU"),
    TOPOLOGY("Topology"),
    LAYOUT("Layout"),
    FRAMEWORK("Framework"),
    PRECISION("Precision"),
    GPUS("GPU count"),
    SPEC("Speculation"),
    OFFLOAD("KV offload"),
    RUN("Run"),
    VARIANT("Variant"),
    VENDOR("Vendor");

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // Its function holds no state.
    private final @Nullable PointField<Deployment> field;

    Facet(String title) {
        this.title = title;
        field = switch (id()) {
            case "run" -> null;
            case "variant" -> PointField.VARIANT;
            case "vendor" ->
                new PointField<>(
                        "vendor",
                        PointField.TEXT,
                        "Who makes the GPU",
                        own -> UpstreamFacts.vendor(own.gpu()).orElse(Deployment.UNKNOWN));
            default -> PointField.named(id(), PointField.LABELS);
        };
    }

    public static Optional<Facet> parse(String id) {
        return Arrays.stream(values())
                .filter(facet -> facet.id().equalsIgnoreCase(id.strip()))
                .findFirst();
    }

    /** Its name on the command line and in JSON. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return title;
    }

    public String of(Point point) {
        return this == RUN ? Recency.name(point.run()) : ofDeployment(point.deployment());
    }

    /** Every facet but the run is one of the deployment's labels. */
    String ofDeployment(Deployment deployment) {
        return Objects.toString(Objects.requireNonNull(field).value().apply(deployment), Deployment.NO_VARIANT);
    }

    /** A value of {@link #of} as people write it. */
    public String label(String value) {
        if (value.equals(Deployment.UNKNOWN)) {
            return "Unknown " + inSentence();
        }
        return switch (this) {
            case GPU, PRECISION -> value.toUpperCase(Locale.ROOT);
            case FRAMEWORK -> Names.framework(value);
            case GPUS -> value + (value.equals("1") ? " GPU" : " GPUs");
            case SPEC ->
                value.equals("none")
                        ? "No speculation"
                        : value.length() <= 5
                                ? value.toUpperCase(Locale.ROOT)
                                : Words.capitalised(value.replace('_', ' '));
            case OFFLOAD -> value.equals("none") ? "No offload" : "Offload " + value;
            case VARIANT -> value.equals(Deployment.NO_VARIANT) ? "No variant" : value;
            case TOPOLOGY, LAYOUT, RUN, VENDOR -> value;
        };
    }

    public String labelOf(Point point) {
        return label(of(point));
    }

    /** The title as it reads inside a sentence. */
    public String inSentence() {
        return Character.isUpperCase(title.charAt(1)) ? title : title.toLowerCase(Locale.ROOT);
    }
}
