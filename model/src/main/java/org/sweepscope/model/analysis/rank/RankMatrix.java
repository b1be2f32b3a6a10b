package org.sweepscope.model.analysis.rank;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.FirstView;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.PointSource;

/**
 * Every model of one workload, by GPU, at one target.
 *
 * @param view what was asked, with the axes that all models share
 * @param rankings one for each model with a point that passes the filters
 * @param filteredOut the names of the workload's other models
 */
public record RankMatrix(View view, Axes axes, double target, List<Ranking> rankings, List<String> filteredOut) {
    /**
     * One model on one trace dataset. The maps are by GPU, and a GPU in neither has no results.
     *
     * @param placings best first
     */
    public record Line(String name, Ranking ranking, Map<String, Placing> placings, Map<String, Unranked> unranked) {
        public Optional<Placing> best() {
            return placings.values().stream().findFirst();
        }

        /** False where only one GPU was measured, so that being first says nothing. */
        public boolean contested() {
            return placings.size() + unranked.size() > 1;
        }

        /** Whether the GPU is second, and within noise of the first. */
        public boolean ties(String gpu) {
            Placing placing = placings.get(gpu);
            return placing != null
                    && placing.rank() == 2
                    && best().map(Placing::withinNoiseOfNext).orElse(false);
        }

        /** The GPU's cell: its value, or in two words why it has none. */
        public String text(String gpu) {
            Placing placing = placings.get(gpu);
            if (placing != null) {
                return new RankWords(ranking).value(placing) + (ties(gpu) ? " (tie)" : "");
            }
            Unranked missing = unranked.get(gpu);
            return missing == null ? "–" : missing.cause().brief();
        }
    }

    /** Takes the axes, filters, limits and prices from {@code like}. Slow, as it reads every model. */
    public static RankMatrix of(
            Analysis like, double target, PointSource source, Function<BenchmarkPoints, Noise> noise) {
        Axes axes = like.axes();
        View view = like.view().withAxes(axes.x(), axes.y()).withBy(List.of(Facet.GPU));
        Map<Benchmark, Integer> sizes = new TreeMap<>(FirstView.ORDER);
        sizes.putAll(source.benchmarks());
        sizes.keySet()
                .removeIf(other -> !other.workload().equals(view.benchmark().workload()));
        List<Ranking> rankings = new ArrayList<>();
        List<String> filteredOut = new ArrayList<>();
        sizes.forEach((benchmark, size) -> {
            View own = new View(
                    benchmark,
                    view.filters(),
                    view.x(),
                    view.y(),
                    view.by(),
                    view.runs(),
                    view.limits(),
                    view.prices(),
                    view.dates());
            Analysis analysis = benchmark.equals(view.benchmark())
                    ? like.with(own)
                    : Analysis.of(own, new BenchmarkPoints(source, benchmark, size));
            if (analysis.admitted().isEmpty()) {
                filteredOut.add(Names.model(benchmark.model()));
            } else {
                rankings.add(Ranking.of(analysis, target, null, noise.apply(analysis.points())));
            }
        });
        return new RankMatrix(view, axes, target, List.copyOf(rankings), List.copyOf(filteredOut));
    }

    /** Those with a value. The {@link #notes} name the rest. */
    public List<Line> lines() {
        return allLines().stream().filter(line -> line.best().isPresent()).toList();
    }

    private List<Line> allLines() {
        Map<String, Line> lines = new LinkedHashMap<>();
        for (Ranking ranking : rankings) {
            String model = Names.model(ranking.analysis().view().benchmark().model());
            Function<Group, Line> line = group -> lines.computeIfAbsent(
                    (model + " " + group.label(facet -> false)).strip(),
                    name -> new Line(name, ranking, new LinkedHashMap<>(), new LinkedHashMap<>()));
            ranking.placings()
                    .forEach(each -> line.apply(each.group()).placings().put(gpu(each.group()), each));
            ranking.unranked()
                    .forEach(each -> line.apply(each.group()).unranked().put(gpu(each.group()), each));
        }
        return List.copyOf(lines.values());
    }

    private static String gpu(Group group) {
        return Objects.requireNonNull(group.values().get(Facet.GPU));
    }

    public List<String> gpus() {
        return lines().stream()
                .flatMap(line -> Stream.concat(line.placings().keySet().stream(), line.unranked().keySet().stream()))
                .distinct()
                .sorted(Names.NATURAL)
                .toList();
    }

    public Limit goal() {
        return Limit.noWorseThan(axes.x(), target);
    }

    /** Which GPU leads for which models. */
    public String conclusion() {
        Map<String, List<String>> wins = lines().stream()
                .filter(Line::contested)
                .collect(Collectors.groupingBy(
                        line -> Facet.GPU.label(gpu(line.best().orElseThrow().group())),
                        TreeMap::new,
                        Collectors.mapping(Line::name, Collectors.toList())));
        String start = "At " + RankWords.inSentence(goal()) + ", ";
        if (wins.isEmpty()) {
            return start + (lines().isEmpty() ? "no model has a value." : "no model has results on more than one GPU.");
        }
        long alone = lines().stream().filter(line -> !line.contested()).count();
        return start + "the best " + RankWords.inSentence(axes.y()) + " is on "
                + wins.entrySet().stream()
                        .sorted(Comparator.comparingInt(won -> -won.getValue().size()))
                        .map(won -> won.getKey() + " for " + Words.few(won.getValue(), 3, "model", "models"))
                        .collect(Collectors.joining("; on "))
                + "."
                + (alone == 0
                        ? ""
                        : " " + Words.count(alone, "model has", "models have") + " results on one GPU only.");
    }

    /** What a reader must know, each sentence once. Those that only some models have are under their names. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (!filteredOut.isEmpty()) {
            notes.add("The filters and dates leave no point of " + Words.list(filteredOut) + ".");
        }
        allLines().stream()
                .filter(line -> line.best().isEmpty())
                .forEach(line -> notes.add(line.name() + " has no value: "
                        + Words.few(
                                line.unranked().values().stream()
                                        .map(Unranked::describe)
                                        .toList(),
                                2,
                                "GPU",
                                "GPUs")
                        + "."));
        List<Ranking> shown = lines().stream().map(Line::ranking).distinct().toList();
        Map<String, List<String>> models = new LinkedHashMap<>();
        for (Ranking ranking : shown) {
            String model = Names.model(ranking.analysis().view().benchmark().model());
            ranking.analysis()
                    .notices()
                    .forEach(notice -> models.computeIfAbsent(notice, any -> new ArrayList<>())
                            .add(model));
        }
        models.forEach(
                (notice, names) -> notes.add((names.size() == shown.size() ? "" : Words.list(names) + ": ") + notice));
        return notes;
    }
}
