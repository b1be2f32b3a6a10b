package org.sweepscope.model.workspace;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlNode;

/** A value that is needed is missing or has the wrong type, so whatever depends on it is unknown. */
public final class UnreadableValue extends SweepscopeException {
    private static final long serialVersionUID = 1L;

    private final String problem;
    private final @Nullable String feature;
    private transient @Nullable YamlNode noCount;

    public UnreadableValue(YamlNode node, String name, String expected) {
        this(node.written(), name + (node.isSet() ? " is not " + expected : " is missing"));
    }

    public UnreadableValue(Span place, String problem) {
        this(place, problem, null);
    }

    private UnreadableValue(Span place, String problem, @Nullable String feature) {
        super(place + ": " + problem + ".");
        this.problem = problem;
        this.feature = feature;
    }

    /** Nothing is malformed, but Sweepscope does not know the feature, which completes "does not know…". */
    public static UnreadableValue unknownFeature(Span place, String feature) {
        return new UnreadableValue(place, "Sweepscope does not know " + feature, feature);
    }

    /** What Sweepscope does not know; empty for a malformed value. */
    public Optional<String> feature() {
        return Optional.ofNullable(feature);
    }

    /** The message without the place. */
    public String problem() {
        return problem;
    }

    public static int integer(YamlNode node, String name) {
        return node.asInt().orElseThrow(() -> {
            UnreadableValue failure = new UnreadableValue(node, name, "a whole number");
            failure.noCount = node.isSet() ? node : null;
            return failure;
        });
    }

    /** What is written in place of a whole number, if that is the problem. */
    public Optional<YamlNode> noCount() {
        return Optional.ofNullable(noCount);
    }

    public static int integer(YamlNode node, String name, int whenUnset) {
        return node.isSet() ? integer(node, name) : whenUnset;
    }

    /** False when unset. */
    public static boolean flag(YamlNode node, String name) {
        return node.isSet() && node.asBoolean().orElseThrow(() -> new UnreadableValue(node, name, "true or false"));
    }
}
