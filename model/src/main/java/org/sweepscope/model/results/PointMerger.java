package org.sweepscope.model.results;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Joins the observations that report one measurement into a point with the union of their fields. */
final class PointMerger {
    /** One file of one import, with what the user said about it and what its path suggests. */
    record Source(long importId, int id, String name, Labels labels, Labels hints) {}

    /**
     * One stored row.
     *
     * @param observation the {@code original} with the user's {@code changes}
     * @param measurement as the database has it, so that points are joined here as they are counted there
     */
    record Report(
            Source source,
            long row,
            boolean coarse,
            Observation original,
            Labels changes,
            Observation observation,
            String measurement) {}

    /** {@code reports} has the most trusted first. */
    record Merged(Point point, List<Report> reports) {
        Optional<Correction> correction() {
            return reports.stream()
                    .filter(report -> !report.changes().values().isEmpty())
                    .findFirst()
                    .map(report ->
                            new Correction(report.changes(), report.original().preview()));
        }
    }

    private static final Comparator<Report> AS_IMPORTED = Comparator.<Report>comparingLong(
                    report -> report.source().importId())
            .thenComparingInt(report -> report.source().id())
            .thenComparingLong(Report::row);
    /** Artifacts come first, then the API, whose topology is coarser, then shapes that state even less; then the fuller row. */
    private static final Comparator<Report> BY_TRUST = Comparator.comparing(Report::coarse)
            .thenComparing(report -> report.observation().published())
            .thenComparingInt(report -> -report.observation().metrics().size());

    private PointMerger() {}

    /** In the order in which they were first imported. */
    static List<Merged> points(List<Report> stored) {
        List<Report> reports = stored.stream().sorted(AS_IMPORTED).toList();
        Map<String, List<Report>> byIdentity = new LinkedHashMap<>();
        Map<String, String> firstFingerprints = new HashMap<>();
        for (Report report : reports) {
            // Only a second fingerprint makes a second point: a row that has none joins the first.
            String identity = identity(report.observation(), report.measurement());
            String fingerprint = report.observation().fingerprint();
            if (fingerprint != null
                    && !fingerprint.equals(firstFingerprints.computeIfAbsent(identity, key -> fingerprint))) {
                identity += "\n" + fingerprint;
            }
            byIdentity.computeIfAbsent(identity, key -> new ArrayList<>(1)).add(report);
        }
        MetricValues.Packer packer = new MetricValues.Packer();
        return List.copyOf(byIdentity.entrySet()).parallelStream()
                .map(point -> merge(point.getKey(), point.getValue(), packer))
                .toList();
    }

    private static String identity(Observation observation, String measurement) {
        Deployment deployment = observation.deployment();
        return String.join(
                "\n",
                deployment.model(),
                deployment.gpu(),
                deployment.framework(),
                deployment.precision(),
                observation.workload().id(),
                String.valueOf(observation.conc()),
                measurement);
    }

    /** From what the first file said, so that a correction leaves the id as it was. */
    private static String id(String identity, Report first) {
        String fingerprint = identity.substring(
                identity(first.observation(), first.measurement()).length());
        String original = first.changes().values().isEmpty()
                ? identity
                : identity(first.original(), first.original().measurement()) + fingerprint;
        return UUID.nameUUIDFromBytes(original.getBytes(StandardCharsets.UTF_8)).toString();
    }

    private static Merged merge(String identity, List<Report> reports, MetricValues.Packer packer) {
        List<Report> byTrust = reports.stream().sorted(BY_TRUST).toList();
        List<Observation> trusted = byTrust.stream().map(Report::observation).toList();
        Observation best = trusted.get(0);
        Point point = new Point(
                id(identity, reports.get(0)),
                deployment(trusted),
                best.workload(),
                best.conc(),
                first(trusted, Observation::fingerprint),
                first(trusted, Observation::dataset),
                first(trusted, Observation::image),
                run(reports),
                reports.get(0).source().importId(),
                best.synthetic(),
                trusted.size() == 1 ? best.metrics() : packer.pack(union(trusted)),
                reports.stream()
                        .map(report -> report.source().name())
                        .distinct()
                        .toList(),
                correction(byTrust));
        return new Merged(point, byTrust);
    }

    /** An export's account of a correction counts only where the point has its labels from that export. */
    private static @Nullable String correction(List<Report> byTrust) {
        return byTrust.stream()
                .filter(report -> !report.changes().values().isEmpty())
                .findFirst()
                .orElse(byTrust.get(0))
                .observation()
                .correction();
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

    private static Map<String, Double> union(List<Observation> trusted) {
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

    /** Corrections, then what rows state (the API's first, then the newest), then what the user said and then the paths (the last import first). */
    private static Run run(List<Report> reports) {
        Run own = reports.get(0).observation().run();
        if (reports.size() == 1
                && reports.get(0).changes().values().isEmpty()
                && own.id() != null
                && own.date() != null
                && own.url() != null) {
            return own; // The usual row of the API, which leaves nothing to weigh.
        }
        List<Run> claims = new ArrayList<>();
        reports.stream()
                .filter(report -> !report.changes().values().isEmpty())
                .forEach(report -> claims.add(Runs.ofLabels(report.changes())));
        reports.stream()
                .map(Report::observation)
                .sorted(Comparator.comparing(Observation::published)
                        .thenComparing(row -> row.run().date(), Comparator.nullsFirst(Comparator.naturalOrder()))
                        .reversed())
                .forEach(row -> claims.add(row.run()));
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
