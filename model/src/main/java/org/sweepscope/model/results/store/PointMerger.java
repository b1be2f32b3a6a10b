package org.sweepscope.model.results.store;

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
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Names;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Run;
import org.sweepscope.model.results.labels.RunLabels;
import org.sweepscope.model.results.shapes.Latencies;
import org.sweepscope.model.results.shapes.Observation;

/** Joins the observations that report one measurement into a point with the union of their fields. */
public final class PointMerger {
    private PointMerger() {}

    /** In the order in which they were first imported. */
    static List<MergedPoint> points(List<PointReport> stored) {
        Map<String, List<PointReport>> byIdentity = new LinkedHashMap<>();
        Map<String, String> firstFingerprints = new HashMap<>();
        for (PointReport report : stored.stream()
                .sorted(Comparator.comparingLong(PointReport::position))
                .toList()) {
            // Only a second fingerprint makes a second point: a row that has none joins the first.
            String identity = report.identity();
            String fingerprint = report.observation().fingerprint();
            if (fingerprint != null
                    && !fingerprint.equals(firstFingerprints.computeIfAbsent(identity, key -> fingerprint))) {
                identity += "\n" + fingerprint;
            }
            byIdentity.computeIfAbsent(identity, key -> new ArrayList<>(1)).add(report);
        }
        return byIdentity.entrySet().stream()
                .map(point -> merge(
                        point.getValue(),
                        point.getKey()
                                .substring(point.getValue().get(0).identity().length())))
                .toList();
    }

    /** The point of a row that is not corrected, as long as no other row reports it. */
    static MergedPoint alone(PointReport report) {
        Observation row = report.observation();
        UUID id = id(report, "");
        Point point = new Point(
                id.toString(),
                row.deployment(),
                row.workload(),
                row.conc(),
                row.fingerprint(),
                row.dataset(),
                row.image(),
                run(List.of(report)),
                report.source().importId(),
                row.synthetic(),
                row.metrics(),
                List.of(report.source().name()),
                row.correction(),
                report.gpusSource());
        return new MergedPoint(point, report.position(), Sql.key(id), List.of(report));
    }

    /** From what the first file said, so that a correction leaves the id as it was. */
    private static UUID id(PointReport first, String secondFingerprint) {
        return Sql.hash(first.own() + secondFingerprint);
    }

    private static MergedPoint merge(List<PointReport> reports, String secondFingerprint) {
        PointReport first = reports.get(0);
        List<PointReport> byTrust =
                reports.stream().sorted(PointReport.BY_TRUST).toList();
        List<Observation> trusted =
                byTrust.stream().map(PointReport::observation).toList();
        Observation best = trusted.get(0);
        Point point = new Point(
                id(reports.stream().filter(PointReport::labelled).findFirst().orElse(first), secondFingerprint)
                        .toString(),
                deployment(trusted).withVariant(variant(reports)),
                best.workload(),
                best.conc(),
                first(trusted, Observation::fingerprint),
                first(trusted, Observation::dataset),
                first(trusted, Observation::image),
                run(reports),
                first.source().importId(),
                best.synthetic(),
                union(trusted),
                reports.stream()
                        .sorted(Comparator.comparing(PointReport::follows).thenComparing(PointReport::isOfClient))
                        .map(report -> report.source().name())
                        .distinct()
                        .toList(),
                correction(byTrust),
                byTrust.get(0).gpusSource());
        return new MergedPoint(point, first.position(), Sql.key(first.identity()), byTrust);
    }

    /** An export's account of a correction counts only where the point has its labels from that export. */
    private static @Nullable String correction(List<PointReport> byTrust) {
        return byTrust.stream()
                .filter(PointReport::isCorrected)
                .findFirst()
                .orElse(byTrust.get(0))
                .observation()
                .correction();
    }

    /** Each import may name it anew, so the last one counts. */
    private static String variant(List<PointReport> reports) {
        return reports.stream()
                .map(report -> report.observation().deployment().variant())
                .filter(name -> !name.isEmpty())
                .reduce((earlier, later) -> later)
                .orElse("");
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
                backend,
                best.variant());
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
    private static Run run(List<PointReport> reports) {
        Run own = reports.get(0).observation().run();
        if (reports.size() == 1
                && !reports.get(0).isCorrected()
                && own.id() != null
                && own.date() != null
                && own.url() != null) {
            return own; // The usual row of the API, which leaves nothing to weigh.
        }
        List<Run> claims = new ArrayList<>();
        reports.stream()
                .filter(PointReport::isCorrected)
                .forEach(report -> claims.add(RunLabels.ofLabels(report.changes())));
        reports.stream()
                .map(PointReport::observation)
                .sorted(Comparator.comparing(Observation::published)
                        .thenComparing(row -> row.run().date(), Comparator.nullsFirst(Comparator.naturalOrder()))
                        .reversed())
                .forEach(row -> claims.add(row.run()));
        for (int i = reports.size() - 1; i >= 0; i--) {
            claims.add(RunLabels.ofLabels(reports.get(i).source().labels()));
        }
        for (int i = reports.size() - 1; i >= 0; i--) {
            claims.add(RunLabels.ofLabels(reports.get(i).source().hints().found()));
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
