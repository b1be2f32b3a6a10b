package org.sweepscope.views.point;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.chart.Ink;
import org.sweepscope.views.export.ExportViewModel;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Tasks;

/** Which points are open side by side, and what is known of them. It follows the results and the checkout. */
public final class PointViewModel {
    /** Each has a colour of its own. */
    static final int MOST_POINTS = Ink.DISTINCT.size();

    /** The tabs, in their order. */
    enum Aspect {
        SWEEP("Against concurrency"),
        REQUESTS("Requests"),
        OVER_TIME("Over time"),
        DIFFERENCES("Differences");

        final String title;

        Aspect(String title) {
            this.title = title;
        }
    }

    final Context context;
    final LogViewModel log;
    /** Null while no point is open, and until those that were opened have been read. */
    final ObjectProperty<@Nullable PointStudy> study = new SimpleObjectProperty<>();

    final ObjectProperty<Aspect> aspect = new SimpleObjectProperty<>(Aspect.SWEEP);

    private final ObservableValue<PointSource> source;
    private final ObservableValue<ConfigHistory> history;
    private final ObservableValue<@Nullable Figure> explored;
    private final Tasks.Lane reading;
    private final Map<String, ExportViewModel> exports = new HashMap<>();
    private List<Point> points = List.of();

    /** {@code explored} is the chart whose points can be added. */
    public PointViewModel(
            Context context,
            ObservableValue<PointSource> source,
            ObservableValue<ConfigHistory> history,
            ObservableValue<@Nullable Figure> explored) {
        this.context = context;
        this.source = source;
        this.history = history;
        this.explored = explored;
        log = new LogViewModel(context.tasks());
        reading = context.tasks().lane("Explaining the point");
        source.subscribe((before, now) -> read());
        history.subscribe((before, now) -> read());
    }

    public boolean isEmpty() {
        return points.isEmpty();
    }

    /** Replaces the open points. Several open at their differences. */
    public void open(List<Point> opened) {
        // What was said of other points must not pass for the answer in the meantime.
        study.set(null);
        if (opened.size() > 1 || aspect.get() == Aspect.DIFFERENCES) {
            aspect.set(opened.size() > 1 ? Aspect.DIFFERENCES : Aspect.SWEEP);
        }
        change(opened);
    }

    /** Puts the point beside those that are open. */
    public void add(Point point) {
        if (!isOpen(point)) {
            change(Stream.concat(points.stream(), Stream.of(point)).toList());
        }
    }

    /** Adds the point, and turns to the differences. */
    void compareWith(Point point) {
        add(point);
        aspect.set(Aspect.DIFFERENCES);
    }

    void remove(Point point) {
        change(points.stream().filter(open -> !open.id().equals(point.id())).toList());
    }

    /** The last point stays. */
    void toggle(Point point) {
        if (!isOpen(point)) {
            add(point);
        } else if (points.size() > 1) {
            remove(point);
        }
    }

    boolean isOpen(Point point) {
        return points.stream().anyMatch(open -> open.id().equals(point.id()));
    }

    /** The points of Explore's chart that are not open, those of the fronts first. */
    List<Sample> addable() {
        return Optional.ofNullable(explored.getValue()).stream()
                .flatMap(figure -> figure.analysis().byStanding().stream())
                .filter(sample -> !isOpen(sample.point()))
                .toList();
    }

    /** A sample's values on the axes of Explore's chart. */
    String values(Sample sample) {
        return Optional.ofNullable(explored.getValue())
                .map(figure -> figure.analysis().axes())
                .map(axes -> axes.y().format(sample.y()) + " at " + axes.x().format(sample.x()))
                .orElse("");
    }

    /** Exports the plot of this id, for whichever points are open. */
    ExportViewModel export(String plot) {
        return exports.computeIfAbsent(
                plot,
                id -> new ExportViewModel(
                        context, () -> Optional.ofNullable(study.get()).flatMap(shown -> PointPlots.of(shown, id))));
    }

    ObservableValue<Boolean> busy() {
        return reading.busy();
    }

    private void change(List<Point> wanted) {
        if (wanted.size() > MOST_POINTS) {
            context.tasks().tell("At most " + MOST_POINTS + " points fit side by side. Remove one to add another.");
        }
        points = wanted.stream().limit(MOST_POINTS).toList();
        read();
    }

    private void read() {
        List<Point> wanted = points;
        if (wanted.isEmpty()) {
            reading.drop();
            show(Optional.empty());
            return;
        }
        PointSource results = source.getValue();
        ConfigHistory configs = history.getValue();
        Progress progress = context.tasks().telling();
        reading.run(() -> PointStudy.of(wanted, results, configs, progress), this::show);
    }

    private void show(Optional<PointStudy> next) {
        List<NamedPoint> shown = next.map(PointStudy::points).orElse(List.of());
        if (shown.size() < points.size()) {
            context.tasks().tell("A point that is no longer in these results has left the Point screen.");
        }
        points = shown.stream().map(NamedPoint::point).toList();
        log.offer(shown);
        study.set(next.orElse(null));
    }
}
