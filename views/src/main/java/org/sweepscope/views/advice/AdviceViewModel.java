package org.sweepscope.views.advice;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.edit.AdviceEdit;
import org.sweepscope.model.link.Advice;
import org.sweepscope.model.link.Rivals;
import org.sweepscope.model.link.Suggestion;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.views.link.LinkedResults;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** The advice for one entry, and taking it into the draft. */
public final class AdviceViewModel {
    /**
     * What to advise on.
     *
     * @param only the one benchmark to advise on; null for all that the entry has
     * @param x null for the default of the workload; likewise {@code y}
     */
    public record Subject(
            String key,
            @Nullable Benchmark only,
            @Nullable Metric x,
            @Nullable Metric y,
            Prices prices) {
        /** All of an entry's workloads, on their default axes. */
        public static Subject of(Entry entry) {
            return new Subject(entry.key(), null, null, null, Prices.BUILT_IN);
        }

        /** As a chart shows it. */
        public static Subject of(String key, Analysis shown) {
            return new Subject(
                    key,
                    shown.view().benchmark(),
                    shown.axes().x(),
                    shown.axes().y(),
                    shown.view().prices());
        }
    }

    private record Question(Subject subject, Rivals rivals) {}

    final ObjectProperty<Rivals> rivals;
    private final WorkspaceViewModel workspace;
    private final ObservableValue<@Nullable Advice> advice;

    /** {@code rivals} is shared by the screens that advise, so that they agree. */
    public AdviceViewModel(
            LinkedResults linked, ObservableValue<@Nullable Subject> subject, ObjectProperty<Rivals> rivals) {
        this.rivals = rivals;
        workspace = linked.workspace();
        advice = linked.derive(
                "Working out the advice",
                subject.flatMap(about -> rivals.map(against -> new Question(about, against))),
                AdviceViewModel::advise);
    }

    private static Optional<Advice> advise(LinkedResults.Joined joined, Question question) {
        Subject subject = question.subject();
        return joined.state()
                .workspace()
                .entry(subject.key())
                .map(entry -> Advice.of(
                        joined.measurements(), entry, question.rivals(), subject.x(), subject.y(), subject.prices()))
                .map(all -> new Advice(
                        all.entry(),
                        all.rivals(),
                        all.fronts().stream()
                                .filter(section -> subject.only() == null
                                        || section.front().benchmark().equals(subject.only()))
                                .toList()));
    }

    /** Null while there is no subject. */
    public ObservableValue<@Nullable Advice> advice() {
        return advice;
    }

    /** As one step of undo. */
    public void take(List<Suggestion> suggestions) {
        Context context = workspace.context();
        workspace.edit(
                editor -> AdviceEdit.take(editor, suggestions),
                () -> taken(suggestions),
                problem -> context.dialogs().error("The advice was not taken", problem));
    }

    /** The Sweep screen then opens on the entry that was changed. */
    private void taken(List<Suggestion> suggestions) {
        RowId id = suggestions.get(0).row().id();
        Workspace now = Objects.requireNonNull(workspace.state().getValue()).workspace();
        now.row(id).ifPresentOrElse(workspace::select, () -> now.entry(id.key()).ifPresent(workspace::select));
        String titles = suggestions.stream()
                .map(Suggestion::title)
                .map(title -> Character.toLowerCase(title.charAt(0)) + title.substring(1))
                .collect(Collectors.joining(", "));
        String what = "In the draft of " + id.key() + ": " + titles;
        workspace.context().tasks().tell(what + ". Save or submit it on the Sweep screen.");
    }
}
