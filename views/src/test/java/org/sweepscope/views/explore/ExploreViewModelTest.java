package org.sweepscope.views.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepscope.model.analysis.TestPoint.at;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.StringProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.chart.Viewport;
import org.sweepscope.views.export.FileType;
import org.sweepscope.views.shared.ScriptedDialogs;

class ExploreViewModelTest {
    private static final Benchmark DSV4 = new Benchmark("dsv4", Workload.AGENTIC);
    private static final List<Point> POINTS = List.of(
            at(2, 100).build(),
            at(4, 300).metric("p90_ttft", 3).build(),
            at(3, 150).on("gb300", 4).build(),
            at(1, 900).precision("fp8").build());

    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private final ObjectProperty<PointSource> source = new SimpleObjectProperty<>(TestPoint.source(POINTS));

    @TempDir
    Path home;

    private ExploreViewModel start() {
        return new ExploreViewModel(dialogs.immediate(home), source);
    }

    private static Figure figure(ExploreViewModel model) {
        return model.figure().getValue();
    }

    @Test
    void theFirstViewTakesTheCommonestPrecisionAndCountsTheRest() {
        assertThat(figure(start()).account()).isEqualTo("3 of 4 points plotted: 1 filtered out.");
    }

    @Test
    void choicesComeBackAtTheNextStart() {
        ExploreViewModel first = start();
        first.choices().toggleFilter(Facet.GPU, "b200");
        first.choices().setX(Metrics.byId("p90_ttft"));
        first.choices().setRuns(Runs.ALL);
        first.choices().toggleGrouping(Facet.TOPOLOGY);
        first.choices().changeOptions(options -> options.withLog(true, null));

        ExploreViewModel second = start();

        assertThat(second.shown().get().view()).isEqualTo(first.shown().get().view());
        assertThat(second.shown().get().view().by()).containsExactly(Facet.GPU);
        assertThat(figure(second).logX()).isTrue();
    }

    @Test
    void aFilterOnAValueThatIsGoneIsDropped() {
        ExploreViewModel model = start();
        model.choices().toggleFilter(Facet.GPU, "gb300");

        source.set(TestPoint.source(POINTS.subList(0, 2)));

        assertThat(model.shown().get().rows()).hasSize(2);
    }

    @Test
    void anImportIntoAnotherBenchmarkOpensIt() {
        ExploreViewModel model = start();

        source.set(TestPoint.source(
                Stream.concat(POINTS.stream(), Stream.of(at(1, 1).of(DSV4).build()))
                        .toList()));

        assertThat(model.shown().get().view().benchmark()).isEqualTo(DSV4);
        model.openModel("kimik3");
        assertThat(model.shown().get().view().benchmark()).isEqualTo(TestPoint.KIMI);
    }

    @Test
    void theSelectionFollowsItsPointToNewAxesAndTheZoomDoesNot() {
        ExploreViewModel model = start();
        model.selected().set(figure(model).analysis().samples().get(2));
        model.zoom().set(new Viewport(1, 2, 1, 2));

        model.choices().setX(Metrics.byId("p90_ttft"));

        assertThat(model.selected().get().x()).isEqualTo(3000);
        assertThat(model.zoom().get()).isNull();
        model.choices().toggleFilter(Facet.GPU, "gb300");
        assertThat(model.selected().get()).isNull();
    }

    @Test
    void onlyTheLeadingFrontsAreDrawnUntilAllAreAskedFor() {
        source.set(TestPoint.source(IntStream.rangeClosed(1, 15)
                .mapToObj(tp -> at(tp, tp).on("b200", tp).build())
                .toList()));
        ExploreViewModel model = start();
        assertThat(figure(model).undrawn()).isEqualTo(3);

        model.choices().changeOptions(options -> options.withAllFronts(true));

        assertThat(figure(model).fronts()).hasSize(15);
    }

    @Test
    void anUnreadableDatabaseIsReportedAndLeavesNoStaleChart() {
        ExploreViewModel model = start();

        source.set(new PointSource() {
            @Override
            public Map<Benchmark, Integer> benchmarks() {
                throw new SweepscopeException("results.duckdb is damaged.");
            }

            @Override
            public List<Point> points(Benchmark benchmark) {
                return List.of();
            }
        });

        assertThat(dialogs.errors).singleElement().asString().contains("damaged");
        assertThat(model.empty().get()).isTrue();
    }

    @Test
    void aFailedExportNamesTheFile() throws IOException {
        dialogs.paths.add(Files.createFile(home.resolve("plain")).resolve("chart.png"));

        start().export().export(FileType.PNG);

        assertThat(dialogs.errors).singleElement().asString().contains("Cannot write", "chart.png");
    }

    @Test
    void theApiExcerptShowsGb300sOverallFront() {
        ResultStore store = new ResultStore(home.resolve("results.duckdb"));
        store.ingest(
                List.of(Corpus.path("results/transcribed/api_dsv41flash_2026-11-15_excerpt.json")),
                Labels.NONE,
                Progress.NONE);
        source.set(store);

        assertThat(figure(start()).fronts())
                .filteredOn(front -> front.group().label().equals("GB300"))
                .flatExtracting(Front::points)
                .extracting(sample -> sample.point().conc())
                .containsExactly(1, 1, 1, 1, 4, 4, 16, 16, 16, 3018, 3018, 10888, 5540, 7480, 7480);
    }

    @Test
    void limitsTargetAndPanelsComeBackAtTheNextStart() {
        ExploreViewModel first = start();
        first.choices().addLimit(Metrics.byId("p90_ttft"), "5s");
        first.choices().typeTarget("4.5");
        first.choices().setPanels(Facet.GPU);

        Figure again = figure(start());

        assertThat(again.analysis().samples()).hasSize(1);
        assertThat(again.options()).isEqualTo(figure(first).options());
        assertThat(again.options().target()).isEqualTo(4.5);
    }

    @Test
    void aTargetDoesNotOutliveItsQuantity() {
        ExploreViewModel model = start();
        model.choices().showTarget(true);

        model.choices().setX(Metrics.byId("p90_ttft"));

        assertThat(figure(model).options().target()).isNull();
        assertThat(model.shown().get().choices().share(Metrics.byId("p90_ttft")))
                .isEqualTo("1 of 3");
    }

    @Test
    void anEditedPriceIsSavedRedatedAndPlotted() {
        ExploreViewModel model = start();
        model.choices().setY(Metrics.byId("cost_per_mtok"));

        model.prices().edit(prices -> {
            StringProperty own = prices.lines.get(0).prices().get(0);
            own.set("cheap");
            assertThat(prices.result()).isEmpty();
            assertThat(prices.problem.get()).contains("own price of b200");
            own.set("3.6");
            prices.date.set("2026-12-01");
            model.prices().save(prices.result().orElseThrow());
        });

        Figure again = figure(start());
        assertThat(again.analysis().samples().get(0).y()).isEqualTo(10);
        assertThat(String.join(" ", again.notices())).contains("2026-12-01 (SemiAnalysis, edited)");
    }

    @Test
    void manyGpusShowOneFrontEachUntilOneIsIsolated() {
        source.set(TestPoint.source(IntStream.range(0, 15)
                .mapToObj(i -> at(1 + i, 100 + i).on("gpu" + i % 5, 2 + i / 5).build())
                .toList()));
        ExploreViewModel model = start();
        assertThat(figure(model).fronts()).isEqualTo(figure(model).analysis().gpuFronts());

        model.choices().toggleGpu("gpu0");

        assertThat(figure(model).fronts())
                .extracting(front -> front.group().label())
                .containsExactlyInAnyOrder("GPU0 TP2", "GPU0 TP3", "GPU0 TP4");
    }

    @Test
    void anUnversionedViewInTheSettingsOpensWithoutThePartsThatMakeNoSense() throws IOException {
        Files.writeString(home.resolve("settings.yaml"), """
        format: 1
        explore: {model: kimik3, workload: agentic, filters: {GPU: [b200]}, x: null, by: [GPU], runs: ALL,
          logX: true, logY: null, overall: ACROSS_GPUS, limits: [nonsense], target: 3.5, panels: GPU}
        """);
        Figure figure = figure(start());
        assertThat(figure.analysis().view())
                .isEqualTo(View.of(TestPoint.KIMI)
                        .withFilters(Filters.NONE.toggle(Facet.GPU, "b200"))
                        .withBy(List.of(Facet.GPU))
                        .withRuns(Runs.ALL));
        assertThat(figure.options())
                .isEqualTo(ChartOptions.DEFAULT
                        .withLog(true, null)
                        .withOverall(ChartOptions.Overall.ACROSS_GPUS)
                        .withTarget(3.5)
                        .withPanels(Facet.GPU));
        assertThat(home.resolve("settings.yaml")).content().contains("sweepscope-view: 2", "log-x: true");
    }
}
