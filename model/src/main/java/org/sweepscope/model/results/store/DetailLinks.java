package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sweepscope.model.results.detail.Recording.TimeBasis;
import org.sweepscope.model.results.files.Neighbours;
import org.sweepscope.model.results.points.JobPlace;
import org.sweepscope.model.results.shapes.MeasuredWindow;

/**
 * Keeps the table {@code detail_links}: which details are a point's. Requests go with the row that sums them up. Any other
 * file goes with the points in or below its folder that were measured while it was written.
 */
final class DetailLinks {
    /** {@code zero} is the start of the measured window on the detail's clock, and {@code seconds} is its length. */
    static final String TABLE =
            "store.detail_links (point UUID, detail BIGINT, source VARCHAR, zero DOUBLE, seconds DOUBLE)";

    /** A client makes folders for its output below the one in which the server's files lie. */
    private static final int MAX_DEPTH = 3;

    private static final Pattern ONLY_FOR_LOGS =
            Pattern.compile("(?i)(?:server[-_]?)?(?:logs?|metrics)|server|telemetry");

    /** Each observation with its point. One that was imported again with more labels has the point of the later one. */
    private static final String POINTS = """
            (SELECT DISTINCT o.id AS observation, o.import_id, o.source_id, p.id AS point, p.setup
             FROM (FROM store.observations WHERE %%s) o JOIN %s r USING (text_id) JOIN store.points p USING (identity))""".formatted(TouchedPoints.CORRECTED);

    private static final String WINDOWS = """
            SELECT point, hash(model, gpu, framework, "precision", gpus, spec)::VARCHAR AS server, s.name, requests, start, stop, zone
            FROM %s p JOIN store.job_files USING (observation) JOIN store.setups ON setups.id = setup
            JOIN store.sources s ON s.import_id = p.import_id AND s.id = source_id
            ORDER BY observation""".formatted(POINTS.formatted(
            "(import_id, source_id) IN (SELECT (import_id, id) FROM store.sources WHERE name IN (FROM near))"));

    /** A point that may have details. {@code server} is equal for points that one server can have given. */
    private static final class Owner {
        private final Map<Long, StoredDetail> files = new LinkedHashMap<>();
        private final Map<Long, Double> ahead = new HashMap<>();
        private MeasuredWindow window = MeasuredWindow.UNKNOWN;
        private String server = "";
        private long succeeded;

        /** A nearer file of the same name, which comes first, hides one further up. */
        void add(StoredDetail file, double clockAhead) {
            JobPlace place = JobPlace.of(file.name());
            boolean hidden = files.values().stream()
                    .anyMatch(own -> file.requests()
                            ? own.requests()
                            : source(own).equals(source(file))
                                    && JobPlace.of(own.name()).folders().size()
                                            > place.folders().size());
            if (!hidden && files.putIfAbsent(file.detail(), file) == null) {
                ahead.put(file.detail(), clockAhead);
                if (file.requests() && file.isTimed()) {
                    window = new MeasuredWindow(file.start(), file.stop(), window.zone());
                }
            }
        }

        /** Without a window, time starts with the first of the files. One that has a year lends it to the others. */
        double zero(StoredDetail file) {
            if (window.isKnown()) {
                return window.start() + ahead.getOrDefault(file.detail(), 0.0);
            }
            List<StoredDetail> timed =
                    files.values().stream().filter(StoredDetail::isTimed).toList();
            return timed.stream()
                    .min(Comparator.comparing(each -> each.clock() == TimeBasis.NO_YEAR))
                    .map(dated -> file.yearsAhead(dated.stop())
                            + timed.stream()
                                    .mapToDouble(each -> each.start() - each.yearsAhead(dated.stop()))
                                    .min()
                                    .orElseThrow())
                    .orElse(0.0);
        }
    }

    private final Connection connection;
    private final Map<UUID, Owner> owners = new LinkedHashMap<>();

    private DetailLinks(Connection connection) {
        this.connection = connection;
    }

    /** Works all links out again, so that the order of imports does not matter. The points must be up to date. */
    static void update(Connection connection) throws SQLException {
        if (Sql.number(connection, "SELECT (SELECT count(*) FROM store.details) + count(*) FROM store.detail_links")
                > 0) {
            DetailLinks links = new DetailLinks(connection);
            links.linkByRow();
            links.linkByPlace();
            links.save();
        }
    }

    private Owner owner(Object point) {
        return owners.computeIfAbsent((UUID) point, id -> new Owner());
    }

    private void linkByRow() throws SQLException {
        Sql.forEach(
                connection,
                "SELECT point, " + StoredDetail.COLUMNS
                        + " FROM store.detail_files JOIN store.details USING (detail) JOIN "
                        + POINTS.formatted("id IN (SELECT observation FROM store.detail_files)")
                        + " USING (observation) ORDER BY observation DESC",
                row -> owner(row.getObject("point")).add(StoredDetail.of(row), 0));
    }

    private void linkByPlace() throws SQLException {
        Map<JobPlace, List<StoredDetail>> byPlace = StoredDetail.placed(connection).stream()
                .collect(Collectors.groupingBy(file -> JobPlace.of(file.name())));
        if (byPlace.isEmpty()) {
            return;
        }
        Map<JobPlace, Set<Owner>> below = ownersBelow(byPlace.keySet());
        List<JobPlace> deepestFirst = byPlace.keySet().stream()
                .sorted(Comparator.comparing(
                                (JobPlace place) -> -place.folders().size())
                        .thenComparing(JobPlace::key))
                .toList();
        byPlace.forEach((place, files) -> files.stream()
                .filter(StoredDetail::requests)
                .forEach(file -> linkByCount(file, below.getOrDefault(place, Set.of()))));
        for (JobPlace place : deepestFirst) {
            Set<Owner> near = below.getOrDefault(place, below.getOrDefault(job(place), Set.of()));
            List<StoredDetail> files = byPlace.getOrDefault(place, List.of()).stream()
                    .filter(file -> !file.requests())
                    .toList();
            boolean oneServer =
                    near.stream().map(owner -> owner.server).distinct().count() == 1
                            && files.stream()
                                            .filter(file -> !file.isTimed())
                                            .map(StoredDetail::detail)
                                            .distinct()
                                            .count()
                                    == 1;
            for (StoredDetail file : files) {
                if (file.isTimed() && near.stream().anyMatch(owner -> owner.window.isKnown())) {
                    linkByTime(file, near);
                } else if (near.size() == 1 || (oneServer && !file.isTimed())) {
                    near.forEach(owner -> owner.add(file, 0));
                }
            }
        }
    }

    /** For requests that came without a row which gives a point. */
    private static void linkByCount(StoredDetail file, Collection<Owner> near) {
        List<Owner> fitting = near.stream()
                .filter(owner -> owner.succeeded == file.succeeded() || (owner.succeeded == 0 && near.size() == 1))
                .filter(owner -> !(owner.window.isKnown() && file.isTimed())
                        || owner.window.overlap(file.start(), file.stop()) >= 0)
                .toList();
        if (fitting.size() == 1) {
            fitting.get(0).add(file, 0);
        }
    }

    /** Points that were measured at once had servers of their own, and nothing tells whose the file is. */
    private static void linkByTime(StoredDetail file, Collection<Owner> near) {
        List<Owner> timed =
                near.stream().filter(owner -> owner.window.isKnown()).toList();
        double ahead = file.ahead(timed.stream().map(owner -> owner.window).toList());
        List<Owner> during = timed.stream()
                .filter(owner -> owner.window.overlap(file.start() - ahead, file.stop() - ahead) >= 0)
                .toList();
        for (Owner owner : during) {
            if (during.stream()
                    .noneMatch(other -> !other.equals(owner)
                            && other.window.overlap(owner.window.start(), owner.window.end()) > 1)) {
                owner.add(file, ahead);
            }
        }
    }

    /** The points whose rows lie in or a little below each of the places. */
    private Map<JobPlace, Set<Owner>> ownersBelow(Set<JobPlace> places) throws SQLException {
        Set<JobPlace> wanted = new LinkedHashSet<>(places);
        places.forEach(place -> wanted.add(job(place)));
        Sql.keys(
                connection,
                "near",
                "VARCHAR",
                Sql.list(connection, "SELECT DISTINCT name FROM store.sources", row -> row.getString(1)).stream()
                        .filter(name -> above(name).stream().anyMatch(wanted::contains))
                        .toList());
        Map<JobPlace, Set<Owner>> below = new HashMap<>();
        Sql.forEach(connection, WINDOWS, row -> {
            Owner owner = owner(row.getObject("point"));
            MeasuredWindow stated = Joins.window(row);
            MeasuredWindow best = owner.window.isKnown() ? owner.window : stated;
            owner.window = new MeasuredWindow(
                    best.start(), best.end(), stated.zone() == 0 ? owner.window.zone() : stated.zone());
            owner.succeeded = Math.max(owner.succeeded, row.getLong("requests"));
            owner.server = row.getString("server");
            above(row.getString("name"))
                    .forEach(place -> below.computeIfAbsent(place, unseen -> new LinkedHashSet<>())
                            .add(owner));
        });
        return below;
    }

    private static List<JobPlace> above(String file) {
        List<JobPlace> places = new ArrayList<>();
        for (Optional<JobPlace> place = Optional.of(JobPlace.of(file));
                place.isPresent() && places.size() <= MAX_DEPTH;
                place = place.flatMap(DetailLinks::parent)) {
            places.add(place.get());
        }
        return places;
    }

    /** Empty for an artifact, which holds all that its job left. */
    private static Optional<JobPlace> parent(JobPlace place) {
        List<String> folders = place.folders();
        return folders.isEmpty() || !place.artifact().isEmpty()
                ? Optional.empty()
                : Optional.of(new JobPlace(folders.subList(0, folders.size() - 1), ""));
    }

    /** The folder above one such as {@code logs}, and else the place itself. */
    private static JobPlace job(JobPlace place) {
        return parent(place)
                .filter(up -> ONLY_FOR_LOGS
                        .matcher(place.folders().get(up.folders().size()))
                        .matches())
                .orElse(place);
    }

    private static String source(StoredDetail file) {
        return Neighbours.fileName(file.name());
    }

    private void save() throws SQLException {
        Sql.update(connection, "DELETE FROM store.detail_links");
        try (TableAppender rows = TableAppender.of(connection, "detail_links")) {
            for (Map.Entry<UUID, Owner> point : owners.entrySet()) {
                Owner owner = point.getValue();
                for (StoredDetail file : owner.files.values()) {
                    double seconds = file.requests() && !owner.window.isKnown()
                            ? file.stop() - file.start()
                            : owner.window.end() - owner.window.start();
                    rows.addWithNumbers(
                            new double[] {owner.zero(file), seconds}, point.getKey(), file.detail(), source(file));
                }
            }
        }
    }
}
