package org.sweepscope.model.matrix;

import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Layout;
import org.sweepscope.model.workspace.Revision;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;

/** Which fields a workspace's version of the schema has. Where the files leave that open, it accepts both forms. */
final class Dialect {
    private final Revision revision;
    private final Layout layout;

    Dialect(Workspace workspace) {
        revision = workspace.revision();
        layout = workspace.layout();
    }

    /** Whether the row's workers state their GPUs, from which the nodes follow. */
    static boolean statesGpus(Revision revision, Row row) {
        return revision.statesGpus()
                || (revision.current() && row.workers().get(0).statesGpus());
    }

    /** Has {@code seq-len-configs}, {@code offloading} and {@code duration}, and no cluster labels. */
    boolean early() {
        return revision.early();
    }

    /** Has the fields that came after August 2026. */
    boolean later() {
        return revision.current() || revision.workerBlocks();
    }

    boolean backendMayBeText() {
        return !revision.declaresTransfer() && !revision.backendMappings();
    }

    /** Sweepscope's flat layout may mix both kinds of recipe link. */
    boolean needsRecipeFolder(Entry entry) {
        return revision.fragments() && !layout.flat() && !isLlmd(entry);
    }

    static boolean linksByFolder(Entry entry) {
        return entry.get("srt-recipe-dir").isSet() && !isLlmd(entry);
    }

    /** Whether one pool must be a {@code worker}, and no longer a prefill beside an empty decode. */
    boolean needsWorkerBlock(Entry entry) {
        return linksByFolder(entry)
                || (!layout.flat()
                        && (revision.fragments()
                                || !layout.project().isEmpty()
                                || (revision.current() && revision.workerBlocks())));
    }

    private static boolean isLlmd(Entry entry) {
        return entry.framework().startsWith("llmd");
    }
}
