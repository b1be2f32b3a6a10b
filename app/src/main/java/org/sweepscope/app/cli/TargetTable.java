package org.sweepscope.app.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.app.cli.TargetOptions.Cell;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.noise.TargetGap;
import org.sweepscope.model.export.Table;
import org.sweepscope.model.export.columns.PointColumns;
import org.sweepscope.model.link.Links;

/** Values at targets, as text, CSV and JSON. The names here are a contract. */
final class TargetTable {

    /** The fronts' document with one more key. */
    record Document(@JsonUnwrapped FrontData.Document document, List<Entry> targets) {}

    record Entry(
            Map<String, Object> group,
            double target,
            @Nullable Double value,
            String kind,
            @Nullable Double percent,
            @Nullable Map<String, @Nullable Object> measured,
            @Nullable Double measuredPercent,
            @Nullable String baseline,
            @Nullable Boolean withinNoise,
            @Nullable Double noisePercent,
            @Nullable Boolean measuredWithinNoise) {}

    private TargetTable() {}

    static Document document(FrontData.Document fronts, List<Cell> cells, Links links) {
        PointColumns<Sample> points = FrontData.points(links);
        List<Entry> entries = new ArrayList<>();
        for (Cell cell : cells) {
            TargetValue at = cell.value();
            TargetGap gap = cell.gap();
            TargetGap measured = cell.measuredGap();
            entries.add(new Entry(
                    FrontData.group(
                            cell.analysis().view().benchmark(), at.front().group()),
                    at.target(),
                    at.value(),
                    at.kind().id(),
                    gap.percent(),
                    cell.measured(points::object),
                    measured.percent(),
                    cell.baseline(),
                    gap.withinNoise(),
                    gap.band(),
                    measured.withinNoise()));
        }
        return new Document(fronts, entries);
    }

    static void print(Analysis analysis, Links links, List<Cell> all, PrintWriter out) {
        Axes axes = analysis.axes();
        List<Cell> cells =
                all.stream().filter(cell -> cell.analysis().equals(analysis)).toList();
        Optional<String> baseline = cells.stream()
                .flatMap(cell -> Stream.ofNullable(cell.baseline()))
                .findFirst();
        out.println(FrontText.subject(analysis) + ": " + axes.y().title() + " at targets of "
                + axes.x().title() + baseline.map(name -> ", against " + name).orElse(""));
        FrontText.notes(analysis, links).forEach(out::println);
        out.println(
                "An interpolated value is not a deployment that anyone ran. Clamped: the whole front beats the target.");
        out.println();
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(
                "Target",
                "Value",
                "Best measured",
                "Conc",
                "Front",
                "Value is",
                links.hasWorkspace() ? "Entry of the best measured" : ""));
        for (Cell cell : cells) {
            TargetValue at = cell.value();
            Sample best = at.measured();
            rows.add(List.of(
                    axes.x().exact(at.target()),
                    figure(axes.y(), at.value(), cell.gap()),
                    figure(axes.y(), cell.measured(Sample::y), cell.measuredGap()),
                    best == null ? "-" : Integer.toString(best.point().conc()),
                    at.front().group().title(),
                    at.kind().id(),
                    best == null ? "" : links.describe(best.point())));
        }
        FrontText.printTable(rows, out);
        out.println();
    }

    static Table table(List<Cell> cells, Links links) {
        return new PointColumns<Cell>(links, cell -> cell.measured(Sample::point))
                .text("model", cell -> cell.analysis().view().benchmark().model())
                .text(
                        "workload",
                        cell -> cell.analysis().view().benchmark().workload().id())
                .text("front", cell -> cell.value().front().group().title())
                .text("x_metric", cell -> cell.analysis().axes().x().id())
                .number("target", cell -> cell.value().target())
                .text("x_unit", cell -> cell.analysis().axes().x().unit())
                .text("y_metric", cell -> cell.analysis().axes().y().id())
                .number("value", cell -> cell.value().value())
                .text("y_unit", cell -> cell.analysis().axes().y().unit())
                .text("kind", cell -> cell.value().kind().id())
                .number("percent", cell -> cell.gap().percent())
                .number("measured_x", cell -> cell.measured(Sample::x))
                .number("measured_y", cell -> cell.measured(Sample::y))
                .prefixed("measured_", "conc", "gpus", "topology")
                .number("measured_percent", cell -> cell.measuredGap().percent())
                .text("baseline", Cell::baseline)
                .renamed("measured_configKey", "config_key")
                .prefixed("measured_", "doubt", "doubt_about", "doubt_rules")
                .add("within_noise", Table.Type.BOOLEAN, cell -> cell.gap().withinNoise())
                .number("noise_percent", cell -> cell.gap().band())
                .add(
                        "measured_within_noise",
                        Table.Type.BOOLEAN,
                        cell -> cell.measuredGap().withinNoise())
                .table(cells);
    }

    private static String figure(Metric y, @Nullable Double value, TargetGap gap) {
        return value == null ? "-" : y.number(value) + (gap.percent() == null ? "" : " (" + gap.text() + ")");
    }
}
