package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.text.SimpleDateFormat;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TimeZone;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.DateAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.entity.ChartEntity;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYStepRenderer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.compare.TargetHistory;
import org.sweepscope.model.explain.steps.CurveStep;

/** The value at a target over time: one stepped line per group, in its GPU's colour. */
public final class HistoryChart {
    private static final float[][] DASHES = {{1, 0}, {7, 4}, {2, 3}, {9, 3, 2, 3}};
    private static final TimeZone UTC = TimeZone.getTimeZone(ZoneOffset.UTC);

    private HistoryChart() {}

    public static JFreeChart build(TargetHistory history, Palette palette) {
        return build(history, (group, day) -> List.of(), palette);
    }

    /** Marks the steps that a front has on a day, which must come worst first. */
    public static JFreeChart build(
            TargetHistory history, BiFunction<Group, LocalDate, List<CurveStep>> steps, Palette palette) {
        List<StepMark> marks = new ArrayList<>();
        XYSeriesCollection data = new XYSeriesCollection();
        XYStepRenderer renderer = new XYStepRenderer();

        Map<String, Integer> hues = Palette.hues(
                history.series().keySet().stream().map(HistoryChart::gpu).toList());
        LocalDate last = history.series().values().stream()
                .flatMap(List::stream)
                .map(TargetHistory.Day::date)
                .max(Comparator.naturalOrder())
                .orElse(LocalDate.EPOCH);
        Map<String, Integer> drawn = new HashMap<>();
        history.series().forEach((group, days) -> {
            if (days.stream().anyMatch(day -> day.value() != null)) {
                int index = data.getSeriesCount();
                XYSeries line = new XYSeries(group.title());
                days.forEach(day -> line.add(millis(day.date()), day.value(), false));
                // A value holds until something replaces it.
                line.add(millis(last.plusDays(1)), days.get(days.size() - 1).value(), false);
                data.addSeries(line);
                marks.addAll(marks(days, day -> steps.apply(group, day), palette));
                float[] dash = DASHES[(drawn.merge(gpu(group), 1, Integer::sum) - 1) % DASHES.length];
                renderer.setSeriesPaint(index, palette.hue(hues.getOrDefault(gpu(group), 0)));
                renderer.setSeriesStroke(
                        index,
                        new BasicStroke(
                                1.8f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dash[1] == 0 ? null : dash, 0));
            }
        });
        DateAxis dates = new DateAxis(null, UTC, Locale.ENGLISH);
        SimpleDateFormat format = new SimpleDateFormat("yyyy-MM-dd", Locale.ROOT);
        format.setTimeZone(UTC);
        dates.setDateFormatOverride(format);
        dates.setAutoRangeMinimumSize((double) Duration.ofDays(14).toMillis());
        XYPlot plot = new XYPlot(
                data,
                styled(dates, palette),
                styled(new NumberAxis(history.axes().y().title()), palette),
                renderer);
        marks.forEach(plot::addAnnotation);
        return styled(plot, palette);
    }

    /** A day has one mark, for its worst step. Where the step took the front off the target, it is at the last value. */
    private static List<StepMark> marks(
            List<TargetHistory.Day> days, Function<LocalDate, List<CurveStep>> steps, Palette palette) {
        List<StepMark> marks = new ArrayList<>();
        Double value = null;
        for (TargetHistory.Day day : days) {
            value = day.value() == null ? value : day.value();
            List<CurveStep> all = steps.apply(day.date());
            if (value != null && !all.isEmpty()) {
                marks.add(new StepMark(all, millis(day.date()), value, palette));
            }
        }
        return marks;
    }

    /** The step whose mark this is. */
    public static Optional<CurveStep> stepAt(@Nullable ChartEntity entity) {
        return entity instanceof StepMark.StepEntity mark ? Optional.of(mark.step) : Optional.empty();
    }

    private static double millis(LocalDate date) {
        return (double) date.atStartOfDay(ZoneOffset.UTC).toInstant().toEpochMilli();
    }

    private static String gpu(Group group) {
        return group.values().getOrDefault(Facet.GPU, "");
    }

    private static ValueAxis styled(ValueAxis axis, Palette palette) {
        axis.setLabelFont(ChartFonts.regular(12, ""));
        axis.setLabelPaint(palette.text());
        axis.setTickLabelFont(ChartFonts.regular(11, ""));
        axis.setTickLabelPaint(palette.muted());
        axis.setTickLabelInsets(new RectangleInsets(8, 14, 8, 6));
        axis.setTickMarksVisible(false);
        axis.setAxisLinePaint(palette.axis());
        return axis;
    }

    private static JFreeChart styled(XYPlot plot, Palette palette) {
        Color background = palette.background();
        plot.setBackgroundPaint(background);
        plot.setOutlineVisible(false);
        plot.setDomainGridlinePaint(palette.grid());
        plot.setRangeGridlinePaint(palette.grid());
        plot.setDomainGridlineStroke(new BasicStroke(1));
        plot.setRangeGridlineStroke(new BasicStroke(1));
        plot.setNoDataMessage("No front meets this target on any day.");
        plot.setNoDataMessageFont(ChartFonts.regular(13, ""));
        plot.setNoDataMessagePaint(palette.muted());
        JFreeChart chart = new JFreeChart(plot);
        chart.setBackgroundPaint(background);
        chart.setPadding(new RectangleInsets(6, 6, 6, 16));
        chart.getLegend().setPosition(RectangleEdge.TOP);
        chart.getLegend().setBackgroundPaint(background);
        chart.getLegend().setItemFont(ChartFonts.regular(12, ""));
        chart.getLegend().setItemPaint(palette.text());
        chart.getLegend().setItemLabelPadding(new RectangleInsets(2, 4, 2, 12));
        return chart;
    }
}
