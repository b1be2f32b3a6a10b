package org.sweepscope.model.workspace;

import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlNode;

/** A value that is needed is missing or has the wrong type, so whatever depends on it is unknown. */
public final class UnreadableValue extends SweepscopeException {
    private static final long serialVersionUID = 1L;

    private final String problem;

    public UnreadableValue(YamlNode node, String name, String expected) {
        this(node.written(), name + (node.isSet() ? " is not " + expected : " is missing"));
    }

    public UnreadableValue(Span place, String problem) {
        super(place + ": " + problem + ".");
        this.problem = problem;
    }

    /** The message without the place. */
    public String problem() {
        return problem;
    }

    public static int integer(YamlNode node, String name) {
        return node.asInt().orElseThrow(() -> new UnreadableValue(node, name, "a whole number"));
    }

    public static int integer(YamlNode node, String name, int whenUnset) {
        return node.isSet() ? integer(node, name) : whenUnset;
    }

    /** False when unset. */
    public static boolean flag(YamlNode node, String name) {
        return node.isSet() && node.asBoolean().orElseThrow(() -> new UnreadableValue(node, name, "true or false"));
    }
}
