package org.sweepscope.views.workspace;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.Draft;
import org.sweepscope.model.edit.DraftStore;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.workspace.DiskTree;

/** Keeps a workspace's draft on disk after each edit, and brings it back. A failure to do so stops no edit. */
final class DraftKeeper {
    private final Path folder;
    private final DraftStore store;
    private final Queue<String> news = new ConcurrentLinkedQueue<>();
    private volatile boolean upToDate = true;

    DraftKeeper(Home home, Path folder) {
        this.folder = folder;
        store = new DraftStore(home, new DiskTree(folder).root());
    }

    /** The workspace with the draft that was left, merged with what has changed on disk since as far as that is certain. */
    Editor open() {
        Editor editor = Editor.open(folder, null, news::add);
        try {
            Draft left = store.load();
            if (!left.isEmpty()) {
                editor = editor.with(left).merged(false);
                keep(editor.draft());
            }
        } catch (SweepscopeException e) {
            news.add(String.valueOf(e.getMessage()));
        }
        if (!editor.draft().isEmpty()) {
            news.add("Your unsaved draft of "
                    + Words.count(editor.draft().files().size(), "file") + " is back, on the Sweep screen.");
        }
        return editor;
    }

    void keep(Draft draft) {
        try {
            store.keep(draft);
            upToDate = true;
        } catch (SweepscopeException e) {
            upToDate = false;
            news.add(String.valueOf(e.getMessage()));
        }
    }

    boolean upToDate() {
        return upToDate;
    }

    /** What the user has not been told yet. */
    Optional<String> takeNews() {
        String all = String.join(" ", news);
        news.clear();
        return Optional.of(all).filter(text -> !text.isEmpty());
    }
}
