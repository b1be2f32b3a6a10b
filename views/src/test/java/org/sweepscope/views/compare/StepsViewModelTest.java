package org.sweepscope.views.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepscope.model.analysis.TestPoint.at;

import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.shared.ScriptedDialogs;

class StepsViewModelTest {
    private static final List<Point> POINTS = List.of(
            at(2, 100).conc(1).run("1", "2026-01-01", 1).build(),
            at(2, 50).conc(1).run("2", "2026-02-01", 2).build(),
            at(2, 42).conc(1).run("3", "2026-03-01", 3).build());

    private StepsViewModel model;

    @BeforeEach
    void open(@TempDir Path home) {
        Figure figure = new Figure(new Analysis(View.of(TestPoint.KIMI), POINTS), ChartOptions.DEFAULT);
        model = new StepsViewModel(
                new ScriptedDialogs().immediate(home), new SimpleObjectProperty<>(figure), CompareLinks.none());
    }

    @Test
    void searchesOnceItShowsAndSelectsTheWorstStep() {
        assertThat(model.report.get()).isNull();

        model.open.set(true);

        assertThat(model.report.get().steps()).hasSize(2);
        assertThat(model.selected.get().step().percent()).isEqualTo(-50);
        assertThat(model.measured.get().pairs()).hasSize(1);
    }

    @Test
    void aHigherThresholdLeavesFewerStepsAndTextThatIsNoneChangesNothing() {
        model.open.set(true);

        model.setThreshold(" 30% ");
        model.setThreshold("thirty");
        assertThat(model.report.get().steps()).hasSize(1);

        model.setThreshold("60");
        assertThat(model.selected.get()).isNull();
        assertThat(model.exhibit()).isEmpty();
    }

    @Test
    void aStepThatIsRevealedBeforeTheSearchIsSelectedAfterIt() {
        model.open.set(true);
        var smaller = model.report.get().steps().get(1).step();
        model.setThreshold("30");

        model.reveal(smaller);
        model.setThreshold("10");

        assertThat(model.selected.get().step().after().id()).isEqualTo("3");
    }
}
