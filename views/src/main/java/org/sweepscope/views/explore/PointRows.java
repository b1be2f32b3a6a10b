package org.sweepscope.views.explore;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.link.Rivals;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.advice.AdviceViewModel;
import org.sweepscope.views.link.LinkedResults;
import org.sweepscope.views.link.Navigation;
import org.sweepscope.views.link.PointOrigin;

/** The selected point's place in the workspace: its rows then and now, the advice for their entry, and the ways there. */
record PointRows(AdviceViewModel advice, ObservableValue<@Nullable PointOrigin> origin, Navigation navigation) {
    /** Of a larger crowd, the points that are on no front are judged by today's config until they are selected. */
    private static final int LOOKED_BACK = 5_000;

    static PointRows of(
            ExploreViewModel explore, LinkedResults linked, ObjectProperty<Rivals> rivals, Navigation navigation) {
        ObservableValue<AdviceViewModel.@Nullable Subject> subject = explore.figure()
                .flatMap(figure -> explore.selected().map(sample -> {
                    // An unlisted point counts too, so that the advice stays when the selected concurrency is dropped.
                    List<String> keys = figure.links().link(sample.point()).keys();
                    return keys.size() == 1 ? AdviceViewModel.Subject.of(keys.get(0), figure.analysis()) : null;
                }));
        ObservableValue<@Nullable Point> selected = explore.selected().map(Sample::point);
        linked.lookBack(
                explore.shown(),
                (joined, shown) -> shown.rows().stream()
                        .limit(LOOKED_BACK)
                        .map(Sample::point)
                        .toList());
        linked.lookBack(selected, (joined, point) -> List.of(point));
        return new PointRows(
                new AdviceViewModel(linked, subject, rivals),
                linked.derive("Finding the point's origin", selected, PointOrigin::of),
                navigation);
    }

    /** Enter, in the chart or its table, explains the selected point. */
    static void explainOnEnter(KeyEvent key, ExploreViewModel explore) {
        Sample sample = explore.selected().get();
        if (key.getCode() == KeyCode.ENTER && key.getTarget().equals(key.getSource()) && sample != null) {
            explore.rows().ifPresent(rows -> rows.navigation().explain(List.of(sample.point())));
        }
    }
}
