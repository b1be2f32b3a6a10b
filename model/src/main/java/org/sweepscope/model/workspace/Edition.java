package org.sweepscope.model.workspace;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An entry in one state. Through edits elsewhere the entry keeps its edition, so what was worked out about it still
 * holds; only its place in the file may have moved. Two editions are equal only if they are the same object.
 */
public final class Edition {
    private volatile @Nullable Set<String> recipes;

    Edition() {}

    /** The recipe files that the entry's rows name, whether or not they exist. */
    Set<String> recipes(Entry entry, RecipeLinker linker) {
        Set<String> known = recipes;
        if (known == null) {
            Set<String> paths = new HashSet<>();
            for (Row row : entry.rows()) {
                linker.reference(row, false).ifPresent(usual -> paths.add(usual.path()));
                linker.reference(row, true).ifPresent(eval -> paths.add(eval.path()));
            }
            known = Set.copyOf(paths);
            recipes = known;
        }
        return known;
    }
}
