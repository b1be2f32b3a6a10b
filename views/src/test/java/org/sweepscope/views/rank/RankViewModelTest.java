package org.sweepscope.views.rank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepscope.model.analysis.TestPoint.at;

import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.export.FileType;
import org.sweepscope.views.export.SavedPrintouts;
import org.sweepscope.views.shared.ScriptedDialogs;

class RankViewModelTest {
    private static final List<Point> POINTS = List.of(
            at(5, 600).conc(8).build(),
            at(5, 700).on("b200", 4).conc(8).build(),
            at(10, 1200).on("gb300", 4).conc(16).build(),
            at(10, 90).of(new Benchmark("other", Workload.AGENTIC)).build());

    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private final ObjectProperty<Figure> explored = new SimpleObjectProperty<>();
    private RankViewModel model;

    @TempDir
    Path home;

    @BeforeEach
    void open() {
        model = new RankViewModel(
                dialogs.immediate(home),
                explored,
                new SimpleObjectProperty<>(TestPoint.source(POINTS)),
                new SimpleObjectProperty<>(ConfigHistory.NONE));
        explore(10.0);
        assertThat(model.answer.get()).as("before the screen shows").isNull();
        model.active.set(true);
    }

    private void explore(Double target) {
        explored.set(
                new Figure(new Analysis(View.of(TestPoint.KIMI), POINTS), ChartOptions.DEFAULT.withTarget(target)));
    }

    private String conclusion() {
        return String.join(" ", model.answer.get().conclusion());
    }

    @Test
    void followsExploresTarget() {
        assertThat(conclusion()).contains("GB300 has the highest");
        explore(6.0);
        assertThat(conclusion()).contains("the throughput per GPU of B200 is ", "No other front can be ranked");
        explore(1.0);
        assertThat(model.answer.get().drawing()).isNull();
        assertThat(conclusion()).contains("B200 reaches 5.00 ms at best");
        explore(null);
        assertThat(model.answer.get().target()).isEqualTo("5");
        assertThat(conclusion()).contains("type your own");
        explored.set(null);
        assertThat(model.answer.get()).isNull();
    }

    @Test
    void ranksGpusFrontsOrModels() {
        assertThat(model.answer.get().drawing().rankings().get(0).placings()).hasSize(2);
        model.mode.set(RankViewModel.Mode.FRONTS);
        assertThat(model.answer.get().drawing().rankings().get(0).placings()).hasSize(3);
        model.mode.set(RankViewModel.Mode.MODELS);
        assertThat(conclusion()).contains("GB300 for Kimi-K3", "1 model has results on one GPU only");
    }

    @Test
    void sizesAFleetOnlyForANumberOfUsers() {
        model.users.set("1,000");
        assertThat(conclusion()).contains("63 replicas, 252 GPUs");
        model.users.set("1,5");
        assertThat(model.problem.get()).contains("'1,5' is no number of users");
        assertThat(conclusion()).doesNotContain("replicas");
    }

    @Test
    void itsSavedViewGoesIntoTheWindowsReport() {
        Path view = home.resolve("rank.yaml");
        Path report = home.resolve("report.html");
        dialogs.paths.addAll(List.of(view, view, report));
        model.users.set("32");
        model.export().export(FileType.YAML);
        model.export()
                .reportSaved(() -> new SavedPrintouts(
                        new Home(home), () -> TestPoint.source(POINTS), ConfigHistory.NONE, any -> Links.NONE));
        model.export().writeReportOfViews();
        assertThat(dialogs.errors).isEmpty();
        assertThat(report).content().contains("GB300 has the highest", "2 replicas, 8 GPUs");
    }

    @Test
    void exportsItsOwnChart() {
        Path file = home.resolve("rank.csv");
        dialogs.paths.add(file);
        model.export().export(FileType.CSV);
        assertThat(file).content().contains("kimik3,agentic,1,GB300,p90_itl,10");
    }
}
