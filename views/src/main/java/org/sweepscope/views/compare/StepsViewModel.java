package org.sweepscope.views.compare;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.explain.steps.CurveStep;
import org.sweepscope.model.explain.steps.CurveSteps;
import org.sweepscope.model.explain.steps.ExplainedStep;
import org.sweepscope.model.explain.steps.PairedMetrics;
import org.sweepscope.model.explain.steps.StepReport;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.chart.StepsDrawing;
import org.sweepscope.views.export.ChangeExhibits;
import org.sweepscope.views.export.Exhibit;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Tasks;

/** The steps of the model that Explore shows, or of more or less. It works only while its tab shows. */
final class StepsViewModel {
    enum Reach {
        CHART("This chart, with its filters"),
        MODEL("All workloads of this model"),
        ALL("All models");

        final String title;

        Reach(String title) {
            this.title = title;
        }
    }

    /** All that a report depends on. {@code subject} is the chart's view, the model or nothing, by the reach. */
    private record Question(
            Object subject, double threshold, @Nullable PointSource source, ConfigHistory history) {}

    final BooleanProperty open = new SimpleBooleanProperty();
    final ObjectProperty<Reach> reach = new SimpleObjectProperty<>(Reach.MODEL);
    final ObjectProperty<Double> threshold = new SimpleObjectProperty<>(CurveSteps.DEFAULT_THRESHOLD);
    final ObjectProperty<@Nullable StepReport> report = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable StepsDrawing> drawing = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable ExplainedStep> selected = new SimpleObjectProperty<>();
    final ObjectProperty<PairedMetrics> measured = new SimpleObjectProperty<>(PairedMetrics.NONE);

    private final Context context;
    private final ObservableValue<Figure> explored;
    private final CompareLinks links;
    private final Tasks.Lane searching;
    private final Tasks.Lane measuring;
    private @Nullable Question asked;
    private @Nullable CurveStep wanted;
    private double drawnThreshold;

    StepsViewModel(Context context, ObservableValue<Figure> explored, CompareLinks links) {
        this.context = context;
        this.explored = explored;
        this.links = links;
        searching = context.tasks().lane("Finding the steps");
        measuring = context.tasks().lane("Comparing the step's points");
        List.of(open, reach, threshold, explored, links.source(), links.history())
                .forEach(input -> input.subscribe((old, now) -> search()));
    }

    ReadOnlyBooleanProperty busy() {
        return searching.busy();
    }

    void setThreshold(String text) {
        if (text.matches("\\s*\\d{1,6}(\\.\\d+)?\\s*%?\\s*")) {
            threshold.set(Double.valueOf(text.replace("%", "")));
        } else {
            context.tasks().tell("'" + text.strip() + "' is no threshold. Give a percentage of 0 or more, such as 10.");
        }
    }

    private void search() {
        Figure figure = explored.getValue();
        if (!open.get() || figure == null) {
            return;
        }
        Analysis chart = figure.analysis();
        Reach how = reach.get();
        Object subject = switch (how) {
            case CHART -> chart.view();
            case MODEL -> chart.view().benchmark().model();
            case ALL -> how;
        };
        Question question = new Question(
                subject,
                threshold.get(),
                links.source().getValue(),
                links.history().getValue());
        if (!question.equals(asked)) {
            asked = question;
            searching.run(
                    () -> {
                        Map<View, BenchmarkPoints> views = views(how, chart, question.source());
                        return new StepsDrawing(
                                StepReport.of(views, question.threshold(), question.history(), Progress.NONE), views);
                    },
                    found -> accept(found, question.threshold()));
        }
    }

    private static Map<View, BenchmarkPoints> views(Reach how, Analysis chart, @Nullable PointSource source) {
        if (how == Reach.CHART || source == null) {
            return Map.of(chart.view(), chart.points());
        }
        Map<View, BenchmarkPoints> views = new LinkedHashMap<>();
        source.benchmarks().forEach((benchmark, size) -> {
            if (how == Reach.ALL
                    || benchmark.model().equals(chart.view().benchmark().model())) {
                views.put(View.of(benchmark), new BenchmarkPoints(source, benchmark, size));
            }
        });
        return views;
    }

    /** Empty while there is no step. */
    Optional<Exhibit> exhibit() {
        return Optional.ofNullable(drawing.get())
                .filter(found -> !found.report().steps().isEmpty())
                .map(found -> ChangeExhibits.of(found, drawnThreshold));
    }

    private void accept(StepsDrawing found, double percent) {
        drawnThreshold = percent;
        drawing.set(found);
        report.set(found.report());
        selectWanted();
    }

    /** Selects a step that was found elsewhere, as soon as the report is there. */
    void reveal(CurveStep step) {
        wanted = step;
        selectWanted();
    }

    private void selectWanted() {
        List<ExplainedStep> all =
                Optional.ofNullable(report.get()).map(StepReport::steps).orElse(List.of());
        all.stream()
                .filter(each -> wanted != null && each.step().pairs().after().contains(wanted.example()))
                .findFirst()
                .or(() -> all.stream().findFirst())
                .ifPresentOrElse(this::show, () -> selected.set(null));
    }

    void select(ExplainedStep step) {
        wanted = step.step();
        show(step);
    }

    private void show(ExplainedStep chosen) {
        CurveStep step = chosen.step();
        selected.set(chosen);
        measured.set(PairedMetrics.NONE);
        measuring.run(() -> PairedMetrics.of(step.pairs(), step.noise()), measured::set);
    }
}
