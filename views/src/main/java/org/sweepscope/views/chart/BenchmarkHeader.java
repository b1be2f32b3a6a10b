package org.sweepscope.views.chart;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Internal;
import org.sweepscope.views.shared.Ui;

/** The top line of a screen that works on what Explore shows. */
@Internal
public final class BenchmarkHeader {
    private BenchmarkHeader() {}

    /** {@code filtered} says whether Explore's filters, limits and days apply just now. */
    public static HBox of(
            ObservableValue<Figure> explored,
            ObservableValue<Boolean> filtered,
            Runnable showExplore,
            Node... controls) {
        ObservableValue<Analysis> analysis = explored.map(Figure::analysis);
        ObservableValue<View> view = analysis.map(Analysis::view);
        HBox header = Ui.row(
                Ui.rigid(Ui.label(view.map(View::benchmark).map(Names::benchmark), "screen-title")),
                Ui.shownWhen(
                        analysis.map(Analysis::synthetic).orElse(false),
                        Ui.badge("Synthetic data, not measured", "warning")),
                Ui.shownWhen(
                        filtered,
                        Ui.label(view.map(each -> String.join("; ", CaptionParts.conditions(each))), "caption")),
                Ui.spacer(),
                Ui.rigid(Ui.button("Model, filters and axes", Feather.SLIDERS, showExplore)));
        header.getChildren().addAll(controls);
        return Ui.styled(header, "pane-header");
    }
}
