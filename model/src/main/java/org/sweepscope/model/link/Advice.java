package org.sweepscope.model.link;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;

/**
 * What the measured fronts say about one entry's concurrencies.
 *
 * @param fronts one for each workload of the entry, or more where {@code rivals} tells its rows apart
 */
public record Advice(Entry entry, Rivals rivals, List<Section> fronts) {
    /**
     * The advice from one front.
     *
     * @param rows the entry's rows that compete on it
     * @param points how many points compete, of which {@code onFront} are not dominated
     * @param pending where the listed concurrencies that were never measured are expected
     * @param notes sentences on what the advice leaves out or cannot say
     */
    public record Section(
            Rivals.Key front,
            Axes axes,
            Map<Row, RowPoints> rows,
            int points,
            int onFront,
            boolean synthetic,
            List<Suggestion> suggestions,
            List<Suggestion> pending,
            List<String> notes) {
        /** "Kimi-K3 · Agentic · GB300 FP4 Dynamo SGLang". */
        public String title() {
            return Names.benchmark(front.benchmark()) + " · " + front.name();
        }

        /** "9 of 14 points on the front of Throughput per GPU against p90 ITL." */
        public String summary() {
            return onFront + " of " + Words.count(points, "point") + " on the front of "
                    + axes.y().label() + " against " + axes.x().label() + ".";
        }
    }

    /** On the default axes of each workload. */
    public static Advice of(Measurements measurements, Entry entry, Rivals rivals) {
        return of(measurements, entry, rivals, null, null, Prices.BUILT_IN);
    }

    /** It reads the database. {@code x} and {@code y} are null for the default of each workload. */
    public static Advice of(
            Measurements measurements,
            Entry entry,
            Rivals rivals,
            @Nullable Metric x,
            @Nullable Metric y,
            Prices prices) {
        Map<Rivals.Key, List<Row>> byFront = new LinkedHashMap<>();
        entry.rows()
                .forEach(row -> measurements
                        .front(row, rivals)
                        .ifPresent(front -> byFront.computeIfAbsent(front, unseen -> new ArrayList<>())
                                .add(row)));
        List<Section> sections = new ArrayList<>();
        byFront.forEach((front, rows) -> sections.add(new Adviser(
                        measurements,
                        rivals,
                        front,
                        rows,
                        View.of(front.benchmark()).withPrices(prices).withAxes(x, y))
                .advise()));
        return new Advice(entry, rivals, List.copyOf(sections));
    }

    public List<Suggestion> suggestions() {
        return fronts.stream()
                .flatMap(section -> section.suggestions().stream())
                .toList();
    }

    /** Whether any row of the entry has a point. */
    public boolean measured() {
        return fronts.stream()
                .flatMap(section -> section.rows().values().stream())
                .anyMatch(own -> !own.points().isEmpty());
    }

    public GpuHours saved() {
        return hours(true);
    }

    public GpuHours added() {
        return hours(false);
    }

    private GpuHours hours(boolean drops) {
        return suggestions().stream()
                .filter(each -> each.drops() == drops)
                .map(Suggestion::hours)
                .reduce(GpuHours.NONE, GpuHours::plus);
    }

    /** "Drop 2, saving about 64 GPU-hours. Add 1, costing about 32 GPU-hours." */
    public String summary() {
        long drops = suggestions().stream().filter(Suggestion::drops).count();
        long rows = suggestions().stream().filter(Suggestion::addsRow).count();
        long adds = suggestions().size() - drops - rows;
        if (suggestions().isEmpty()) {
            return measured() ? "Nothing to drop or add." : "No imported point matches a row of this entry.";
        }
        List<String> tried = new ArrayList<>();
        if (adds > 0) {
            tried.add(Words.count(adds, "concurrency", "concurrencies"));
        }
        if (rows > 0) {
            tried.add(Words.count(rows, "new row"));
        }
        String drop =
                Words.count(drops, "concurrency", "concurrencies") + " to drop, saving " + saved().describe() + ". ";
        String add = Words.list(tried) + " to try, costing " + added().describe() + ".";
        return ((drops == 0 ? "" : drop) + (tried.isEmpty() ? "" : add)).strip();
    }
}
