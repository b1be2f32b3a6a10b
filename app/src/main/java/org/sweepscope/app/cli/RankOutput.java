package org.sweepscope.app.cli;

import java.io.PrintWriter;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.rank.Fleet;
import org.sweepscope.model.analysis.rank.Placing;
import org.sweepscope.model.analysis.rank.RankMatrix;
import org.sweepscope.model.analysis.rank.RankWords;
import org.sweepscope.model.analysis.rank.Ranking;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.chart.Caption;

/** Rankings as text and JSON. The names in the JSON are a contract. */
record RankOutput(Links links, PrintWriter out) {
    record Document(String x, String y, double target, List<Entry> ranking, List<Missing> unranked) {}

    record Entry(
            Map<String, Object> group,
            int rank,
            double value,
            String kind,
            Map<String, @Nullable Object> point,
            @Nullable Boolean withinNoiseOfNext,
            @Nullable Next next,
            @Nullable Interpolation interpolation,
            @Nullable String date,
            @Nullable Long daysBehind,
            @Nullable PriceFlip flip,
            @Nullable Fleet fleet) {}

    record Next(double percent, @Nullable Double noisePercent, boolean restsOnInterpolation) {}

    record Interpolation(double low, double high, double widthPercent) {}

    record PriceFlip(String gpu, double price, double priceNow, Map<String, Object> rival) {}

    record Missing(Map<String, Object> group, String kind, String reason) {}

    Document document(Axes axes, double target, List<Ranking> rankings) {
        List<Entry> entries = new ArrayList<>();
        List<Missing> missing = new ArrayList<>();
        for (Ranking ranking : rankings) {
            Benchmark benchmark = ranking.analysis().view().benchmark();
            ranking.placings().forEach(placing -> entries.add(entry(ranking, placing)));
            ranking.unranked()
                    .forEach(each -> missing.add(new Missing(
                            FrontData.group(benchmark, each.group()),
                            each.cause().id(),
                            each.describe() + ".")));
        }
        return new Document(axes.x().id(), axes.y().id(), target, entries, missing);
    }

    private Entry entry(Ranking ranking, Placing placing) {
        Benchmark benchmark = ranking.analysis().view().benchmark();
        Placing.Lead lead = placing.lead();
        Placing.Flip flip = placing.flip();
        return new Entry(
                FrontData.group(benchmark, placing.group()),
                placing.rank(),
                placing.value(),
                placing.at().kind().id(),
                FrontData.points(links).object(placing.winner()),
                placing.withinNoiseOfNext(),
                lead == null ? null : new Next(lead.percent(), lead.noise().band(), lead.restsOnInterpolation()),
                placing.at().kind() == TargetValue.Kind.INTERPOLATED
                        ? new Interpolation(
                                placing.between().getMin(), placing.between().getMax(), placing.widthPercent())
                        : null,
                placing.date().map(LocalDate::toString).orElse(null),
                ranking.daysBehind(placing).orElse(null),
                flip == null
                        ? null
                        : new PriceFlip(flip.gpu(), flip.price(), flip.now(), FrontData.group(benchmark, flip.rival())),
                placing.fleet());
    }

    void print(Ranking ranking) {
        RankWords words = new RankWords(ranking);
        out.println(Names.benchmark(ranking.analysis().view().benchmark()));
        words.conclusion().forEach(out::println);
        out.println();
        List<List<String>> rows = new ArrayList<>();
        for (Placing placing : ranking.placings()) {
            Point point = placing.winner().point();
            rows.add(List.of(
                    placing.rank() + ".",
                    words.value(placing),
                    placing.group().title() + ": "
                            + joined(words.basis(placing), words.date(placing), words.staleness(placing))));
            Fleet fleet = placing.fleet();
            Stream.of(
                            joined(
                                    words.configuration(placing) + " · point " + FrontText.shortId(point),
                                    links.describe(point)),
                            joined(
                                    placing.lead() == null ? "" : "Against the next: " + words.lead(placing),
                                    words.flip(placing)),
                            fleet == null ? "" : "Fleet: " + fleet.size() + ", " + fleet.bill())
                    .filter(line -> !line.isEmpty())
                    .forEach(line -> rows.add(List.of("", "", "  " + line)));
        }
        if (!rows.isEmpty()) {
            FrontText.printTable(rows, 2, out);
            out.println();
        }
        ranking.unranked().forEach(each -> out.println("Not ranked: " + each.describe() + "."));
        notes(ranking).forEach(out::println);
        out.println();
    }

    private static String joined(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining("; "));
    }

    List<String> notes(Ranking ranking) {
        return Stream.concat(
                        new RankWords(ranking).fleetMethod().stream(),
                        FrontText.notes(ranking.analysis(), links).stream())
                .toList();
    }

    void print(RankMatrix matrix) {
        out.println(matrix.conclusion());
        out.println();
        List<String> gpus = matrix.gpus();
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(
                        gpus.stream().map(Facet.GPU::label),
                        Stream.of(matrix.axes().y().title()))
                .toList());
        for (RankMatrix.Line line : matrix.lines()) {
            rows.add(Stream.concat(gpus.stream().map(line::text), Stream.of(line.name()))
                    .toList());
        }
        if (!gpus.isEmpty()) {
            FrontText.printTable(rows, gpus.size(), out);
            out.println();
        }
        matrix.notes().forEach(out::println);
        if (matrix.rankings().stream().anyMatch(ranking -> ranking.analysis().synthetic())) {
            out.println(Caption.SYNTHETIC);
        }
    }
}
