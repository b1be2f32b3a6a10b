package org.sweepscope.views.chart;

import java.awt.Color;
import java.awt.Dimension;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItemCollection;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.rank.Placing;
import org.sweepscope.model.analysis.rank.Ranking;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.export.Table;
import org.sweepscope.model.export.columns.RankColumns;
import org.sweepscope.model.link.Doubt;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.Point;

/** A ranking, as bars or as a matrix. */
@Internal
public abstract sealed class RankDrawing implements Drawing permits RankBarsDrawing, RankMatrixDrawing {
    private final List<Ranking> rankings;
    private final Links links;

    RankDrawing(List<Ranking> rankings, Links links) {
        this.rankings = rankings;
        this.links = links;
    }

    public List<Ranking> rankings() {
        return rankings;
    }

    Links links() {
        return links;
    }

    abstract RankPlot plot(Palette palette, Styling styling);

    @Override
    public final JFreeChart chart(Palette palette, Styling styling) {
        return plot(palette, styling).chart();
    }

    @Override
    public final Dimension leastSize() {
        RankPlot plot = plot(Palette.LIGHT, Styling.NONE);
        return new Dimension((int) plot.leastWidth(), (int) plot.leastHeight());
    }

    @Override
    public final LegendItemCollection legend(Palette palette, Styling styling) {
        return new LegendItemCollection();
    }

    @Override
    public final boolean synthetic() {
        return rankings.stream().anyMatch(ranking -> ranking.analysis().synthetic());
    }

    @Override
    public final AxisUnit yUnit() {
        return new AxisUnit.Unranged();
    }

    @Override
    public final List<BenchmarkPoints> results() {
        return rankings.stream().map(ranking -> ranking.analysis().points()).toList();
    }

    @Override
    public final Table table() {
        return RankColumns.table(rankings, links);
    }

    /** {@code scope} leads the subtitle, and the view's filters follow it. */
    final Caption caption(String title, String scope, View view, List<String> notes, Styling styling, LocalDate today) {
        List<String> all = new ArrayList<>(notes);
        all.addAll(CaptionParts.leftOut(styling, series(Palette.LIGHT), List.of(), "bar"));
        List<Sample> winners = rankings.stream()
                .flatMap(ranking -> ranking.placings().stream())
                .map(Placing::winner)
                .toList();
        all.addAll(Doubt.summary(links.doubts(winners).values()));
        List<Point> points = rankings.stream()
                .flatMap(ranking -> ranking.analysis().samples().stream())
                .map(Sample::point)
                .toList();
        return new Caption(
                title,
                CaptionParts.scope(scope + "  ·  " + view.runs().title(), view),
                String.join(" ", all),
                CaptionParts.credit(points, today));
    }

    /** Explains the sign before a value, where one has it. */
    final Optional<String> boundNote(Metric y) {
        return rankings.stream()
                .flatMap(ranking -> ranking.placings().stream())
                .filter(placing -> placing.at().kind() == TargetValue.Kind.CLAMPED)
                .findAny()
                .map(any -> Limit.noWorseThan(y, 0).relation().sign()
                        + " marks a front that beats the target everywhere, so that its nearest point counts.");
    }

    static Map<String, Color> colors(Collection<String> gpus, Palette palette) {
        return Palette.hues(gpus).entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, hue -> palette.hue(hue.getValue())));
    }
}
