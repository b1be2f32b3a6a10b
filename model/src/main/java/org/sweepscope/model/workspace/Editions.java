package org.sweepscope.model.workspace;

/** Tells which entries an edit of one file leaves as they were, with all that a rule may read about them. */
final class Editions {
    private Editions() {}

    static void carryOver(Workspace before, Workspace after, String edited) {
        // Any entry may depend on the other kinds of file: runners, golden curves, shared blocks, the changelog.
        boolean local = before.isRecipe(edited) || (isMaster(before, edited) && isMaster(after, edited));
        if (!local || !before.revision().equals(after.revision()) || before.budgetsDram() != after.budgetsDram()) {
            return;
        }
        for (Entry entry : after.entries()) {
            Entry old = before.entry(entry.key()).orElse(null);
            // Where two files have the key, only the entry that it stands for is followed.
            if (old != null
                    && old.file().equals(entry.file())
                    && after.requireEntry(entry.key()).equals(entry)
                    && (!entry.file().equals(edited) || readsAlike(old, entry))
                    && !before.recipesNamedBy(old).contains(edited)) {
                entry.continues(old);
            }
        }
    }

    private static boolean isMaster(Workspace workspace, String path) {
        return workspace.masters().stream().anyMatch(file -> file.path().equals(path));
    }

    /** The same text means something else when an alias in it leads to the edit. */
    private static boolean readsAlike(Entry old, Entry now) {
        String text = now.span().text();
        return text.equals(old.span().text())
                && (text.indexOf('*') < 0 || old.node().sameValue(now.node()));
    }
}
