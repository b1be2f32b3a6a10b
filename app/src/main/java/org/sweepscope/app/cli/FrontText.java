package org.sweepscope.app.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;

/** Fronts as tables for a terminal. */
final class FrontText {
    /** The columns before this one hold numbers. */
    static final int SHORT_ID = 8;

    private static final int FIRST_TEXT_COLUMN = 4;

    private FrontText() {}

    static void print(Analysis analysis, Links links, PrintWriter out) {
        Axes axes = analysis.axes();
        out.println(subject(analysis) + ": " + axes.y().id() + " against "
                + axes.x().id() + ", " + Words.count(analysis.fronts().size(), "front") + " from "
                + Words.count(analysis.samples().size(), "point"));
        notes(analysis, links).forEach(out::println);
        for (Front front : analysis.fronts()) {

            out.println();
            out.println(front.group().title() + ": " + front.points().size() + " of "
                    + Words.count(front.members().size(), "point"));
            List<List<String>> rows = new ArrayList<>();
            rows.add(List.of(
                    axes.x().title(),
                    axes.y().title(),
                    "Conc",
                    "GPUs",
                    "GPU",
                    "Topology",
                    "Framework",
                    "Precision",
                    "Point",
                    links.hasWorkspace() ? "Entry" : ""));
            for (Sample sample : front.points()) {
                Point point = sample.point();
                rows.add(List.of(
                        axes.x().number(sample.x()),
                        axes.y().number(sample.y()),
                        Integer.toString(point.conc()),
                        Facet.GPUS.of(point),
                        Facet.GPU.of(point),
                        Facet.TOPOLOGY.of(point),
                        Facet.FRAMEWORK.of(point),
                        Facet.PRECISION.of(point),
                        shortId(point),
                        links.describe(point)));
            }
            printTable(rows, out);
        }
        out.println();
    }

    static String subject(Analysis analysis) {
        Benchmark benchmark = analysis.view().benchmark();
        return benchmark.model() + " " + benchmark.workload().id();
    }

    static List<String> notes(Analysis analysis, Links links) {
        return Stream.concat(notes(analysis).stream(), links.account(analysis.samples()).stream())
                .toList();
    }

    static List<String> notes(Analysis analysis) {
        List<String> notes = new ArrayList<>(analysis.notices());
        if (analysis.leftOut().total() > 0) {
            notes.add("Left out: " + String.join(", ", analysis.leftOut().describe(analysis.axes())) + ".");
        }
        if (analysis.synthetic()) {
            notes.add("Synthetic data: these points come from a model and were not measured.");
        }
        return notes;
    }

    /** Enough of the id for the commands that take one. */
    static String shortId(Point point) {
        return point.id().substring(0, SHORT_ID);
    }

    static void printTable(List<List<String>> rows, PrintWriter out) {
        printTable(rows, FIRST_TEXT_COLUMN, out);
    }

    /** Columns before the first of text are aligned on the right. */
    static void printTable(List<List<String>> rows, int firstTextColumn, PrintWriter out) {
        int[] widths = new int[rows.get(0).size()];
        rows.forEach(row ->
                Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).length())));
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < widths.length; i++) {
                String padding = " ".repeat(widths[i] - row.get(i).length());
                line.append("  ").append(i < firstTextColumn ? padding + row.get(i) : row.get(i) + padding);
            }
            out.println(line.toString().stripTrailing());
        }
    }
}
