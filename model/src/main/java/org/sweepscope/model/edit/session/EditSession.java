package org.sweepscope.model.edit.session;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.ChangelogEntry;
import org.sweepscope.model.edit.Draft;
import org.sweepscope.model.edit.DraftStore;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Fixer;
import org.sweepscope.model.review.Base;
import org.sweepscope.model.review.DiskWatch;
import org.sweepscope.model.review.PinnedClone;
import org.sweepscope.model.review.Reviewed;

/**
 * A workspace that is being edited. Each step gives a new session, so one that throws leaves the old one whole. The history
 * holds drafts, not operations, so every kind of edit shares it.
 *
 * @param kept whether {@code store} holds this draft. A failure to keep it stops no edit
 * @param visit null while the work tree is shown
 * @param notice what the user should be told of the step that led here; often empty
 */
public record EditSession(
        CheckedDraft checked,
        @Nullable History past,
        @Nullable History future,
        DraftStore store,
        DiskWatch watch,
        boolean kept,
        @Nullable Visit visit,
        String notice) {
    /** Drafts to go to, the nearest first. */
    public record History(Draft draft, @Nullable History rest) {}

    /** A commit that is shown read-only, and the session of the work tree, which waits with its draft and its undo. */
    public record Visit(Reviewed reviewed, EditSession left) {}

    /**
     * With the draft that was left, merged with what has changed on disk since as far as that is certain. A clone of
     * srt-slurm that cannot be read is said, and keeps no workspace from opening.
     */
    public static EditSession open(Home home, Path folder, @Nullable Path srtSlurm) {
        List<String> news = new ArrayList<>();
        Editor editor = Editor.open(folder, null, news::add);
        try {
            editor = Editor.of(folder, PinnedClone.lend(srtSlurm, editor.workspace(), folder));
        } catch (SweepscopeException e) {
            news.add("The recipes of srt-slurm are not read. " + e.getMessage());
        }
        DraftStore store = new DraftStore(home, editor.folder());
        boolean kept = true;
        try {
            Draft left = store.load();
            if (!left.isEmpty()) {
                editor = editor.with(left).merged(false);
                store.keep(editor.draft());
            }
        } catch (SweepscopeException e) {
            kept = false;
            news.add(String.valueOf(e.getMessage()));
        }
        if (!editor.draft().isEmpty()) {
            String files = Words.count(editor.draft().listed().size(), "file");
            news.add("Your unsaved draft of " + files + " is back, on the Sweep screen.");
        }
        if (store.others() > 0) {
            news.add(
                    "This workspace has " + Words.count(store.others(), "other draft")
                            + ". Each window keeps its own, and that of a closed one comes back in the next window without a draft.");
        }
        DiskWatch watch = new DiskWatch(editor.folder(), editor.workspace().layout());
        return new EditSession(
                CheckedDraft.of(editor, null, null), null, null, store, watch, kept, null, String.join(" ", news));
    }

    public Editor editor() {
        return checked.editor();
    }

    /** Shows a commit in place of the work tree. Until {@link #atWorkTree}, every edit is refused. */
    public EditSession visiting(Reviewed reviewed) {
        Base base = reviewed.base();
        Visit next = new Visit(reviewed, visit == null ? this : visit.left);
        return new EditSession(CheckedDraft.of(reviewed), null, null, store, watch, kept, next, caveats(base));
    }

    public EditSession atWorkTree() {
        return visit == null ? this : visit.left.reread();
    }

    /** Whether the work tree has a draft that would not be there the next time. */
    public boolean holdsUnkeptDraft() {
        return visit == null ? !kept && !editor().draft().isEmpty() : visit.left.holdsUnkeptDraft();
    }

    /** Takes an edit of {@link #editor()} as one step of undo. The draft's changelog entry follows it. */
    public EditSession edited(Editor edited) {
        return edited(edited, "");
    }

    private EditSession edited(Editor edited, String news) {
        Editor next = ChangelogEntry.follow(editor(), edited);
        if (next.draft().sameAs(editor().draft())) {
            return step(next, past, future, news);
        }

        return step(next, new History(editor().draft(), past), null, news);
    }

    /** The drafts that undo would go to, the nearest first. */
    public List<Draft> earlier() {
        List<Draft> drafts = new ArrayList<>();
        for (History step = past; step != null; step = step.rest) {
            drafts.add(step.draft);
        }
        return drafts;
    }

    public EditSession fixAll() {
        Fixer.Outcome outcome = checked.fixAll();
        String fixed = Words.count(outcome.fixed().size(), "finding");
        return edited(
                outcome.editor(),
                "Fixes for " + fixed + " are in the draft. See the diff and save it on the Sweep screen.");
    }

    public EditSession undo() {
        return past == null
                ? this
                : step(editor().with(past.draft), past.rest, new History(editor().draft(), future), "");
    }

    public EditSession redo() {
        return future == null
                ? this
                : step(editor().with(future.draft), new History(editor().draft(), past), future.rest, "");
    }

    /** Ends the history, whose drafts start from files that are no longer on disk. */
    public EditSession save() {
        List<String> files = editor().draft().files();
        return step(
                editor().save(),
                null,
                null,
                files.isEmpty() ? "There is nothing to save." : "Saved " + Words.list(files) + ".");
    }

    /** Judges the workspace as a change from its merge base with {@code ref}; null stops that. */
    public EditSession comparedWith(@Nullable String ref) {
        if (visit != null) {
            return visiting(visit.reviewed.against(ref));
        }
        Base base = ref == null ? null : Base.read(editor().folder(), editor().workspace(), ref);
        return with(CheckedDraft.of(editor(), base, null), caveats(base));
    }

    private static String caveats(@Nullable Base base) {
        return base == null ? "" : String.join(" ", base.caveats());
    }

    /** Reads the files again. The draft stays laid over them. */
    public EditSession reread() {
        return visit == null ? with(checked.reread(), "") : this;
    }

    /** As {@link #reread}, but gives this very session where nothing differs, as after its own save. */
    public EditSession followDisk() {
        EditSession next = reread();
        return next.checked.showsTheSameAs(checked) ? this : next;
    }

    private EditSession with(CheckedDraft next, String news) {
        return new EditSession(next, past, future, store, watch, kept, visit, news);
    }

    private EditSession step(Editor next, @Nullable History undo, @Nullable History redo, String news) {
        if (visit != null) {
            throw new SweepscopeException("What is open is " + visit.reviewed.title()
                    + ", which is read-only. Go back to the work tree to edit.");
        }
        boolean keptNext = true;
        try {
            store.keep(next.draft());
        } catch (SweepscopeException e) {
            keptNext = false;
            news = (news + " " + e.getMessage()).strip();
        }
        return new EditSession(checked.edited(next), undo, redo, store, watch, keptNext, null, news);
    }
}
