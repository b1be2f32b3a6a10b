package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.text.SimpleDateFormat;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.DateAxis;
import org.jfree.chart.axis.DateTickUnit;
import org.jfree.chart.axis.DateTickUnitType;
import org.jfree.chart.axis.TickUnits;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.Range;
import org.sweepscope.model.analysis.Direction;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.compare.TargetHistory;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.explain.steps.CurveStep;
import org.sweepscope.model.explain.steps.Milestone;
import org.sweepscope.model.explain.steps.NamedHistory;

/** The value at a target over time: one stepped line per group, with its jumps named. */
public final class HistoryChart {
    private static final int JUMPS_NAMED = 10;
    private static final Shape CROSS = ShapeUtils.createDiagonalCross(3.2f, 0.8f);
    private static final Shape TICK = new Rectangle2D.Double(-0.6, -3.5, 1.2, 7);
    private static final Shape JUMP = Marker.PLAIN.shape(3.8);
    private static final Shape LOSS = ShapeUtils.createDownTriangle(3.2f);
    static final Shape GAIN = ShapeUtils.createUpTriangle(3.2f);

    private static final TimeZone UTC = TimeZone.getTimeZone(ZoneOffset.UTC);
    private static final double DAY = 86_400_000;
    private static final float WIDTH = 1.9f;

    /** A front that meets the target on some day. */
    record Course(Group front, List<TargetHistory.Day> days, int hue, Marker marker) {
        String key() {
            return front.title();
        }

        String key(LocalDate day) {
            return key() + " " + day;
        }

        Color color(Palette palette, Styling styling) {
            return styling.color(key(), palette.hue(hue));
        }

        BasicStroke stroke() {
            return marker.stroke(WIDTH);
        }
    }

    private final TargetHistory history;
    private final Palette palette;
    private final Styling styling;
    private final Sketch sketch;
    private final List<Course> courses;
    private final Range time;
    private final Range values;

    /** Where a line runs while no point meets the target: at zero, or along the top where lower is better. */
    private final double missed;

    private HistoryChart(TargetHistory history, Palette palette, Styling styling) {
        this.history = history;
        this.palette = palette;
        this.styling = styling;
        sketch = new Sketch(palette);
        courses = courses(history).stream()
                .filter(course -> styling.shows(course.key()))
                .toList();
        DoubleSummaryStatistics dates = Stream.concat(
                        history.series().values().stream().flatMap(List::stream).map(TargetHistory.Day::date),
                        history.lacking().values().stream().flatMap(days -> days.keySet().stream()))
                .mapToDouble(HistoryChart::millis)
                .summaryStatistics();
        double margin = Math.max(3 * DAY, 0.04 * (dates.getMax() - dates.getMin()));
        time = dates.getCount() == 0 ? new Range(0, DAY) : new Range(dates.getMin() - margin, dates.getMax() + margin);
        double most = courses.stream()
                .flatMap(course -> course.days().stream())
                .flatMap(day -> Stream.ofNullable(day.value()))
                .filter(value -> value > 0)
                .max(Comparator.naturalOrder())
                .orElse(1.0);
        double top = Objects.requireNonNullElse(styling.y().to(), 1.18 * most);
        double bottom = Objects.requireNonNullElse(styling.y().from(), 0.0);
        double rim = 0.035 * Math.abs(top - bottom);
        values = new Range(Math.min(bottom, top) - rim, Math.max(bottom, top));
        missed = history.axes().y().better() == Direction.LOWER ? top - rim : bottom <= 0 ? 0 : bottom + rim;
    }

    public static JFreeChart build(TargetHistory history, Palette palette) {
        HistoryChart chart = new HistoryChart(history, palette, Styling.NONE);
        JFreeChart built = chart.finish();
        built.addLegend(ChartExport.legend(chart.keys(), palette));
        return built;
    }

    static JFreeChart build(NamedHistory named, Palette palette, Styling styling) {
        HistoryChart chart = new HistoryChart(named.history(), palette, styling);
        chart.courses.forEach(course -> chart.mark(course, named));
        if (styling.shows(Styling.Part.LABELS)) {
            chart.name(named);
        }
        return chart.finish();
    }

    static LegendItemCollection keys(TargetHistory history, Palette palette, Styling styling) {
        return new HistoryChart(history, palette, styling).keys();
    }

    private LegendItemCollection keys() {
        LegendItemCollection items = new LegendItemCollection();
        courses.forEach(course -> items.add(Sketch.key(
                styling.name(course.key(), course.key()),
                course.color(palette, styling),
                null,
                false,
                course.stroke(),
                palette)));
        if (courses.stream().flatMap(course -> course.days().stream()).anyMatch(TargetHistory.Day::missed)) {
            items.add(Sketch.key("No point meets the target", palette.muted(), CROSS, false, null, palette));
        }
        if (!history.lacking().isEmpty()) {
            items.add(Sketch.key("Day with points that lack a metric", palette.muted(), TICK, false, null, palette));
        }
        return items;
    }

    /** Colour tells GPUs apart, and dashes a GPU's fronts. With one GPU, colour does that too. */
    static List<Course> courses(TargetHistory history) {
        List<Group> drawn = history.series().entrySet().stream()
                .filter(series -> series.getValue().stream().anyMatch(day -> day.value() != null))
                .map(Map.Entry::getKey)
                .toList();
        Map<String, Integer> hues =
                Palette.hues(drawn.stream().map(HistoryChart::gpu).toList());
        boolean byFront = hues.size() == 1 && drawn.size() > 1;
        Map<String, Integer> seen = new HashMap<>();
        List<Course> courses = new ArrayList<>();
        for (Group front : drawn) {
            int nth = seen.merge(gpu(front), 1, Integer::sum) - 1;
            int colours = Ink.DISTINCT.size();
            courses.add(new Course(
                    front,
                    Objects.requireNonNull(history.series().get(front)),
                    byFront ? nth % colours : hues.getOrDefault(gpu(front), 0),
                    new Marker(byFront ? nth / colours : nth)));
        }
        return courses;
    }

    private JFreeChart finish() {
        courses.forEach(this::trace);
        history.lacking().values().stream()
                .flatMap(days -> days.entrySet().stream())
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Integer::sum, TreeMap::new))
                .forEach((day, count) -> sketch.add(new Sketch.Dot(
                        Sketch.at(
                                millis(day),
                                Objects.requireNonNullElse(styling.y().from(), values.getLowerBound())
                                        + 0.012 * values.getLength()),
                        TICK,
                        palette.muted(),
                        false,
                        day + ": " + Words.count(count, "point") + " without " + history.needs(),
                        day)));
        DateAxis dates = new DateAxis(null, UTC, Locale.ENGLISH);
        dates.setStandardTickUnits(tickUnits());
        ChartBuilder.styled(dates, "", palette).setTickLabelInsets(new RectangleInsets(5, 14, 12, 14));
        dates.setRange(time);
        ValueAxis up = ChartBuilder.axis(history.axes().y(), false, palette);
        up.setRange(values);
        return sketch.chart(dates, up, styling);
    }

    private static TickUnits tickUnits() {
        TickUnits units = new TickUnits();
        IntStream.of(1, 2, 7, 14)
                .forEach(days -> units.add(new DateTickUnit(DateTickUnitType.DAY, days, format("yyyy-MM-dd"))));
        IntStream.of(1, 2, 3, 6)
                .forEach(months -> units.add(new DateTickUnit(DateTickUnitType.MONTH, months, format("MMM yyyy"))));
        IntStream.of(1, 10, 100, 10_000)
                .forEach(years -> units.add(new DateTickUnit(DateTickUnitType.YEAR, years, format("yyyy"))));
        return units;
    }

    private static SimpleDateFormat format(String pattern) {
        SimpleDateFormat format = new SimpleDateFormat(pattern, Locale.ENGLISH);
        format.setTimeZone(UTC);
        return format;
    }

    /** A value holds until something replaces it. The line stops where nothing is known, and falls where the target is missed. */
    private void trace(Course course) {
        Color color = course.color(palette, styling);
        List<Point2D> line = new ArrayList<>();
        boolean wasMissed = false;
        for (TargetHistory.Day day : course.days()) {
            extend(line, millis(day.date()));
            if (day.at() == null) {
                sketch.line(line, color, course.stroke());
                line.clear();
            } else {
                line.add(place(day));
                sketch.note(styling, course.key(day.date()), place(day));
            }
            if (day.missed() && !wasMissed) {
                sketch.add(new Sketch.Dot(
                        place(day), CROSS, color, false, course.key(day.date()) + ": no point meets the target", day));
            }
            wasMissed = day.missed();
        }
        extend(line, time.getUpperBound() - 0.02 * time.getLength());
        sketch.line(line, color, course.stroke());
    }

    private static void extend(List<Point2D> line, double until) {
        if (!line.isEmpty()) {
            line.add(Sketch.at(until, line.get(line.size() - 1).getY()));
        }
    }

    private Point2D place(TargetHistory.Day day) {
        return Sketch.at(millis(day.date()), Objects.requireNonNullElse(day.value(), missed));
    }

    /** A dot at each jump, and a faded triangle for a curve's worst step on another day. */
    private void mark(Course course, NamedHistory named) {
        Color color = course.color(palette, styling);
        for (TargetHistory.Day day : course.days()) {
            List<CurveStep> steps = named.steps().on(course.front(), day.date());
            Optional<Milestone> jump = named.milestone(course.front(), day.date());
            String tooltip = Stream.of(
                            Stream.of(course.key(day.date())),
                            jump.map(Milestone::brief).stream(),
                            steps.stream().map(step -> "At equal concurrency, " + step.brief()))
                    .flatMap(Function.identity())
                    .collect(Collectors.joining("\n"));
            Object subject = steps.isEmpty() ? day : steps.get(0);
            if (jump.isPresent()) {
                sketch.add(new Sketch.Dot(place(day), day.missed() ? CROSS : JUMP, color, false, tooltip, subject));
            } else if (!steps.isEmpty() && day.at() != null && styling.shows(Styling.Part.FADED_POINTS)) {
                sketch.add(new Sketch.Dot(
                        place(day), steps.get(0).percent() < 0 ? LOSS : GAIN, color, true, tooltip, subject));
            }
        }
    }

    /** The longest jumps on the page get their names. */
    private void name(NamedHistory named) {
        record Jump(Course course, Milestone milestone, double height) {}
        List<Jump> jumps = new ArrayList<>();
        for (Course course : courses) {
            for (int i = 1; i < course.days().size(); i++) {
                TargetHistory.Day day = course.days().get(i);
                double height = Math.abs(
                        place(day).getY() - place(course.days().get(i - 1)).getY());
                named.milestone(course.front(), day.date())
                        .filter(jump -> styling.x().holds(place(day).getX())
                                && styling.y().holds(place(day).getY()))
                        .ifPresent(jump -> jumps.add(new Jump(course, jump, height)));
            }
        }
        jumps.stream()
                .sorted(Comparator.comparingDouble(jump -> -jump.height()))
                .limit(JUMPS_NAMED)
                .forEach(jump -> {
                    Milestone milestone = jump.milestone();
                    sketch.add(
                            place(milestone.day()),
                            new Callout(
                                    Callout.Role.NAME,
                                    jump.course().color(palette, styling),
                                    milestone.change() + "  " + milestone.curve(),
                                    milestone.name()));
                });
    }

    static double millis(LocalDate date) {
        return date.toEpochDay() * DAY;
    }

    private static String gpu(Group group) {
        return group.values().getOrDefault(Facet.GPU, "");
    }
}
