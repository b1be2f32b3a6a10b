package org.sweepscope.model.edit.session;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Baseline;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Fixer;
import org.sweepscope.model.review.Base;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.review.Reviewed;

/** A workspace with its draft applied, and what a check of that finds. {@code change} is null without a base. */
public record CheckedDraft(
        Editor editor,
        Baseline baseline,
        Report report,
        @Nullable Change change,
        List<String> changedOnDisk) {
    public static CheckedDraft of(Editor editor, @Nullable Base base, @Nullable Integer pullRequest) {
        return checked(editor, base, new Baseline(null, pullRequest));
    }

    private static CheckedDraft checked(Editor editor, @Nullable Base base, Baseline given) {
        Editor started = editor.startingAt(editor.start().at(base).refreshed());
        Baseline baseline = new Baseline(
                base == null ? null : base.workspace(),
                given.pullRequest(),
                given.committed(),
                started.start().workspace());
        return new CheckedDraft(started, baseline, Checker.check(editor.workspace(), baseline), base);
    }

    public static CheckedDraft of(Reviewed reviewed) {
        return checked(Editor.of(reviewed.folder(), reviewed.workspace()), reviewed.base(), reviewed.baseline());
    }

    private CheckedDraft(Editor editor, Baseline baseline, Report report, @Nullable Base base) {
        this(editor, baseline, report, base == null ? null : new Change(base, report), editor.changedOnDisk());
    }

    public CheckedDraft edited(Editor next) {
        Report found = Checker.recheck(report, next.workspace(), baseline);
        return new CheckedDraft(next, baseline, found, change == null ? null : change.base());
    }

    /** Against a base only new findings are fixed, so that a pull request does not grow. */
    public Fixer.Outcome fixAll() {
        return Fixer.fixAll(editor, baseline, change == null ? List.of() : change.old());
    }

    /** From the files and the repository as they are now. A base that can no longer be found stays as it was read. */
    CheckedDraft reread() {
        Editor next = editor.with(editor.draft());
        Base base = change == null ? null : change.base();
        try {
            base = base == null ? null : base.refreshed(next.folder(), next.workspace());
        } catch (SweepscopeException gone) {
            // Its commit is shown beside its name, so what is compared stays plain.
        }
        return checked(next, base, baseline);
    }

    boolean showsTheSameAs(CheckedDraft other) {
        return editor.workspace().files().equals(other.editor.workspace().files())
                && baseline.equals(other.baseline)
                && editor.start().title().equals(other.editor.start().title())
                && changedOnDisk.equals(other.changedOnDisk)
                && report.findings().equals(other.report.findings())
                && report.coverage().equals(other.report.coverage())
                && (change == null || other.change == null || change.entries().equals(other.change.entries()));
    }
}
