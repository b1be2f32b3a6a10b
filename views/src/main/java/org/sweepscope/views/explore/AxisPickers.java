package org.sweepscope.views.explore;

import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.core.Internal;
import org.sweepscope.views.shared.Ui;

/** Explore's axes and target, for another screen that follows them. A change here is a change in Explore. */
@Internal
public final class AxisPickers extends HBox {
    /** {@code target} is the text of the target in force, which may be one that the other screen has supplied. */
    public AxisPickers(ExploreViewModel model, ObservableValue<String> target) {
        super(8);
        setAlignment(Pos.CENTER_LEFT);
        ValueField value = new ValueField("rank-target", "The target, such as 50 or 10ms", model.choices()::typeTarget);
        target.subscribe(value::show);
        Label relation = Ui.rigid(new Label());
        Label unit = Ui.rigid(new Label());
        model.onShown(shown -> {
            Metric x = shown.analysis().axes().x();
            relation.setText(Limit.noWorseThan(x, 0).relation().sign());
            unit.setText(x.unit());
        });
        getChildren()
                .addAll(
                        new MetricPicker(model, "Y", Axes::y, model.choices()::setY),
                        Ui.rigid(new Label("at")),
                        new MetricPicker(model, "X", Axes::x, model.choices()::setX),
                        relation,
                        value,
                        unit);
    }
}
