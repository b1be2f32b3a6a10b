package org.sweepscope.views.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepscope.model.analysis.TestPoint.at;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.compare.Snapshot;
import org.sweepscope.model.analysis.compare.TargetHistory;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSelection;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.Run;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.chart.StepsDrawing;
import org.sweepscope.views.export.FigureKind;
import org.sweepscope.views.shared.ScriptedDialogs;

class CompareViewModelTest {
    private static final List<Point> POINTS = List.of(
            at(2, 100).conc(1).run("1", "2026-01-01", 1).build(),
            at(2, 150).conc(1).run("2", "2026-02-01", 2).build(),
            at(2, 500).conc(1).on("gb300", 4).run("3", "2026-03-01", 3).build());

    /** Counts how often all runs are read. */
    private static final class Source implements PointSource {
        private final PointSource held = TestPoint.source(POINTS);
        private int fullReads;

        @Override
        public Map<Benchmark, Integer> benchmarks() {
            return held.benchmarks();
        }

        @Override
        public List<Point> points(Benchmark benchmark) {
            fullReads++;
            return POINTS;
        }

        @Override
        public List<Point> points(Benchmark benchmark, PointSelection selection) {
            return held.points(benchmark, selection);
        }

        @Override
        public Map<Deployment, Integer> deployments(Benchmark benchmark) {
            return held.deployments(benchmark);
        }

        @Override
        public List<Run> runs(Benchmark benchmark, Predicate<Deployment> deployments) {
            return held.runs(benchmark, deployments);
        }
    }

    private final Source source = new Source();
    private final SimpleObjectProperty<Figure> figure = new SimpleObjectProperty<>();

    @TempDir
    Path home;

    private CompareViewModel open(Filters filters) {
        Analysis explored = Analysis.of(
                View.of(TestPoint.KIMI).withFilters(filters),
                new BenchmarkPoints(source, TestPoint.KIMI, POINTS.size()));
        figure.set(new Figure(explored, ChartOptions.DEFAULT));
        CompareViewModel model = new CompareViewModel(new ScriptedDialogs().immediate(home), figure);
        assertThat(model.nothingToCompare.get())
                .as("before the results are read")
                .isFalse();
        assertThat(model.snapshots.get()).as("before the screen shows").isEmpty();
        model.active.set(true);
        return model;
    }

    private CompareViewModel openB200() {
        return open(Filters.NONE.toggle(Facet.GPU, "b200"));
    }

    @Test
    void opensOnTheLastTwoDatesThatPassTheFilters() {
        CompareViewModel model = openB200();
        assertThat(model.snapshots.get())
                .extracting(Snapshot::id)
                .containsExactly("2026-02-01", "2026-01-01", "2", "1");
        assertThat(model.front.get().verdict().percent()).hasValue(50);
        assertThat(open(Filters.NONE).candidate.get().id()).isEqualTo("2026-03-01");
    }

    @Test
    void swappingTheSidesTurnsAGainIntoALoss() {
        CompareViewModel model = openB200();
        model.choose(model.candidate.get(), model.baseline.get());
        assertThat(model.front.get().verdict().percent().orElseThrow()).isBetween(-33.34, -33.33);
    }

    @Test
    void oneDateLeavesNothingToCompare() {
        CompareViewModel model = open(Filters.NONE.toggle(Facet.GPU, "gb300"));
        assertThat(model.shown.get()).isNull();
        assertThat(model.nothingToCompare.get()).isTrue();
        assertThat(model.exhibit()).isEmpty();
    }

    @Test
    void eachPageExportsItsOwnChart() {
        CompareViewModel model = openB200();
        assertThat(model.exhibit().orElseThrow().kind())
                .isEqualTo(new FigureKind.Comparison("2026-01-01", "2026-02-01", "B200"));
        model.page.set(CompareViewModel.Page.STEPS);
        assertThat(model.exhibit().orElseThrow().drawing()).isInstanceOf(StepsDrawing.class);
        model.page.set(CompareViewModel.Page.HISTORY);
        assertThat(model.exhibit().orElseThrow().drawing()).isSameAs(model.traced.get());
    }

    @Test
    void theHistoryFollowsExploresTargetUntilOneIsTyped() {
        CompareViewModel model = openB200();
        model.page.set(CompareViewModel.Page.HISTORY);
        Analysis chart = figure.get().analysis();
        figure.set(new Figure(chart, ChartOptions.DEFAULT.withTarget(7.0)));
        assertThat(model.traced.get().named().history().target()).isEqualTo(7);
        model.setTarget("9");
        assertThat(model.traced.get().named().history().target()).isEqualTo(9);
        figure.set(new Figure(chart, ChartOptions.DEFAULT.withTarget(5.0)));
        assertThat(model.traced.get().named().history().target()).isEqualTo(5);
    }

    @Test
    void onlyTheHistoryReadsAllRuns() {
        CompareViewModel model = openB200();
        assertThat(source.fullReads).isZero();
        model.page.set(CompareViewModel.Page.HISTORY);
        model.setTarget("3 ms");
        assertThat(model.traced.get().named().history().series().values().stream()
                        .flatMap(List::stream))
                .extracting(TargetHistory.Day::value)
                .containsExactly(100.0, 150.0);
        assertThat(source.fullReads).isOne();
    }

    @Test
    void aMarkOnTheHistoryLeadsToItsStepAndThatToItsRuns() {
        CompareViewModel model = open(Filters.NONE);
        model.page.set(CompareViewModel.Page.HISTORY);
        model.explain(model.traced.get().named().steps().all().get(0));
        assertThat(model.page.get()).isEqualTo(CompareViewModel.Page.STEPS);
        assertThat(model.steps.selected.get().step().percent()).isEqualTo(50);
        assertThat(model.steps.measured.get().pairs()).hasSize(1);

        model.compare(model.steps.selected.get().step());
        assertThat(model.page.get()).isEqualTo(CompareViewModel.Page.TWO_RUNS);
        assertThat(List.of(model.baseline.get().id(), model.candidate.get().id()))
                .containsExactly("1", "2");
        assertThat(model.measured.get().pairs().get(0).both()).isEqualTo(POINTS.subList(0, 2));
    }

    @Test
    void theThresholdHidesSmallerStepsAndMustBeANumber() {
        CompareViewModel model = openB200();
        model.page.set(CompareViewModel.Page.STEPS);
        model.steps.setThreshold("-3");
        assertThat(model.context.tasks().notice().get()).contains("'-3' is no threshold");
        assertThat(model.steps.report.get().steps()).hasSize(1);
        model.steps.setThreshold("60 %");
        assertThat(model.steps.selected.get()).isNull();
    }

    @Test
    void aTargetThatIsNoNumberKeepsTheHistory() {
        CompareViewModel model = openB200();
        model.page.set(CompareViewModel.Page.HISTORY);
        model.setTarget("soon");
        assertThat(model.context.tasks().notice().get()).contains("soon");
        assertThat(model.traced.get().named().history().target()).isEqualTo(2);
    }
}
