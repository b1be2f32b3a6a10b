package org.sweepscope.views.rank;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.chart.BenchmarkHeader;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.chart.RankDrawing;
import org.sweepscope.views.chart.RankPane;
import org.sweepscope.views.explore.AxisPickers;
import org.sweepscope.views.explore.ExploreView;
import org.sweepscope.views.explore.ExploreViewModel;
import org.sweepscope.views.export.ExportMenu;
import org.sweepscope.views.link.Navigation;
import org.sweepscope.views.shared.Ui;

/** The conclusion, then the bars or the matrix, then the notes. */
public final class RankView extends StackPane {
    private final RankViewModel model;
    private final Consumer<Point> explain;
    private final VBox page = new VBox(8);

    public RankView(RankViewModel model, ExploreViewModel explore, Navigation navigation, Runnable showExplore) {
        this.model = model;
        explain = point -> navigation.explain(List.of(point));
        getStylesheets().add(Ui.stylesheet(ExploreView.class, "explore.css")); // For the pickers.
        page.setPadding(new Insets(14, 16, 14, 16));
        ScrollPane scrolling = Ui.grow(Ui.scrolling(page));
        // What is on screen belongs to the previous question until the next answer is there.
        page.opacityProperty().bind(model.busy().map(busy -> busy ? 0.5 : 1));
        ObservableValue<Boolean> hasResults = model.explored.map(figure -> true).orElse(false);
        getChildren()
                .addAll(
                        Ui.shownWhen(
                                hasResults,
                                new VBox(
                                        BenchmarkHeader.of(
                                                model.explored,
                                                hasResults,
                                                showExplore,
                                                new ExportMenu(model.export())),
                                        question(explore),
                                        Ui.callout(model.problem, "error"),
                                        scrolling)),
                        Ui.shownWhen(
                                hasResults.map(has -> !has),
                                Ui.emptyState(
                                        Feather.BAR_CHART_2,
                                        "No results to rank",
                                        "Import or fetch results, and the best GPU at your target appears here.")));
        model.answer.subscribe(answer -> show());
        model.dark().subscribe((was, is) -> show());
        model.active.bind(sceneProperty().isNotNull());
    }

    private Node question(ExploreViewModel explore) {
        ComboBox<RankViewModel.Mode> mode = Ui.id(
                "rank-mode", Ui.rigid(new ComboBox<>(FXCollections.observableArrayList(RankViewModel.Mode.values()))));
        mode.setConverter(Ui.names(each -> each.title));
        mode.setAccessibleText("What to rank");
        mode.valueProperty().bindBidirectional(model.mode);
        TextField users = Ui.id("rank-users", Ui.rigid(new TextField()));
        users.setPromptText("how many");
        users.setPrefColumnCount(6);
        users.setAccessibleText("The number of users to size a fleet for");
        users.textProperty().bindBidirectional(model.users);
        HBox fleet = Ui.row(Ui.rigid(new Label("Fleet for")), users, Ui.rigid(new Label("users")));
        return Ui.styled(
                Ui.row(
                        mode,
                        new AxisPickers(
                                explore,
                                model.answer.map(RankViewModel.Answer::target).orElse("")),
                        Ui.spacer(),
                        Ui.shownWhen(model.mode.isNotEqualTo(RankViewModel.Mode.MODELS), fleet)),
                "pane-header",
                "chart-toolbar");
    }

    private void show() {
        RankViewModel.Answer answer = model.answer.get();
        page.getChildren().clear();
        if (answer == null) {
            return;
        }
        List<String> conclusion = answer.conclusion();
        page.getChildren().add(Ui.id("rank-conclusion", Ui.paragraph(conclusion.get(0), Styles.TITLE_4)));
        if (conclusion.size() > 1) {
            page.getChildren().add(Ui.paragraph(String.join(" ", conclusion.subList(1, conclusion.size()))));
        }
        RankDrawing drawing = answer.drawing();
        if (drawing != null) {
            page.getChildren()
                    .add(Ui.id(
                            "rank-chart",
                            new RankPane(drawing, Palette.of(model.dark().get()), explain)));
        }
        page.getChildren().add(Ui.paragraph(answer.notes(), "caption"));
    }
}
