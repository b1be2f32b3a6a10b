package org.sweepscope.views.chart;

import java.awt.Color;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.analysis.Direction;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.rank.RankMatrix;
import org.sweepscope.model.analysis.rank.RankWords;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.link.Links;

/** Every model of a workload, by GPU. */
@Internal
public final class RankMatrixDrawing extends RankDrawing {
    private final RankMatrix matrix;

    public RankMatrixDrawing(RankMatrix matrix) {
        super(matrix.rankings(), Links.NONE);
        this.matrix = matrix;
    }

    @Override
    public List<String> conclusion() {
        return List.of(matrix.conclusion());
    }

    @Override
    public String subject() {
        return matrix.axes().y().title() + " at " + RankWords.inSentence(matrix.goal());
    }

    @Override
    public Caption caption(Styling styling, LocalDate today) {
        Metric y = matrix.axes().y();
        List<String> notes = new ArrayList<>(List.of(
                "The best of each row is framed, and a second within noise of it is a tie. Values are interpolated along"
                        + " each GPU's front; under each are the precision and date of its points. A dash means no"
                        + " results."));
        boundNote(y).ifPresent(notes::add);
        notes.addAll(matrix.notes());
        return caption(
                subject(),
                Names.workload(matrix.view().benchmark().workload()) + "  ·  "
                        + (y.better() == Direction.LOWER ? "Lower" : "Higher") + " is better",
                matrix.view(),
                notes,
                styling,
                today);
    }

    @Override
    public List<Series> series(Palette palette) {
        Map<String, Color> colors = colors(matrix.gpus(), palette);
        return matrix.gpus().stream()
                .map(gpu -> new Series(gpu, Facet.GPU.label(gpu), colors.getOrDefault(gpu, palette.muted())))
                .toList();
    }

    @Override
    public AxisUnit xUnit() {
        return new AxisUnit.Unranged();
    }

    @Override
    RankPlot plot(Palette palette, Styling styling) {
        return new RankCells(
                matrix.lines(),
                series(palette).stream()
                        .filter(gpu -> styling.shows(gpu.key()))
                        .map(gpu -> new Series(
                                gpu.key(), styling.name(gpu.key(), gpu.name()), styling.color(gpu.key(), gpu.color())))
                        .toList(),
                palette);
    }

    @Override
    public String name() {
        return matrix.view().benchmark().workload().id() + " "
                + matrix.axes().y().id() + " models by gpu";
    }
}
