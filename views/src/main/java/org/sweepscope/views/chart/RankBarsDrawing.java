package org.sweepscope.views.chart;

import java.awt.Color;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.rank.Placing;
import org.sweepscope.model.analysis.rank.RankWords;
import org.sweepscope.model.analysis.rank.Ranking;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.link.Doubt;
import org.sweepscope.model.link.Links;

/** One model's ranking as sorted bars. */
@Internal
public final class RankBarsDrawing extends RankDrawing {
    /** Keeps the smallest text above 6 pt. */
    private static final double LEGIBLE_SHRINK = 0.75;

    private static final String LEAD = "Against the next";
    private static final String AGE = "Measured";

    private final Ranking ranking;
    private final RankWords words;

    /** How many of the columns beside the bars are drawn. */
    private final int columnCount;

    public RankBarsDrawing(Ranking ranking, Links links) {
        this(ranking, links, Integer.MAX_VALUE);
    }

    private RankBarsDrawing(Ranking ranking, Links links, int columnCount) {
        super(List.of(ranking), links);
        this.ranking = ranking;
        this.columnCount = columnCount;
        words = new RankWords(ranking);
    }

    /** Gives up its columns, the last first, rather than shrink until nobody can read them. */
    @Override
    public Drawing fitting(double width) {
        int kept = columns().size();
        return kept == 0 || leastSize().width * LEGIBLE_SHRINK <= width
                ? this
                : new RankBarsDrawing(ranking, links(), kept - 1).fitting(width);
    }

    @Override
    public List<String> conclusion() {
        return words.conclusion();
    }

    @Override
    public String subject() {
        return Names.benchmark(ranking.analysis().view().benchmark()) + " at " + RankWords.inSentence(ranking.goal());
    }

    @Override
    public Caption caption(Styling styling, LocalDate today) {
        Analysis analysis = ranking.analysis();
        View view = analysis.view();
        Metric y = analysis.axes().y();
        List<String> notes = new ArrayList<>();
        if (ranking.placings().stream().anyMatch(each -> each.at().kind() == TargetValue.Kind.INTERPOLATED)) {
            notes.add(
                    "A value is interpolated between the two measured points at the ends of its whisker; an end with no cap lies beyond the axis.");
        }
        boundNote(y).ifPresent(notes::add);
        List<String> headings =
                columns().stream().map(RankBars.Remarks::heading).toList();
        if (headings.contains(LEAD) && ranking.placings().stream().anyMatch(each -> each.flip() != null)) {
            notes.add("Above the price per GPU-hour at which a row flips, the next other GPU is cheaper.");
        }
        if (headings.contains(AGE)
                && ranking.placings().stream()
                        .anyMatch(each -> !words.staleness(each).isEmpty())) {
            notes.add("Ages count from the newest row.");
        }
        if (!styling.x().equals(AxisRange.AUTO)) {
            notes.add("Bars are cut at the ends of the axis.");
        }
        if (!headings.isEmpty()) {
            words.fleetMethod().ifPresent(notes::add);
        }
        List<String> dropped = remarks().stream()
                .skip(columnCount)
                .map(column -> "“" + column.heading() + "”")
                .toList();
        if (!dropped.isEmpty() && styling.shows(Styling.Part.LABELS)) {
            notes.add("The page is too narrow for " + Words.list(dropped) + ".");
        }
        notes.addAll(analysis.notices());
        if (analysis.leftOut().total() > 0) {
            notes.add("Points left out: " + String.join(", ", analysis.leftOut().describe(analysis.axes())) + ".");
        }
        return caption(
                Names.benchmark(view.benchmark()) + ": " + y.label() + " at " + RankWords.inSentence(ranking.goal()),
                view.by().isEmpty()
                        ? "The best of all points"
                        : "Ranked by "
                                + Words.list(view.by().stream()
                                        .map(Facet::inSentence)
                                        .toList()),
                view,
                notes,
                styling,
                today);
    }

    @Override
    public List<Series> series(Palette palette) {
        Map<String, Color> colors = colors(ranking.analysis().offered(Facet.GPU), palette);
        return Stream.concat(
                        ranking.placings().stream()
                                .map(each -> series(
                                        each.group(),
                                        colors.getOrDefault(
                                                Facet.GPU.of(each.winner().point()), palette.muted()))),
                        ranking.unranked().stream().map(each -> series(each.group(), palette.muted())))
                .toList();
    }

    private static Series series(Group group, Color color) {
        return new Series(group.title(), group.title(), color);
    }

    @Override
    public List<Anchor> anchors() {
        return ranking.placings().stream()
                .map(each -> new Anchor(each.group().title(), each.group().title() + ": " + words.value(each)))
                .toList();
    }

    @Override
    public AxisUnit xUnit() {
        return new AxisUnit.Measured(ranking.analysis().axes().y());
    }

    @Override
    RankPlot plot(Palette palette, Styling styling) {
        List<Series> series = series(palette);
        List<RankBars.Bar> bars = new ArrayList<>();
        int ranked = ranking.placings().size();
        for (int i = 0; i < series.size(); i++) {
            String key = series.get(i).key();
            Placing placing = i < ranked ? ranking.placings().get(i) : null;
            if (styling.shows(key)) {
                bars.add(new RankBars.Bar(
                        styling.name(key, key),
                        styling.color(key, series.get(i).color()),
                        placing,
                        placing == null ? "" : words.value(placing),
                        placing == null
                                ? "Not ranked: it "
                                        + ranking.unranked().get(i - ranked).reason() + "."
                                : detail(placing, styling)));
            }
        }
        return new RankBars(
                bars,
                styling.shows(Styling.Part.LABELS) ? columns() : List.of(),
                ranking.analysis().axes().y(),
                palette,
                styling);
    }

    private String detail(Placing placing, Styling styling) {
        return Stream.of(
                        Stream.ofNullable(styling.notes().get(placing.group().title())),
                        links().doubt(placing.winner().point()).map(Doubt::describe).stream(),
                        Stream.of(words.configuration(placing)))
                .flatMap(Function.identity())
                .collect(Collectors.joining(" · "));
    }

    private List<RankBars.Remarks> columns() {
        return remarks().stream().limit(columnCount).toList();
    }

    private List<RankBars.Remarks> remarks() {
        List<RankBars.Remarks> columns = new ArrayList<>();
        Integer users = ranking.users();
        if (users != null) {
            columns.add(new RankBars.Remarks(
                    "For " + Words.count(users, "user"),
                    each -> each.fleet() == null ? "–" : each.fleet().bill(),
                    each -> each.fleet() == null ? "" : each.fleet().size()));
        }
        columns.add(new RankBars.Remarks(LEAD, words::lead, words::flip));
        columns.add(new RankBars.Remarks(AGE, words::date, words::staleness));
        return columns;
    }

    @Override
    public String name() {
        return CaptionParts.fileName(
                ranking.analysis().view(), ranking.analysis().axes(), "rank");
    }
}
