package org.sweepscope.model.results;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Joins the observations that report one measurement into a point with the union of their fields. */
final class PointMerger {
    /** One file of one import, with what the user said about it and what its path suggests. */
    record Source(long importId, int id, String name, Labels labels, Labels hints) {}

    private record Report(Source source, long row, Observation observation) {}

    private static final Comparator<Report> AS_IMPORTED = Comparator.<Report>comparingLong(
                    report -> report.source().importId())
            .thenComparingInt(report -> report.source().id())
            .thenComparingLong(Report::row);
    /** Artifacts come first, as the API's topology is coarser; then the fuller row. */
    private static final Comparator<Report> BY_TRUST = Comparator.<Report, Boolean>comparing(
                    report -> report.observation().published())
            .thenComparingInt(report -> -report.observation().metrics().size());

    private final List<Report> reports = new ArrayList<>();

    void add(Source source, long row, Observation observation) {
        reports.add(new Report(source, row, observation));
    }

    /** In the order in which they were first imported. */
    List<Point> points() {
        reports.sort(AS_IMPORTED);
        Map<String, List<Report>> byIdentity = new LinkedHashMap<>();
        Map<String, String> firstFingerprints = new HashMap<>();
        for (Report report : reports) {
            // Only a second fingerprint makes a second point: a row that has none joins the first.
            String identity = identity(report.observation());
            String fingerprint = report.observation().fingerprint();
            if (fingerprint != null
                    && !fingerprint.equals(firstFingerprints.computeIfAbsent(identity, key -> fingerprint))) {
                identity += "\n" + fingerprint;
            }
            byIdentity.computeIfAbsent(identity, key -> new ArrayList<>(1)).add(report);
        }
        return byIdentity.entrySet().stream()
                .map(point -> merge(point.getKey(), point.getValue()))
                .toList();
    }

    private static String identity(Observation observation) {
        Deployment deployment = observation.deployment();
        return String.join(
                "\n",
                deployment.model(),
                deployment.gpu(),
                deployment.framework(),
                deployment.precision(),
                observation.workload().id(),
                String.valueOf(observation.conc()),
                observation.measurement());
    }

    private static Point merge(String identity, List<Report> reports) {
        List<Observation> trusted =
                reports.stream().sorted(BY_TRUST).map(Report::observation).toList();
        Observation best = trusted.get(0);
        return new Point(
                UUID.nameUUIDFromBytes(identity.getBytes(StandardCharsets.UTF_8))
                        .toString(),
                deployment(trusted),
                best.workload(),
                best.conc(),
                first(trusted, Observation::fingerprint),
                first(trusted, Observation::dataset),
                first(trusted, Observation::image),
                run(reports),
                reports.get(0).source().importId(),
                best.synthetic(),
                Map.copyOf(metrics(trusted)),
                reports.stream()
                        .map(report -> report.source().name())
                        .distinct()
                        .toList());
    }

    private static Deployment deployment(List<Observation> trusted) {
        Deployment best = trusted.get(0).deployment();
        if (!best.offload().equals(Names.OFFLOAD_ON)) {
            return best;
        }
        String backend = trusted.stream()
                .map(observation -> observation.deployment().offload())
                .filter(name -> !name.equals(Names.OFFLOAD_ON) && !name.equals("none"))
                .findFirst()
                .orElse(Names.OFFLOAD_ON);
        return new Deployment(
                best.model(),
                best.gpu(),
                best.framework(),
                best.precision(),
                best.spec(),
                best.topology(),
                best.gpus(),
                backend);
    }

    private static Map<String, Double> metrics(List<Observation> trusted) {
        if (trusted.size() == 1) {
            return trusted.get(0).metrics();
        }
        boolean full = trusted.stream().anyMatch(observation -> Latencies.hasFullResponse(observation.metrics()));
        Map<String, Double> union = new HashMap<>();
        for (Observation observation : trusted) {
            // ITL timed to the end of the response is never mixed with the other kind.
            boolean otherTiming = full && !Latencies.hasFullResponse(observation.metrics());
            observation.metrics().forEach((name, value) -> {
                if (!(otherTiming && Latencies.isItlOrInteractivity(name))) {
                    union.putIfAbsent(name, value);
                }
            });
        }
        return union;
    }

    /** What rows state (the newest first), then what the user said and then the paths (the last import first). */
    private static Run run(List<Report> reports) {
        List<Run> claims = new ArrayList<>();
        reports.forEach(report -> claims.add(report.observation().run()));
        claims.sort(Comparator.comparing(Run::date, Comparator.nullsLast(Comparator.reverseOrder())));
        for (int i = reports.size() - 1; i >= 0; i--) {
            claims.add(Runs.ofLabels(reports.get(i).source().labels()));
        }
        for (int i = reports.size() - 1; i >= 0; i--) {
            claims.add(Runs.ofLabels(reports.get(i).source().hints()));
        }
        String id = first(claims, Run::id);
        return new Run(
                id, first(claims, Run::date), first(claims, run -> Objects.equals(run.id(), id) ? run.url() : null));
    }

    private static <T, V> @Nullable V first(List<T> items, Function<T, @Nullable V> field) {
        for (T item : items) {
            V value = field.apply(item);
            if (value != null) {
                return value;
            }
        }
        return null;
    }
}
