package org.sweepscope.views.explore;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.sweepscope.model.analysis.TestPoint.at;
import static org.testfx.util.WaitForAsyncUtils.waitForFxEvents;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.views.chart.ChartPane;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.ScriptedDialogs;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

class ExploreViewTest extends ApplicationTest {
    private static final List<Point> POINTS = List.of(
            at(2, 100).synthetic().build(),
            at(8, 900).synthetic().build(),
            at(5, 300).on("gb300", 4).conc(777).synthetic().build());

    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private final ObjectProperty<PointSource> source = new SimpleObjectProperty<>(TestPoint.source(List.of()));
    private ExploreViewModel model;

    @TempDir
    Path home;

    @Override
    public void start(Stage stage) {
        Context context = dialogs.immediate(home);
        model = new ExploreViewModel(context, source);
        Scene scene = new Scene(new ExploreView(model, () -> source.set(TestPoint.source(POINTS))), 1204, 728);
        context.theme().apply();
        context.theme().install(scene);
        stage.setScene(scene);
        stage.setX(0);
        stage.setY(0);
        stage.show();
    }

    @BeforeEach
    void importFromTheEmptyState() throws TimeoutException {
        clickOn("#explore-import");
        WaitForAsyncUtils.waitFor(
                1,
                TimeUnit.MINUTES,
                () -> WaitForAsyncUtils.asyncFx(
                                () -> lookup("#point-table").tryQuery().isPresent())
                        .get());
        waitForFxEvents();
    }

    private Point2D onScreen(int index) {
        ChartPane chart = lookup("#chart").query();
        return chart.localToScreen(
                chart.locate(model.figure().getValue().analysis().samples().get(index))
                        .orElseThrow());
    }

    private List<String> textsIn(String query) {
        return lookup(query + " .label").queryAllAs(Label.class).stream()
                .map(Label::getText)
                .toList();
    }

    @Test
    void chartTableAndInspectorShareTheSelection() {
        TableView<Sample> table = lookup("#point-table").queryTableView();

        moveTo(onScreen(1));
        assertThat(textsIn("#hover-card")).contains("GB300 TP4", "5.00 ms");
        clickOn(onScreen(1));

        assertThat(table.getSelectionModel().getSelectedItem().point().conc()).isEqualTo(777);
        assertThat(textsIn("#inspector")).contains("GB300 TP4", "777", "300 tok/s", "made-up.json");
        type(KeyCode.RIGHT);
        assertThat(textsIn("#inspector")).contains("B200 TP8", "900 tok/s");
        interact(() -> table.getSelectionModel().select(0));
        assertThat(model.selected().get().y()).isEqualTo(100);
        type(KeyCode.ESCAPE);
        assertThat(lookup("#inspector").query().getParent().isVisible()).isFalse();
    }

    @Test
    void filtersAndLegendNarrowTheChart() {
        clickOn("#legend .gpu");
        assertThat(model.figure().getValue().fronts())
                .extracting(front -> front.group().label())
                .containsExactly("B200 TP8");

        clickOn("#filter-topology .check-box");

        assertThat(lookup("#point-table").queryTableView().getItems()).hasSize(1);
        assertThat(lookup("#account").queryLabeled().getText()).contains("2 filtered out");
        assertThat(model.figure().getValue().fronts())
                .extracting(front -> front.group().label())
                .containsExactly("GB300 TP4");
    }

    @Test
    void zoomKeepsThePointUnderThePointerAndDraggingMovesIt() {
        Point2D before = onScreen(1);

        moveTo(before).scroll(1, VerticalDirection.UP);
        assertThat(model.zoom().get()).isNotNull();
        assertThat(onScreen(1).distance(before)).isLessThan(20);
        Point2D zoomed = onScreen(1);
        drag(zoomed).dropBy(60, 0);
        assertThat(onScreen(1).getX() - zoomed.getX()).isCloseTo(60, within(20.0));

        clickOn("#reset-zoom");
        assertThat(onScreen(1).distance(before)).isLessThan(1);
    }

    @Test
    void exportsAPngAndSaysThatTheDataIsSynthetic() {
        dialogs.paths.add(home.resolve("chart.png"));

        clickOn("#export-menu").clickOn("#export-png");

        assertThat(home.resolve("chart.png")).isNotEmptyFile();
        assertThat(lookup("#synthetic").query().isVisible()).isTrue();
    }

    @Test
    void theExportDialogSavesATypedTitleOverTheSyntheticMark() {
        dialogs.paths.add(home.resolve("chart.svg"));

        clickOn("#export-menu").clickOn("#export-setup");
        interact(() -> lookup("#figure-title").queryTextInputControl().setText("My title"));
        clickOn("#figure-svg").clickOn("#figure-close");

        assertThat(home.resolve("chart.svg")).content(UTF_8).contains(">My title<", "Synthetic data");
    }

    @Test
    void theTargetLineIsSetByTypingAndMovedByDraggingOrKeys() {
        clickOn("#target-toggle");
        doubleClickOn("#target-value").write("5ms").type(KeyCode.ENTER);
        assertThat(lookup("#target-table").<TargetRow>queryTableView().getItems())
                .extracting(TargetRow::kind)
                .contains("Measured", "Interpolated");

        drag(onScreen(1).add(0, -30)).dropBy(-80, 0);
        double dragged = model.figure().getValue().options().target();
        type(KeyCode.CLOSE_BRACKET);

        assertThat(dragged).isLessThan(5);
        assertThat(model.zoom().get()).isNull();
        assertThat(model.figure().getValue().options().target()).isGreaterThan(dragged);
    }

    @Test
    void theTargetTableCutsNoTextOffBesideTheInspector() {
        interact(() -> {
            model.choices().typeTarget("5");
            model.choices().changeOptions(options -> options.withBaseline("GB300"));
            model.selected().set(model.shown().get().rows().get(0));
        });
        waitForFxEvents();

        assertThat(lookup("#target-table .text").queryAllAs(Text.class))
                .extracting(Text::getText)
                .anyMatch(text -> text.endsWith("%, noise unknown"))
                .noneMatch(text -> text.endsWith("..."));
    }

    @Test
    void aMetricListThatWasOpenBeforeShowsTheNewCounts() {
        clickOn("#x-statistic").type(KeyCode.ESCAPE);
        interact(() -> model.choices().toggleFilter(Facet.GPU, "gb300"));

        clickOn("#x-statistic");

        assertThat(lookup(".picker-detail").queryAllAs(Label.class))
                .extracting(Label::getText)
                .contains("1 of 1")
                .doesNotContain("3 of 3");
        type(KeyCode.ESCAPE);
    }

    @Test
    void smallMultiplesShareTheirAxesAndStillSelect() {
        interact(() -> model.choices().setPanels(Facet.GPU));

        clickOn(onScreen(1));

        assertThat(model.selected().get().point().conc()).isEqualTo(777);
        assertThat(onScreen(1).getX()).isGreaterThan(onScreen(2).getX());
    }

    @Test
    void theTableKeepsItsSortOrderAndSelectionThroughAFilter() {
        TableView<Sample> table = lookup("#point-table").queryTableView();
        clickOn(onScreen(0));
        interact(() -> {
            TableColumn<Sample, ?> throughput = table.getColumns().stream()
                    .filter(column -> column.getText().startsWith("Throughput"))
                    .findFirst()
                    .orElseThrow();
            throughput.setSortType(TableColumn.SortType.DESCENDING);
            table.getSortOrder().add(throughput);
        });
        assertThat(table.getItems()).extracting(Sample::y).containsExactly(900.0, 300.0, 100.0);

        clickOn("#filter-gpu .check-box");

        assertThat(table.getItems()).extracting(Sample::y).containsExactly(900.0, 100.0);
        assertThat(table.getSortOrder()).hasSize(1);
        assertThat(table.getSelectionModel().getSelectedItem().y()).isEqualTo(100);
    }

    @Test
    void aRowThatStaysInPlaceShowsItsNewStanding() {
        List<Point> points = List.of(
                at(2, 900).build(),
                at(5, 300).on("gb300", 4).build(),
                at(6, 200).on("gb300", 8).build());
        interact(() -> source.set(TestPoint.source(points)));
        assertThat(standings()).containsExactlyInAnyOrder("Overall", "GB300", "TP8");

        interact(() -> model.choices().toggleGrouping(Facet.TOPOLOGY));

        assertThat(standings()).containsExactlyInAnyOrder("Overall", "GB300", "–");
    }

    private List<String> standings() {
        waitForFxEvents();
        return lookup("#point-table .table-cell.standing").queryAllAs(Labeled.class).stream()
                .filter(cell -> cell.getText() != null
                        && cell.getParent().isVisible()
                        && cell.getParent().getParent().isVisible())
                .map(Labeled::getText)
                .toList();
    }
}
