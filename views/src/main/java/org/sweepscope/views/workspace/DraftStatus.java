package org.sweepscope.views.workspace;

import java.util.List;
import java.util.Optional;
import org.sweepscope.model.edit.ChangelogEntry;
import org.sweepscope.model.edit.Draft;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Reach;
import org.sweepscope.model.edit.recipe.FollowUp;
import org.sweepscope.model.edit.session.CheckedDraft;

/**
 * What the window shows of a draft, worked out off the JavaFX thread.
 *
 * @param savedDiff while the draft is empty, what is saved or committed since the start of the change
 * @param changedOnDisk the files that keep it from being saved
 */
public record DraftStatus(
        String diff,
        String savedDiff,
        List<String> changedOnDisk,
        List<FollowUp> followUps,
        Reach reach,
        Optional<ChangelogEntry> changelog) {
    public DraftStatus(
            String diff,
            List<String> changedOnDisk,
            List<FollowUp> followUps,
            Reach reach,
            Optional<ChangelogEntry> changelog) {
        this(diff, "", changedOnDisk, followUps, reach, changelog);
    }

    static DraftStatus of(CheckedDraft checked, List<Draft> earlier) {
        Editor editor = checked.editor();
        // The editor keeps it, so the screens get it without reading git on the JavaFX thread.
        Draft whole = editor.change().asDraft().draft();
        return new DraftStatus(
                editor.draft().diff(),
                editor.draft().isEmpty() ? whole.diff() : "",
                checked.changedOnDisk(),
                FollowUp.offered(editor, earlier),
                new Reach(editor),
                ChangelogEntry.of(editor));
    }
}
