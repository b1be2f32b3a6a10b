package org.sweepscope.views.link;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.history.PastLinks;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.link.Measurements;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.views.shared.Tasks;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** The workspace, with its draft, beside the results. It follows both, and reads points only for those who ask. */
public final class LinkedResults {
    /** One consistent state of both sides. */
    public record Joined(WorkspaceViewModel.State state, Links links, PointSource points, ConfigHistory history) {
        public Joined(WorkspaceViewModel.State state, Links links, PointSource points) {
            this(state, links, points, ConfigHistory.NONE);
        }

        public Measurements measurements() {
            return new Measurements(links, points);
        }
    }

    /** What is kept of an open folder across the edits of its draft. */
    private record Checkout(Path folder, ConfigHistory history, Links asOpened) {}

    /** The past of one checkout and one state of the results, in which a point's id always means the same labels. */
    private record Past(Checkout checkout, PointSource points, PastLinks links) {}

    private final WorkspaceViewModel workspace;
    private final ObjectProperty<@Nullable Joined> joined = new SimpleObjectProperty<>();
    private final Tasks.Lane linking;
    private final ObjectProperty<PointSource> points;
    private volatile @Nullable Past past;

    public LinkedResults(WorkspaceViewModel workspace, ObservableValue<PointSource> source) {
        this.workspace = workspace;
        linking = workspace.context().tasks().lane("Linking the results");
        points = new SimpleObjectProperty<>(new RecentPoints(source.getValue()));
        source.subscribe(() -> {
            points.set(new RecentPoints(source.getValue()));
            join();
        });
        workspace.state().subscribe(state -> join());
    }

    private void join() {
        WorkspaceViewModel.State state = workspace.state().getValue();
        PointSource source = points.get();
        if (state != null) {
            linking.run(() -> joinOf(state, source), joined::set);
        } else {
            linking.drop();
            joined.set(null);
        }
    }

    private Joined joinOf(WorkspaceViewModel.State state, PointSource source) {
        Links today = Links.of(state.report());
        Path folder = state.editor().folder();
        Past now = past;
        Checkout checkout = now != null && now.checkout().folder().equals(folder)
                ? now.checkout()
                : new Checkout(folder, ConfigHistory.of(folder), today);
        if (now == null || !now.checkout().equals(checkout) || !now.points().equals(source)) {
            now = new Past(checkout, source, new PastLinks(checkout.history()));
            past = now;
        }
        return new Joined(state, today.after(now.links().known(), checkout.asOpened()), source, checkout.history());
    }

    /**
     * Finds in the background the configs that measured some points, and then renews the links. Until then, today's
     * config stands in, so nothing waits for git.
     */
    public <S> void lookBack(ObservableValue<@Nullable S> subject, BiFunction<Joined, S, List<Point>> wanted) {
        Tasks.Lane lane = workspace.context().tasks().lane("Reading the configs of the time");
        whenever(subject, (now, about) -> {
            Past then = past;
            if (now == null || about == null || then == null || !then.points().equals(now.points())) {
                return;
            }
            lane.run(() -> changesLinks(then, now.links(), wanted.apply(now, about)), changed -> {
                if (changed) {
                    join();
                }
            });
        });
    }

    /** New links make every screen work again, and for most points the past says what today does. */
    private static boolean changesLinks(Past past, Links before, List<Point> points) {
        past.links().examine(points, Progress.NONE);
        Links after = before.after(past.links().known(), past.checkout().asOpened());
        return points.stream()
                .anyMatch(point -> !after.doubt(point).equals(before.doubt(point))
                        || !after.link(point).equals(before.link(point)));
    }

    public WorkspaceViewModel workspace() {
        return workspace;
    }

    /** The results, also while no workspace is open. */
    public ObservableValue<PointSource> points() {
        return points;
    }

    public ObservableValue<ConfigHistory> history() {
        return joined.map(Joined::history).orElse(ConfigHistory.NONE);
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
        whenever(
                subject,
                (now, about) -> lane.run(
                        () -> now == null || about == null ? Optional.<T>empty() : work.apply(now, about),
                        found -> result.set(found.orElse(null))));
        return result;
    }

    private <S> void whenever(ObservableValue<@Nullable S> subject, BiConsumer<@Nullable Joined, @Nullable S> action) {
        subject.subscribe((before, now) -> action.accept(joined.get(), now));
        joined.subscribe(now -> action.accept(now, subject.getValue()));
    }
}
