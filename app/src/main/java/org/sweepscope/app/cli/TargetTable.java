package org.sweepscope.app.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.app.cli.TargetOptions.Cell;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.export.Csv;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.Benchmark;

/** Values at targets, as text, CSV and JSON. The names here are a contract. */
final class TargetTable {
    private static final String CSV_HEADER = "model,workload,front,x_metric,target,x_unit,y_metric,value,y_unit,kind,"
            + "percent,measured_x,measured_y,measured_conc,measured_gpus,measured_topology,measured_percent,baseline,"
            + "measured_configKey,measured_doubt,measured_doubt_about,measured_doubt_rules";

    record Entry(
            Map<String, Object> group,
            double target,
            @Nullable Double value,
            String kind,
            @Nullable Double percent,
            FrontData.@Nullable PointEntry measured,
            @Nullable Double measuredPercent,
            @Nullable String baseline) {
        static Entry of(Cell cell, Links links) {
            TargetValue at = cell.value();
            return new Entry(
                    FrontData.group(
                            cell.analysis().view().benchmark(), at.front().group()),
                    at.target(),
                    at.value(),
                    at.kind().id(),
                    at.percentOver(cell.base()),
                    at.measured() == null ? null : FrontData.PointEntry.of(at.measured(), links),
                    at.measuredPercentOver(cell.base()),
                    cell.base() == null ? null : name(cell.base()));
        }
    }

    /** The fronts' document with one more key. */
    record Document(@JsonUnwrapped FrontData.Document document, List<Entry> targets) {}

    private TargetTable() {}

    static void print(Analysis analysis, Links links, List<Cell> all, PrintWriter out) {
        Axes axes = analysis.axes();
        List<Cell> cells =
                all.stream().filter(cell -> cell.analysis().equals(analysis)).toList();
        Optional<String> baseline = cells.stream()
                .flatMap(cell -> Stream.ofNullable(cell.base()))
                .map(TargetTable::name)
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
            Entry entry = Entry.of(cell, links);
            FrontData.PointEntry best = entry.measured();
            rows.add(List.of(
                    Names.exact(entry.target()),
                    figure(entry.value(), entry.percent()),
                    figure(best == null ? null : best.y(), entry.measuredPercent()),
                    best == null ? "-" : Integer.toString(best.conc()),
                    name(cell.value()),
                    entry.kind(),
                    Optional.ofNullable(cell.value().measured())
                            .map(sample -> links.describe(sample.point()))
                            .orElse("")));
        }
        FrontText.printTable(rows, out);
        out.println();
    }

    static void printCsv(List<Cell> cells, Links links, PrintWriter out) {
        out.println(CSV_HEADER);
        for (Cell cell : cells) {
            Entry entry = Entry.of(cell, links);
            Benchmark benchmark = cell.analysis().view().benchmark();
            Axes axes = cell.analysis().axes();
            FrontData.PointEntry best = entry.measured();
            out.println(Stream.concat(
                            Stream.<@Nullable Object>of(
                                    benchmark.model(),
                                    benchmark.workload().id(),
                                    name(cell.value()),
                                    axes.x().id(),
                                    entry.target(),
                                    axes.x().unit(),
                                    axes.y().id(),
                                    entry.value(),
                                    axes.y().unit(),
                                    entry.kind(),
                                    entry.percent(),
                                    best == null ? null : best.x(),
                                    best == null ? null : best.y(),
                                    best == null ? null : best.conc(),
                                    best == null ? null : best.gpus(),
                                    best == null ? null : best.topology(),
                                    entry.measuredPercent(),
                                    entry.baseline(),
                                    best == null ? null : best.configKey()),
                            FrontData.DoubtEntry.cells(best == null ? null : best.doubt()))
                    .map(value -> Csv.cell(value instanceof Double number ? FrontData.rounded(number) : value))
                    .collect(Collectors.joining(",")));
        }
    }

    private static String figure(@Nullable Double value, @Nullable Double percent) {
        return value == null ? "-" : Names.number(value) + (percent == null ? "" : " (" + Names.percent(percent) + ")");
    }

    private static String name(TargetValue value) {
        String label = value.front().group().label();
        return label.isEmpty() ? "Overall" : label;
    }
}
