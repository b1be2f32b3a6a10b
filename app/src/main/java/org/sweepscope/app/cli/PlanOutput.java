package org.sweepscope.app.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.InertText;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.link.Advice;
import org.sweepscope.model.link.Estimate;
import org.sweepscope.model.link.GpuHours;
import org.sweepscope.model.link.RowPoints;
import org.sweepscope.model.link.Suggestion;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.points.PointField;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlPath;
import org.sweepscope.views.chart.Caption;

/** Advice as text and as JSON. The names here are a contract. */
final class PlanOutput {
    /** {@code edit} is the words of the command that takes all suggestions; null where there are none. */
    record Document(
            String configKey,
            String against,
            double gpuHoursSaved,
            double gpuHoursAdded,
            List<FrontEntry> fronts,
            @Nullable List<String> edit) {}

    record FrontEntry(
            String model,
            String workload,
            String front,
            String x,
            String y,
            int points,
            int onFront,
            boolean synthetic,
            List<RowEntry> rows,
            List<Item> drop,
            List<Item> add,
            List<NewRow> newRows,
            List<Item> pending,
            List<String> notes) {}

    record RowEntry(String row, List<Integer> conc, List<Integer> neverMeasured) {}

    /** {@code row} is the one that it copies. */
    record NewRow(String row, String topology, int conc, int gpus, double gpuHours, String reason) {
        static NewRow of(Suggestion suggestion) {
            Deployment deployment = suggestion.position().deployment();
            return new NewRow(
                    suggestion.row().id().path().toString(),
                    deployment.topology().family(),
                    suggestion.conc(),
                    deployment.gpus(),
                    hours(suggestion.hours()),
                    suggestion.reason());
        }
    }

    record Item(
            String row,
            int conc,
            String kind,
            @Nullable Double x,
            @Nullable Double y,
            boolean estimate,
            String basis,
            List<Integer> from,
            double gpuHours,
            boolean durationMeasured,
            String reason) {
        static Item of(Suggestion suggestion) {
            Estimate position = suggestion.position();
            return new Item(
                    suggestion.row().id().path().toString(),
                    suggestion.conc(),
                    suggestion.kind().id(),
                    PointField.rounded(position.on(suggestion.axes().x())),
                    PointField.rounded(position.on(suggestion.axes().y())),
                    !position.isMeasured(),
                    position.basis().id(),
                    position.from(),
                    hours(suggestion.hours()),
                    suggestion.hours().assumed() == 0,
                    suggestion.reason());
        }
    }

    private final Advice advice;
    private final Path folder;

    PlanOutput(Advice advice, Path folder) {
        this.advice = advice;
        this.folder = folder;
    }

    Document document() {
        return new Document(
                advice.entry().key(),
                advice.rivals().name().toLowerCase(Locale.ROOT),
                hours(advice.saved()),
                hours(advice.added()),
                advice.fronts().stream().map(PlanOutput::entry).toList(),
                advice.suggestions().isEmpty() ? null : command());
    }

    private static FrontEntry entry(Advice.Section section) {
        Benchmark benchmark = section.front().benchmark();
        return new FrontEntry(
                benchmark.model(),
                benchmark.workload().id(),
                section.front().name(),
                section.axes().x().id(),
                section.axes().y().id(),
                section.points(),
                section.onFront(),
                section.synthetic(),
                section.rows().entrySet().stream()
                        .map(row -> new RowEntry(
                                row.getKey().id().path().toString(),
                                row.getValue().concurrencies(),
                                row.getValue().neverMeasured()))
                        .toList(),
                section.suggestions().stream()
                        .filter(Suggestion::drops)
                        .map(Item::of)
                        .toList(),
                section.suggestions().stream()
                        .filter(each -> !each.drops() && !each.addsRow())
                        .map(Item::of)
                        .toList(),
                section.suggestions().stream()
                        .filter(Suggestion::addsRow)
                        .map(NewRow::of)
                        .toList(),
                section.pending().stream().map(Item::of).toList(),
                section.notes());
    }

    private static double hours(GpuHours hours) {
        return Math.round(hours.total() * 100) / 100.0;
    }

    void print(PrintWriter out) {
        for (Advice.Section section : advice.fronts()) {
            out.println(section.title());
            out.println(section.summary());
            if (section.synthetic()) {
                out.println(Caption.SYNTHETIC);
            }
            section.rows().forEach((row, own) -> print(section, row, own, out));
            out.println();
            section.notes().forEach(out::println);
            out.print(section.notes().isEmpty() ? "" : System.lineSeparator());
        }
        out.println(advice.summary());
        if (!advice.suggestions().isEmpty()) {
            out.println(advice.saved().plus(advice.added()).basis());
            out.println("To see this advice as a diff (add --write to save it):");
            out.println("  " + command().stream().map(InertText::shellWord).collect(Collectors.joining(" ")));
        }
    }

    private static void print(Advice.Section section, Row row, RowPoints own, PrintWriter out) {
        out.println();
        out.println(row.id().label()
                + row.topology().map(topology -> ", " + topology.family()).orElse("") + ": " + own.concurrencies());
        if (!own.neverMeasured().isEmpty()) {
            out.println("  Never measured: " + Words.list(own.neverMeasured()) + ".");
        }
        Stream.concat(section.suggestions().stream(), section.pending().stream())
                .filter(each -> each.row().equals(row))
                .sorted(Comparator.comparingInt(Suggestion::conc))
                .forEach(each -> {
                    out.println("  " + each.title() + ". " + each.reason());
                    out.println("      " + each.position().describe(each.axes()) + ". " + each.cost() + ".");
                });
    }

    private List<String> command() {
        List<String> words = new ArrayList<>(
                List.of("sweepscope", "edit", folder.toString(), advice.entry().key()));
        Map<Row, List<Integer>> outcome = Suggestion.outcome(advice.suggestions());
        if (outcome.values().stream().filter(List::isEmpty).count()
                == advice.entry().rows().size()) {
            words.add("--remove-entry");
            return words;
        }
        Map<YamlPath, Integer> copies = new HashMap<>();
        for (Suggestion added :
                advice.suggestions().stream().filter(Suggestion::addsRow).toList()) {
            YamlPath from = added.row().id().path();
            int rows = from.parent().find(advice.entry().node()).items().size();
            YamlPath copy = from.parent().index(rows - 1 + copies.merge(from.parent(), 1, Integer::sum));
            words.addAll(List.of("--clone-row", from.toString()));
            added.newRowFields()
                    .forEach((field, value) -> words.addAll(List.of("--set", copy + "." + field + "=" + value)));
        }
        outcome.forEach((row, values) -> words.addAll(
                values.isEmpty()
                        ? List.of("--remove-row", row.id().path().toString())
                        : List.of(
                                "--set",
                                row.id().path() + ".conc-list="
                                        + values.toString().replace(" ", ""))));
        words.add("--with-recipes");
        return words;
    }
}
