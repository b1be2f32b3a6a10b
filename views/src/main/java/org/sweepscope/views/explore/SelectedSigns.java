package org.sweepscope.views.explore;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.signs.Signs;
import org.sweepscope.model.explain.Diagnosis;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSelection;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.views.shared.Tasks;

/** Reads the signs of the selected point in the background, since they may need its logs. */
final class SelectedSigns {
    private record Question(Point point, BenchmarkPoints benchmark) {}

    private SelectedSigns() {}

    /** Null while nothing is selected, and until the answer is there. */
    static ObservableValue<@Nullable Diagnosis> of(
            ObservableValue<@Nullable Shown> shown,
            ObservableValue<@Nullable Sample> selected,
            ObservableValue<PointSource> source,
            Tasks tasks) {
        ObjectProperty<@Nullable Diagnosis> diagnosis = new SimpleObjectProperty<>();
        Tasks.Lane lane = tasks.lane("Reading the point's signs");
        shown.flatMap(now -> selected.map(
                        sample -> new Question(sample.point(), now.analysis().points())))
                .subscribe(question -> {
                    lane.drop();
                    diagnosis.set(null);
                    if (question != null) {
                        PointSource points = source.getValue();
                        lane.run(() -> diagnose(question, points), diagnosis::set);
                    }
                });
        return diagnosis;
    }

    private static Diagnosis diagnose(Question question, PointSource source) {
        Point point = question.point();
        String run = point.run().id();
        List<Point> among =
                run == null ? question.benchmark().all() : question.benchmark().of(new PointSelection.MeasuredBy(run));
        return Diagnosis.of(new Signs(point, among, source.detail(point)));
    }
}
