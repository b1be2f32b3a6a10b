package org.sweepscope.model.scripts;

import java.util.List;

/** Which script launches a row, or why none is known. */
public sealed interface ScriptLink {
    /** The scripts that exist and run. There are several where the launchers of a row's runners differ. */
    default List<String> paths() {
        return List.of();
    }

    /** Why there is no script to read, in words that are the same for all links of a kind. */
    default String obstacle() {
        if (this instanceof NoScripts) {
            return "the checkout has no scripts";
        }
        if (this instanceof Unknown unknown) {
            return unknown.reason();
        }
        return this instanceof None ? "a recipe launches it" : "its script is missing";
    }

    /** An srt-slurm recipe launches the row. */
    record None() implements ScriptLink {}

    /** The checkout holds only YAML files, so nothing follows from a script's absence. */
    record NoScripts() implements ScriptLink {}

    record Unknown(String reason) implements ScriptLink {}

    /** No launcher finds its script. */
    record Missing(List<String> wanted) implements ScriptLink {}

    record Found(@Override List<String> paths) implements ScriptLink {}
}
