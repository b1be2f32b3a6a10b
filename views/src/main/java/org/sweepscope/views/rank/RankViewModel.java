package org.sweepscope.views.rank;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.views.chart.Caption;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.chart.RankDrawing;
import org.sweepscope.views.chart.Styling;
import org.sweepscope.views.export.ExportViewModel;
import org.sweepscope.views.export.FigureKind;
import org.sweepscope.views.export.RankExhibits;
import org.sweepscope.views.export.SavedFigures;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Tasks;

/** Ranks what Explore shows, at Explore's target. It works only while its screen shows. */
public final class RankViewModel {
    /** What each bar stands for. */
    enum Mode {
        GPUS("By GPU"),
        FRONTS("By Explore's fronts"),
        MODELS("All models");

        final String title;

        Mode(String title) {
            this.title = title;
        }
    }

    /**
     * What the screen shows.
     *
     * @param drawing null where nothing has a value, which the conclusion then explains
     * @param target as text; empty where there is none
     */
    record Answer(@Nullable RankDrawing drawing, List<String> conclusion, String notes, String target) {}

    final BooleanProperty active = new SimpleBooleanProperty();
    final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.GPUS);
    final StringProperty users = new SimpleStringProperty("");
    final StringProperty problem = new SimpleStringProperty("");
    final ObjectProperty<@Nullable Answer> answer = new SimpleObjectProperty<>();
    final ObservableValue<Figure> explored;

    private final Context context;
    private final ObservableValue<PointSource> source;
    private final ObservableValue<ConfigHistory> history;
    private final Tasks.Lane ranking;
    private final ExportViewModel export;

    /** {@code explored} holds null while there are no points. */
    public RankViewModel(
            Context context,
            ObservableValue<Figure> explored,
            ObservableValue<PointSource> source,
            ObservableValue<ConfigHistory> history) {
        this.context = context;
        this.explored = explored;
        this.source = source;
        this.history = history;
        ranking = context.tasks().lane("Ranking");
        export = new ExportViewModel(
                context,
                () -> Optional.ofNullable(answer.get()).map(Answer::drawing).map(RankExhibits::of));
        List.of(active, mode, users, explored).forEach(input -> input.subscribe((old, now) -> refresh()));
    }

    public ExportViewModel export() {
        return export;
    }

    ReadOnlyBooleanProperty busy() {
        return ranking.busy();
    }

    ReadOnlyBooleanProperty dark() {
        return context.theme().dark();
    }

    private void refresh() {
        Figure figure = explored.getValue();
        if (figure == null) {
            ranking.drop();
            answer.set(null);
        } else if (active.get()) {
            Mode how = mode.get();
            FigureKind.Ranking kind = new FigureKind.Ranking(how == Mode.MODELS ? null : count(), how == Mode.MODELS);
            SavedFigures.Sources sources = new SavedFigures.Sources(
                    source.getValue(), figure.analysis().view().prices(), history.getValue(), any -> figure.links());
            ranking.run(() -> answer(figure, how, kind, sources), answer::set);
        }
    }

    private @Nullable Integer count() {
        String text = users.get().strip();
        String digits = text.matches("\\d{1,3}(,\\d{3})+") ? text.replace(",", "") : text;
        boolean valid = digits.matches("[1-9]\\d{0,8}");
        problem.set(
                valid || text.isEmpty()
                        ? ""
                        : "'" + text + "' is no number of users. Write a whole number below a billion, such as 10000.");
        return valid ? Integer.valueOf(digits) : null;
    }

    private static Answer answer(Figure figure, Mode how, FigureKind.Ranking kind, SavedFigures.Sources sources) {
        Analysis shown = figure.analysis();
        Double chosen = figure.options().target();
        if (chosen == null && shown.samples().isEmpty()) {
            return new Answer(null, List.of("There is nothing to rank.", figure.account()), "", "");
        }
        double target = chosen != null ? chosen : shown.samples().roundMiddle();
        String text = shown.axes().x().exact(target);
        try {
            Analysis analysis = how == Mode.GPUS ? shown.with(shown.view().withBy(List.of(Facet.GPU))) : shown;
            RankDrawing drawing = RankExhibits.draw(analysis, target, kind, sources);
            Caption caption = drawing.caption(Styling.NONE, LocalDate.now(ZoneId.systemDefault()));
            boolean empty =
                    drawing.rankings().stream().allMatch(each -> each.placings().isEmpty());
            List<String> conclusion = new ArrayList<>(drawing.conclusion());
            if (chosen == null) {
                conclusion.add("This target is only a round value amid the points: type your own above.");
            }
            return new Answer(empty ? null : drawing, conclusion, caption.scope() + ". " + caption.notes(), text);
        } catch (SweepscopeException refused) {
            return new Answer(null, List.of(String.valueOf(refused.getMessage())), "", text);
        }
    }
}
