package org.sweepscope.model.export;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.files.ShareManifest;
import org.sweepscope.model.results.files.Unpacking;
import org.sweepscope.model.results.points.Recency;

/** A zip with a saved view and the points that it is drawn from, as exported tables. */
@Internal
public final class ShareFile {
    private ShareFile() {}

    /** Reads something from a member of the zip. */
    @FunctionalInterface
    public interface MemberReader<T> {
        T read(InputStream in) throws IOException;
    }

    public static byte[] bytes(byte[] view, List<Point> points) throws IOException {
        Map<String, byte[]> members = new LinkedHashMap<>();
        for (List<Point> part : parts(points)) {
            members.put("points-" + (members.size() + 1) + ".csv", Csv.bytes(PlottedPoints.whole(part)));
        }
        members.put(ShareManifest.NAME, new ShareManifest(points.size(), List.copyOf(members.keySet())).bytes());
        members.put(ShareManifest.VIEW, view);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> member : members.entrySet()) {
                zip.putNextEntry(new ZipEntry(member.getKey()));
                zip.write(member.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /**
     * Where dates and run numbers do not say which of two points is newer, the later import is. So a curve with such points
     * keeps its imports apart, and the first table takes the oldest of each curve.
     */
    private static Collection<List<Point>> parts(List<Point> points) {
        Map<List<Object>, List<Point>> curves = points.stream().collect(Collectors.groupingBy(ShareFile::curve));
        Map<List<Object>, List<Long>> imports = new LinkedHashMap<>();
        curves.forEach((curve, own) -> imports.put(
                curve,
                Recency.ordersByRuns(own)
                        ? List.of()
                        : own.stream()
                                .map(Point::importOrder)
                                .distinct()
                                .sorted()
                                .toList()));
        return points.stream()
                .collect(Collectors.groupingBy(
                        point -> Math.max(
                                0, imports.getOrDefault(curve(point), List.of()).indexOf(point.importOrder())),
                        TreeMap::new,
                        Collectors.toList()))
                .values();
    }

    private static List<Object> curve(Point point) {
        return List.of(point.deployment().model(), point.workload(), Recency.curve(point));
    }

    /** False for whatever is not a readable zip with a manifest. */
    public static boolean isOne(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return zip.getEntry(ShareManifest.NAME) != null;
        } catch (IOException noZip) {
            return false;
        }
    }

    /** Throws {@link SweepscopeException} for a file that is no shared view, is damaged, or is from a newer release. */
    public static <T> T view(Path file, MemberReader<T> reader) {
        manifest(file);
        return member(file, ShareManifest.VIEW, reader);
    }

    /** One report for each table, since each is an import of its own. */
    public static List<ImportReport> importInto(ResultStore store, Path file, Progress progress) {
        List<String> tables = manifest(file).tables();
        if (tables.size() == 1) {
            return List.of(store.ingest(List.of(file), Labels.NONE, progress));
        }
        List<ImportReport> reports = new ArrayList<>();
        for (String table : tables) {
            reports.add(member(file, table, in -> {
                Path copy = Files.createTempFile("sweepscope-shared-", ".csv");
                try {
                    Files.copy(in, copy, StandardCopyOption.REPLACE_EXISTING);
                    return store.ingest(List.of(copy), Labels.NONE, progress);
                } finally {
                    Files.deleteIfExists(copy);
                }
            }));
        }
        return reports;
    }

    /** A database in {@code folder} with the file's points and no others. It is made at the first call for that content. */
    public static Path database(Path file, Path folder, Progress progress) {
        int expected = manifest(file).points();
        try (InputStream in = Files.newInputStream(file)) {
            Path database = Files.createDirectories(folder)
                    .resolve("shared-" + DigestUtils.sha256Hex(in).substring(0, 12) + ".duckdb");
            // The window lets its user remove imports from any database, this one too.
            if (new ResultStore(database)
                            .benchmarks().values().stream()
                                    .mapToInt(size -> size)
                                    .sum()
                    != expected) {
                Path staged = Files.createTempFile(folder, ".shared-", ".tmp");
                try {
                    requireWhole(file, expected, importInto(new ResultStore(staged), file, progress));
                    Files.move(staged, database, StandardCopyOption.ATOMIC_MOVE);
                } finally {
                    Files.deleteIfExists(staged);
                }
            }
            return database;
        } catch (IOException e) {
            throw SweepscopeException.cannot("open", file, e);
        }
    }

    private static void requireWhole(Path file, int expected, List<ImportReport> reports) {
        long read = reports.stream()
                .mapToLong(report -> report.added() + report.duplicates())
                .sum();
        if (read != expected) {
            String reason = reports.stream()
                    .flatMap(report -> report.skipped().stream())
                    .findFirst()
                    .map(note -> " (" + note.reason() + ")")
                    .orElse("");
            throw new SweepscopeException(file + " should hold " + Words.count(expected, "point") + ", but gives "
                    + read + reason + ", so it would draw another picture. Ask for the file again.");
        }
    }

    private static ShareManifest manifest(Path file) {
        return member(file, ShareManifest.NAME, ShareManifest::read);
    }

    private static <T> T member(Path file, String name, MemberReader<T> reader) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            ZipEntry entry = zip.getEntry(name);
            if (entry == null) {
                throw new IOException("it has no " + name + ", so it is not a whole shared view");
            }
            Unpacking.verifyMember(zip, entry);
            try (InputStream in = zip.getInputStream(entry)) {
                return reader.read(in);
            }
        } catch (IOException e) {
            throw SweepscopeException.cannot("read", file, e);
        }
    }
}
