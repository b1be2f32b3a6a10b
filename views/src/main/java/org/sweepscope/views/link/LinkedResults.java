package org.sweepscope.views.link;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.link.Measurements;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.views.shared.Tasks;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** The workspace, with its draft, beside the results. It follows both, and reads points only for those who ask. */
public final class LinkedResults {
    /** One consistent state of both sides. */
    public record Joined(WorkspaceViewModel.State state, Links links, PointSource points, ConfigHistory history) {
        public Measurements measurements() {
            return new Measurements(links, points);
        }
    }

    private final WorkspaceViewModel workspace;
    private final ObjectProperty<@Nullable Joined> joined = new SimpleObjectProperty<>();
    private final Tasks.Lane linking;
    private PointSource points;
    private @Nullable Path folder;
    private ConfigHistory history = ConfigHistory.NONE;

    public LinkedResults(WorkspaceViewModel workspace, ObservableValue<PointSource> source) {
        this.workspace = workspace;
        linking = workspace.context().tasks().lane("Linking the results");
        points = new RecentPoints(source.getValue());
        source.subscribe(() -> {
            points = new RecentPoints(source.getValue());
            join();
        });
        workspace.state().subscribe(state -> join());
    }

    private void join() {
        WorkspaceViewModel.State state = workspace.state().getValue();
        PointSource source = points;
        if (state != null) {
            linking.run(() -> new Joined(state, Links.of(state.report()), source, historyOf(state)), joined::set);
        }
    }

    /** One for each open folder, so that what it has read outlasts the edits of the draft. */
    private synchronized ConfigHistory historyOf(WorkspaceViewModel.State state) {
        if (!state.editor().folder().equals(folder)) {
            folder = state.editor().folder();
            history = ConfigHistory.NONE;
        }
        return history;
    }

    public WorkspaceViewModel workspace() {
        return workspace;
    }

    public ObservableValue<Links> links() {
        return joined.map(Joined::links).orElse(Links.NONE);
    }

    /**
     * A value that is worked out off the JavaFX thread, and again whenever the subject or either side changes. It is
     * null without a subject or a workspace, and where {@code work} finds nothing.
     */
    public <S, T> ObservableValue<@Nullable T> derive(
            String title, ObservableValue<@Nullable S> subject, BiFunction<Joined, S, Optional<T>> work) {
        ObjectProperty<@Nullable T> result = new SimpleObjectProperty<>();
        Tasks.Lane lane = workspace.context().tasks().lane(title);
        Runnable update = () -> {
            Joined now = joined.get();
            S about = subject.getValue();
            lane.run(
                    () -> now == null || about == null ? Optional.<T>empty() : work.apply(now, about),
                    found -> result.set(found.orElse(null)));
        };
        subject.subscribe((before, now) -> update.run());
        joined.subscribe(now -> update.run());
        return result;
    }
}
