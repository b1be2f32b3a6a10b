package org.sweepscope.views.explore;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.link.Rivals;
import org.sweepscope.views.advice.AdviceViewModel;
import org.sweepscope.views.link.LinkedResults;
import org.sweepscope.views.link.Navigation;

/** The selected point's place in the workspace: its rows, the advice for their entry, and the ways there. */
record PointRows(AdviceViewModel advice, Navigation navigation) {
    static PointRows of(
            ExploreViewModel explore, LinkedResults linked, ObjectProperty<Rivals> rivals, Navigation navigation) {
        ObservableValue<AdviceViewModel.@Nullable Subject> subject = explore.figure()
                .flatMap(figure -> explore.selected().map(sample -> {
                    // An unlisted point counts too, so that the advice stays when the selected concurrency is dropped.
                    List<String> keys = figure.links().link(sample.point()).keys();
                    return keys.size() == 1 ? AdviceViewModel.Subject.of(keys.get(0), figure.analysis()) : null;
                }));
        return new PointRows(new AdviceViewModel(linked, subject, rivals), navigation);
    }
}
