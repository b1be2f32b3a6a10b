package org.sweepscope.model.check;

import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.yaml.YamlPath;

/**
 * The edit that mends a finding whose right value is certain.
 *
 * @param alsoReaches what else the edit would change, through an anchor or a shared recipe; such a fix is never applied
 *     unasked
 */
public record Fix(List<Step> steps, List<String> alsoReaches) {
    /** One change to one file. */
    public sealed interface Step {
        String file();
    }

    /** Sets a plain value, adding the field if need be. The path starts at the root of the file. */
    public record SetValue(@Override String file, YamlPath path, Object value) implements Step {}

    /** Removes a field. */
    public record Remove(@Override String file, YamlPath path) implements Step {}

    /** Replaces the whole text, for a file that may not parse. */
    public record Rewrite(@Override String file, String text) implements Step {}

    public static Fix of(Step... steps) {
        return new Fix(List.of(steps), List.of());
    }

    public boolean automatic() {
        return alsoReaches.isEmpty();
    }

    Fix and(Fix other) {
        return new Fix(
                Stream.concat(steps.stream(), other.steps.stream()).distinct().toList(), alsoReaches);
    }

    /** Why the fix is not automatic. */
    public String describeReach() {
        int shown = Math.min(3, alsoReaches.size());
        return "It would also change " + String.join("; ", alsoReaches.subList(0, shown))
                + (alsoReaches.size() > shown ? "; and " + (alsoReaches.size() - shown) + " more" : "") + ".";
    }
}
