package org.sweepscope.model.link;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.sweepscope.model.analysis.signs.Signs;
import org.sweepscope.model.analysis.signs.Symptom;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.workspace.Row;

/** The points of a workspace's rows. A benchmark is read when it is first needed, so any call may be slow. For one thread. */
public final class Measurements {
    private static final int STRAYS = 500;

    private final Links links;
    private final PointSource source;
    private final Map<Benchmark, Map<Row, List<Point>>> read = new HashMap<>();
    private final Map<Benchmark, List<Point>> all = new HashMap<>();

    public Measurements(Links links, PointSource source) {
        this.links = links;
        this.source = source;
    }

    public Links links() {
        return links;
    }

    /** The same results for other rows, such as those of an earlier state of the workspace. */
    Measurements among(List<Row> rows) {
        return new Measurements(Links.among(rows), source);
    }

    /** An ambiguous point is listed with each of its rows. {@code row} must be of the linked workspace. */
    public RowPoints of(Row row) {
        Signature signature = links.signatures().get(row);
        if (signature == null) {
            return new RowPoints(List.of(), List.of(), List.of());
        }
        Map<Boolean, List<Point>> listed =
                read.computeIfAbsent(signature.setup().benchmark(), this::byRow).getOrDefault(row, List.of()).stream()
                        .collect(Collectors.partitioningBy(
                                point -> signature.concurrencies().contains(point.conc())));
        return new RowPoints(
                signature.concurrencies(), listed.getOrDefault(true, List.of()), listed.getOrDefault(false, List.of()));
    }

    /** Of all runs, whether a row has them or not. */
    List<Point> all(Benchmark benchmark) {
        return all.computeIfAbsent(benchmark, source::points);
    }

    private Map<Row, List<Point>> byRow(Benchmark benchmark) {
        Map<Row, List<Point>> points = new HashMap<>();
        for (Point point : all(benchmark)) {
            links.link(point)
                    .rows()
                    .forEach(row -> points.computeIfAbsent(row, unseen -> new ArrayList<>())
                            .add(point));
        }
        return points;
    }

    /** The newest points of an entry's benchmarks and GPUs that no row lists. Theirs may be a label that was corrected. */
    public List<Point> strays(String key) {
        Map<Benchmark, Set<String>> gpus = new HashMap<>();
        links.signatures().forEach((row, signature) -> {
            if (row.entry().key().equals(key)) {
                gpus.computeIfAbsent(signature.setup().benchmark(), unseen -> new HashSet<>())
                        .add(signature.setup().gpu());
            }
        });
        return gpus.entrySet().stream()
                .flatMap(own -> all(own.getKey()).stream()
                        .filter(point ->
                                own.getValue().contains(point.deployment().gpu())))
                .filter(point ->
                        !links.link(point).listed() || links.link(point).corrected())
                .sorted(Comparator.comparing(
                        (Point point) -> point.run().date(), Comparator.nullsLast(Comparator.reverseOrder())))
                .limit(STRAYS)
                .toList();
    }

    /** What holds the point back, each with its evidence. It reads the point's logs. */
    Map<Symptom, String> signs(Point point) {
        Benchmark benchmark = Signature.Setup.of(point).benchmark();
        return new Signs(point, all(benchmark), source.detail(point)).found();
    }

    /** The labels that the row's results are published under; empty for a row that can have no points. */
    public Optional<Deployment> deployment(Row row) {
        return Optional.ofNullable(links.signatures().get(row)).map(Signature::deployment);
    }

    /** The front that the row competes on; empty for a row that can have no points. */
    public Optional<Rivals.Key> front(Row row, Rivals rivals) {
        return Optional.ofNullable(links.signatures().get(row)).map(signature -> rivals.key(row, signature));
    }

    /**
     * The newest point of each concurrency that the front's rows list. Other points are left out: no sweep would
     * measure them again, so they cannot stand in for one that is dropped.
     */
    public List<Point> swept(Rivals rivals, Rivals.Key front) {
        Map<String, Point> byId = new LinkedHashMap<>();
        links.signatures().forEach((row, signature) -> {
            if (rivals.key(row, signature).equals(front)) {
                of(row).latest().forEach(point -> byId.put(point.id(), point));
            }
        });
        return List.copyOf(byId.values());
    }
}
