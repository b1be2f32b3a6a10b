package org.sweepscope.model.signoff;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.link.Measurements;
import org.sweepscope.model.link.Rivals;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.Run;
import org.sweepscope.model.review.EntryChange;
import org.sweepscope.model.review.RowPairs;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Images;
import org.sweepscope.model.workspace.Row;

/** The imported points, told apart into those from before a change and those that it measured. For one thread. */
final class ChangeResults {
    /**
     * A concurrency of a row that the change adds or alters.
     *
     * @param after null where the change has not been measured there
     * @param sure false where {@code after} is only the newest of several, and nothing says that it is of the change
     */
    record Swept(
            Row row,
            int conc,
            boolean added,
            @Nullable Point before,
            @Nullable Point after,
            boolean sure) {
        String title() {
            return row.entry().key() + " (" + RowPairs.deployment(row) + ") at concurrency " + conc;
        }
    }

    final PointSource source;
    final Measurements base;
    final Measurements head;
    private final SignoffInput input;
    private final String greenRun;
    private final List<Swept> swept = new ArrayList<>();
    private final Set<String> measured;
    private final Map<Benchmark, Noise> noise = new HashMap<>();

    /** {@code greenRun} is the id of the sweep that GitHub has for the pull request, or empty. */
    ChangeResults(SignoffInput input, String greenRun) {
        this.greenRun = greenRun;
        this.input = input;
        source = input.points();
        base = new Measurements(Links.unchecked(input.base()), source);
        head = new Measurements(Links.unchecked(input.head()), source);
        for (EntryChange entry : input.change().entries()) {
            for (Row row : input.head().entry(entry.key()).map(Entry::rows).orElse(List.of())) {
                for (int conc : row.readableConcurrencies()) {
                    kind(entry, row, conc).ifPresent(kind -> swept.add(swept(row, conc, kind)));
                }
            }
        }
        measured = swept.stream()
                .flatMap(job -> Stream.ofNullable(job.after()))
                .map(Point::id)
                .collect(Collectors.toSet());
    }

    private static Optional<EntryChange.Kind> kind(EntryChange entry, Row row, int conc) {
        if (entry.kind() == EntryChange.Kind.ADDED) {
            return Optional.of(entry.kind());
        }
        return entry.jobs().stream()
                .filter(job -> job.kind() != EntryChange.Kind.REMOVED
                        && job.concurrencies().contains(conc)
                        && job.workload().equals(RowPairs.workload(row))
                        && job.deployment().equals(RowPairs.deployment(row)))
                .map(EntryChange.Job::kind)
                .findFirst();
    }

    private Swept swept(Row row, int conc, EntryChange.Kind kind) {
        List<Point> all = at(head, row, conc);
        // A job that moves to another entry keeps its earlier points.
        boolean added = kind == EntryChange.Kind.ADDED
                && all.stream().noneMatch(point -> base.links().link(point).listed());
        Point own = newest(all.stream().filter(point -> isOwn(point.run()) || hasNewImage(row, point)));
        if (own != null || input.run() != null) {
            Point before = newest(all.stream().filter(point -> !isOwn(point.run()) && !hasNewImage(row, point)));
            return new Swept(row, conc, added, before, own, true);
        }
        Point last = newest(all.stream());
        Point before = newest(all.stream().filter(point -> !point.equals(last)));
        boolean possible = last != null
                && (added || before != null)
                && (last.image() == null
                        || Images.same(last.image(), row.entry().image()));
        return possible
                ? new Swept(row, conc, added, before, last, added)
                : new Swept(row, conc, added, last, null, true);
    }

    /** Whether the user, GitHub or the run itself says that it is of this change. */
    private boolean isOwn(Run run) {
        if (input.run() != null) {
            return input.run().equals(run.id());
        }
        Integer pull = run.commit() == null ? null : run.commit().pullRequest();
        return greenRun.equals(run.id()) || (pull != null && pull.equals(input.pullRequest()));
    }

    private boolean hasNewImage(Row row, Point point) {
        String image = point.image();
        return input.run() == null
                && image != null
                && Images.same(image, row.entry().image())
                && input.base()
                        .entry(row.entry().key())
                        .filter(old -> !Images.same(image, old.image()))
                        .isPresent();
    }

    /** As {@link #isOwn}, or a run that is known to have measured one of the change's points. */
    boolean measuredTheChange(Run run) {
        return isOwn(run)
                || (run.id() != null
                        && swept.stream()
                                .anyMatch(job -> job.sure()
                                        && job.after() != null
                                        && Objects.equals(job.after().run().id(), run.id())));
    }

    List<Swept> swept() {
        return swept;
    }

    /** How many of the curve's jobs the change adds or alters without a result. */
    long unmeasured(Rivals.Key curve) {
        return swept.stream()
                .filter(job -> job.after() == null
                        && head.front(job.row(), Rivals.CURVE).equals(Optional.of(curve)))
                .count();
    }

    /** The newest point of a row of the base that is not the change's. */
    Optional<Point> before(Row row, int conc) {
        List<Point> earlier = at(base, row, conc).stream()
                .filter(point -> !measured.contains(point.id()) && !isOwn(point.run()))
                .toList();
        // A run that is only inferred to be the change's may have measured both sides.
        return Optional.ofNullable(newest(earlier.stream().filter(point -> !measuredTheChange(point.run()))))
                .or(() -> Optional.ofNullable(newest(earlier.stream())));
    }

    List<Point> before(Rivals.Key curve) {
        return rows(base, input.base().rows(), curve)
                .flatMap(row -> row.readableConcurrencies().stream().flatMap(conc -> before(row, conc).stream()))
                .distinct()
                .toList();
    }

    /** A job that the change alters and has not measured has no point: its old one says nothing about it. */
    List<Point> after(Rivals.Key curve, List<Row> among) {
        return rows(head, among, curve)
                .flatMap(row -> row.readableConcurrencies().stream().flatMap(conc -> after(row, conc).stream()))
                .distinct()
                .toList();
    }

    private Optional<Point> after(Row row, int conc) {
        Optional<Swept> job = swept.stream()
                .filter(each -> each.row().equals(row) && each.conc() == conc)
                .findFirst();
        return job.isPresent() ? job.map(Swept::after) : Optional.ofNullable(newest(at(head, row, conc).stream()));
    }

    Noise noise(Point point) {
        return noise.computeIfAbsent(Benchmark.of(point), unseen -> Noise.of(source, unseen));
    }

    static String name(Run run) {
        return (run.id() == null ? "a run without an id" : "run " + run.id())
                + (run.date() == null ? "" : " of " + run.date());
    }

    private static Stream<Row> rows(Measurements side, List<Row> rows, Rivals.Key curve) {
        return rows.stream().filter(row -> side.front(row, Rivals.CURVE).equals(Optional.of(curve)));
    }

    private static List<Point> at(Measurements side, Row row, int conc) {
        return side.of(row).points().stream()
                .filter(point -> point.conc() == conc)
                .toList();
    }

    private static @Nullable Point newest(Stream<Point> points) {
        return Runs.newest(points.toList()).stream().findFirst().orElse(null);
    }
}
