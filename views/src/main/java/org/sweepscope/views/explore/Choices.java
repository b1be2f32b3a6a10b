package org.sweepscope.views.explore;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.DateSpan;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.OfficialView;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.files.Dates;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.export.SavedView;
import org.sweepscope.views.export.ViewFile;

/** What the user has chosen to see, and how one choice bears on the others. The choices come back at the next start. */
final class Choices {
    private final Settings settings;
    private final ObservableValue<@Nullable Shown> shown;
    private final Runnable changed;
    private @Nullable View view;
    private ChartOptions options;
    /** The benchmark of an opened view with prices of its own. They stand until the user leaves it or saves others. */
    private @Nullable Benchmark pinned;

    /** How the choices came to the open benchmark, if the user took them along from another. */
    private @Nullable Carried carried;

    private final StringProperty setAside = new SimpleStringProperty("");

    /** {@code changed} hears of the user's choices, not of those that follow from what was read. */
    Choices(Settings settings, ObservableValue<@Nullable Shown> shown, Runnable changed) {
        this.settings = settings;
        this.shown = shown;
        this.changed = changed;
        Optional<SavedView> remembered = ViewFile.recall(settings);
        view = remembered.map(SavedView::view).orElse(null);
        options = remembered.map(SavedView::options).orElse(ChartOptions.DEFAULT);
    }

    /** Null until there are results. */
    @Nullable
    View view() {
        return view;
    }

    ChartOptions options() {
        return options;
    }

    void remember() {
        if (view != null) {
            ViewFile.remember(settings, view, options.isolating(null, null).withAllFronts(false));
        }
    }

    /** Keeps what still makes sense for the points that were read. */
    void adapt(@Nullable Benchmark benchmark, Loaded loaded) {
        if (view != null && view.benchmark().equals(benchmark)) {
            view = view.withFilters(view.filters().within(loaded.points().decisiveFor(view.filters())));
        } else if (benchmark != null) {
            forgetCarried();
            View fresh = View.of(benchmark).withFilters(loaded.firstFilters());
            view = view == null ? fresh : fresh.withBy(view.by()).withRuns(view.runs());
            options = ChartOptions.DEFAULT.withOverall(options.overall()).withPanels(options.panels());
        }
        if (view != null && !view.benchmark().equals(pinned)) {
            pinned = null;
            view = view.withPrices(loaded.prices());
        }
    }

    /** What to take along from the benchmark that {@code loaded} holds; null until there are results. */
    Carried.@Nullable Wish wish(Loaded loaded) {
        if (view == null) {
            return null;
        }
        boolean allPrecisions = view.filters().values(Facet.PRECISION).isEmpty()
                && !loaded.firstFilters().equals(Filters.NONE);
        Shown now = shown.getValue();
        Double at = options.target();
        Carried.Target target = at == null || now == null
                ? null
                : new Carried.Target(now.analysis().axes().x(), at);
        Carried.Wish present = new Carried.Wish(view, target, allPrecisions);
        return carried == null ? present : carried.resumed(present);
    }

    void adopt(Carried taken) {
        carried = taken;
        pinned = null;
        view = taken.view();
        options = options.withTarget(taken.target()).isolating(null, null).withAllFronts(false);
        setAside.set(taken.notice());
    }

    /** Names the choices that the open benchmark cannot follow, until the user chooses anew; else empty. */
    ReadOnlyStringProperty setAside() {
        return setAside;
    }

    /** New results may hold the points that were lacking. */
    void withdrawNotice() {
        setAside.set("");
    }

    private void forgetCarried() {
        carried = null;
        withdrawNotice();
    }

    void unpinPrices() {
        pinned = null;
    }

    void adopt(SavedView saved, Prices prices) {
        forgetCarried();
        view = saved.at(prices);
        pinned = saved.pinsPrices() ? view.benchmark() : null;
        options = saved.options();
    }

    /** A figure drops the options that it cannot follow. */
    void adopt(Figure figure) {
        options = figure.options();
    }

    /** Gives up the filters, limits, dates and choice of runs that hide the point. */
    void admit(Point point, BenchmarkPoints points) {
        if (view == null) {
            return;
        }
        Filters filters = view.filters();
        for (Facet facet : view.filters().admitted().keySet()) {
            if (!filters.values(facet).contains(facet.of(point))) {
                filters = filters.toggle(facet, facet.of(point));
            }
        }
        boolean dated = view.dates().admits(point.run());
        boolean counted =
                points.of(view.runs()).stream().anyMatch(each -> each.id().equals(point.id()));
        view = view.withFilters(filters)
                .withLimits(view.limits().stream()
                        .filter(limit -> limit.admits(point))
                        .toList())
                .withDates(dated ? view.dates() : DateSpan.ALWAYS)
                .withRuns(counted ? view.runs() : Runs.LATEST);
        options = options.isolating(null, null);
    }

    void toggleFilter(Facet facet, String value) {
        changeView(old -> old.withFilters(old.filters().toggle(facet, value)));
    }

    void clearFilters() {
        if (carried != null) {
            carried.forgetFilters();
        }
        changeView(old -> old.withFilters(Filters.NONE).withLimits(List.of()).withDates(DateSpan.ALWAYS));
    }

    /** Throws when the text is neither blank nor a day, or leaves no day; likewise {@link #typeAsOf}. */
    void typeSince(String text) {
        changeView(old -> old.withDates(old.dates().withSince(day(text))));
    }

    void typeAsOf(String text) {
        changeView(old -> old.withDates(old.dates().withAsOf(day(text))));
    }

    private static @Nullable LocalDate day(String text) {
        LocalDate day = Dates.parse(text.strip());
        if (day == null && !text.isBlank()) {
            throw new SweepscopeException("'" + text.strip() + "' is no date. Write one such as 2026-06-14.");
        }
        return day;
    }

    /** Replaces an earlier limit on the same metric. Throws when {@code bound} is no value of it. */
    void addLimit(Metric metric, String bound) {
        Limit limit = Limit.noWorseThan(metric, metric.parse(bound));
        changeView(old -> old.withLimits(Stream.concat(
                        old.limits().stream().filter(each -> !each.metric().equals(metric)), Stream.of(limit))
                .toList()));
    }

    void removeLimit(Limit limit) {
        changeView(old -> old.withLimits(
                old.limits().stream().filter(each -> !each.equals(limit)).toList()));
    }

    /** The line starts at a round value amid the points. */
    void showTarget(boolean wanted) {
        Shown now = shown.getValue();
        Double middle = !wanted || now == null || now.analysis().samples().isEmpty()
                ? null
                : now.analysis().samples().roundMiddle();
        changeOptions(old -> old.withTarget(middle));
    }

    void typeTarget(String text) {
        double target =
                Objects.requireNonNull(shown.getValue()).analysis().axes().x().parse(text);
        changeOptions(old -> old.withTarget(target));
    }

    /** Small multiples need fronts that stay within their panel. */
    void setPanels(@Nullable Facet facet) {
        options = options.withPanels(facet);
        if (facet != null && view != null && !view.by().contains(facet)) {
            toggleGrouping(facet);
        } else {
            changed.run();
        }
    }

    void setX(Metric metric) {
        Shown now = shown.getValue();
        boolean sameQuantity =
                now != null && Metrics.quantity(now.analysis().axes().x()).equals(Metrics.quantity(metric));
        options = sameQuantity ? options : options.withLog(null, options.logY()).withTarget(null);
        changeView(old -> old.withAxes(metric, old.y()));
    }

    void setY(Metric metric) {
        options = options.withLog(options.logX(), null);
        // The default X follows Y, and a target means nothing on another axis.
        Shown now = shown.getValue();
        if (view != null
                && view.x() == null
                && now != null
                && Metrics.isInput(metric)
                        != Metrics.isInput(now.analysis().axes().y())) {
            options = options.withTarget(null);
        }
        changeView(old -> old.withAxes(old.x(), metric));
    }

    /** A target stays only where the X axis does. */
    void likeOfficial() {
        if (view != null) {
            View official = OfficialView.of(view);
            view = official;
            options = options.withPanels(null).isolating(null, null);
            setX(Objects.requireNonNull(official.x()));
        }
    }

    void setRuns(Runs runs) {
        changeView(old -> old.withRuns(runs));
    }

    void toggleGrouping(Facet facet) {
        if (facet == options.panels() && view != null && view.by().contains(facet)) {
            options = options.withPanels(null);
        }
        changeView(old -> old.withBy(Arrays.stream(Facet.values())
                .filter(each -> old.by().contains(each) != (each == facet))
                .toList()));
    }

    void toggleGpu(String gpu) {
        changeOptions(old -> old.isolating(gpu.equals(old.gpu()) ? null : gpu, old.series()));
    }

    void toggleSeries(String series) {
        changeOptions(old -> old.isolating(old.gpu(), series.equals(old.series()) ? null : series));
    }

    void changeOptions(UnaryOperator<ChartOptions> change) {
        options = change.apply(options);
        changed.run();
    }

    private void changeView(UnaryOperator<View> change) {
        if (view != null) {
            view = change.apply(view);
            withdrawNotice();
            changed.run();
        }
    }
}
