package org.sweepscope.model.results.files;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;

/** Finds the result files among files, folders and zips, and reports progress by the bytes read. */
public final class ResultFiles {
    /** Receives each document, and each file that is none. */
    public interface Visitor {
        void document(String name, InputStream content, Neighbours files) throws IOException;

        void skipped(String name, String reason);
    }

    private static final String NO_RESULT_FILE = "not a result file";

    private static final Pattern LEAVES_ROOT = Pattern.compile("^(?:[/\\\\]|[A-Za-z]:)|(?:^|[/\\\\])\\.\\.[/\\\\]");
    private static final int MAX_ZIP_DEPTH = 3;
    private static final long REPORT_EVERY = 1 << 20;

    private final Visitor visitor;
    private final Progress progress;
    /** Each file to read, and whether the user named it. A named file is read whatever its extension. */
    private final Map<Path, Boolean> files = new LinkedHashMap<>();

    private long totalBytes;
    private long doneBytes;
    private final long archiveLimit;

    public ResultFiles(Visitor visitor, Progress progress, long archiveLimit) {
        this.archiveLimit = archiveLimit;
        this.visitor = visitor;
        this.progress = progress;
    }

    public void visit(List<Path> paths) {
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                list(path);
            } else {
                files.put(path, true);
            }
        }
        totalBytes = files.keySet().stream()
                .mapToLong(file -> file.toFile().length())
                .sum();
        files.forEach((file, named) -> {
            long size = file.toFile().length();
            report(file.toString(), 0);
            try {
                read(file, named);
            } catch (IOException e) {
                visitor.skipped(file.toString(), SweepscopeException.reason(e));
            }
            doneBytes += size;
        });
    }

    private void list(Path folder) {
        SortedSet<Path> found = new TreeSet<>();
        try {
            Files.walkFileTree(
                    folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path child, BasicFileAttributes attributes) {
                            progress.throwIfCancelled();
                            boolean clutter = !child.equals(folder) && isClutter(String.valueOf(child.getFileName()));
                            return clutter ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            if (!attributes.isOther() && !isClutter(String.valueOf(file.getFileName()))) {
                                found.add(file);
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException failure) {
                            if (!(failure instanceof FileSystemLoopException)) {
                                visitor.skipped(file.toString(), SweepscopeException.reason(failure));
                            }
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            visitor.skipped(folder.toString(), SweepscopeException.reason(e));
        }
        if (found.isEmpty()) {
            visitor.skipped(folder.toString(), "the folder holds no result files");
        }
        found.forEach(file -> files.putIfAbsent(file, false));
    }

    private void read(Path file, boolean named) throws IOException {
        String name = file.toString();
        Unpacking unpacking = new Unpacking(archiveLimit, progress);
        if (isZip(name)) {
            readZip(file, name, 1, unpacking);
            return;
        }
        Optional<String> unread = named ? Optional.empty() : whyUnread(name, Neighbours.DISK);
        if (unread.isPresent()) {
            visitor.skipped(name, unread.get());
            return;
        }
        if (Files.isRegularFile(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                unpacking.verifyIfGzip(in, Files.size(file));
            }
        }
        try (InputStream in = new Watched(Files.newInputStream(file), name, 1)) {
            deliver(name, in, Neighbours.DISK);
        }
    }

    private void readZip(Path file, String name, int depth, Unpacking unpacking) throws IOException {
        try (ZipFile zip = openZip(file)) {
            List<? extends ZipEntry> entries = zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .filter(entry -> Stream.of(entry.getName().split("/")).noneMatch(ResultFiles::isClutter))
                    .toList();
            ZipNeighbours around = new ZipNeighbours(zip, name + "!/", unpacking);
            double size = entries.stream()
                    .filter(entry -> !DumpTables.isOtherTable(around.prefix() + entry.getName(), around))
                    .mapToDouble(entry -> Math.max(0, entry.getSize()))
                    .sum();
            unpacking.charge(size);
            if (entries.isEmpty()) {
                visitor.skipped(name, "the archive holds no result files");
            }
            for (ZipEntry entry : entries) {
                String entryName = name + "!/" + entry.getName();
                try {
                    readEntry(around, entry, entryName, depth);
                } catch (IOException e) {
                    if (unpacking.exhausted()) {
                        throw e;
                    }
                    visitor.skipped(entryName, SweepscopeException.reason(e));
                }
            }
        }
    }

    private static ZipFile openZip(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile());
        } catch (ZipException | EOFException notUtf8) {
            try {
                return new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1);
            } catch (ZipException | EOFException e) {
                throw new IOException(
                        "not a zip archive, or a damaged one (" + Objects.toString(e.getMessage(), "it ends too early")
                                + ")",
                        e);
            }
        }
    }

    private void readEntry(ZipNeighbours around, ZipEntry entry, String name, int depth) throws IOException {
        if (LEAVES_ROOT.matcher(entry.getName()).find()) {
            throw new IOException("its path leads outside the archive");
        }
        ZipFile zip = around.zip();
        Unpacking unpacking = around.unpacking();
        boolean nested = isZip(name);
        Optional<String> unread = nested ? Optional.empty() : whyUnread(name, around);
        if (unread.isPresent()) {
            visitor.skipped(name, unread.get());
            return;
        }
        if (nested && depth == MAX_ZIP_DEPTH) {
            throw new IOException("archives are nested past the limit of " + MAX_ZIP_DEPTH);
        }
        unpacking.verify(zip, entry);
        try (InputStream in = zip.getInputStream(entry)) {
            unpacking.verifyIfGzip(in, entry.getSize());
        }
        double packing = depth > 1 ? 0 : entry.getCompressedSize() / (entry.getSize() + 1.0);
        try (InputStream in = new Watched(zip.getInputStream(entry), name, packing)) {
            if (!nested) {
                deliver(name, in, around);
                return;
            }
            Path copy = Files.createTempFile("sweepscope-", ".zip");
            try (OutputStream out = Files.newOutputStream(copy)) {
                in.transferTo(out);
                readZip(copy, name, depth + 1, unpacking);
            } finally {
                Files.deleteIfExists(copy);
            }
        }
    }

    private void report(String name, double bytesOfFile) {
        progress.throwIfCancelled();
        String file = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
        progress.report(Math.min(1, (doneBytes + bytesOfFile) / Math.max(1, totalBytes)), "Importing " + file);
    }

    private static boolean isClutter(String name) {
        boolean hidden = name.startsWith(".") && !name.equals(".") && !name.equals("..");
        return hidden || name.equals("__MACOSX") || name.equalsIgnoreCase("README.md");
    }

    private void deliver(String name, InputStream in, Neighbours around) throws IOException {
        try (InputStream content = Unpacking.gunzipped(in)) {
            visitor.document(name, content, around);
        }
    }

    /** Why a file that was found, and not named, is not read. */
    private static Optional<String> whyUnread(String name, Neighbours around) throws IOException {
        if (FileFormats.of(name).isEmpty()) {
            return Optional.of(NO_RESULT_FILE);
        }
        if (DumpTables.isOtherTable(name, around)) {
            return Optional.of("no performance points: another table of a database dump");
        }
        // Its numbers are rounded, so its lines would count as points of their own.
        boolean copy = Neighbours.fileName(name).equals("benchmark-rollup.csv")
                && around.in(Neighbours.folderOf(name)).stream().anyMatch(other -> other.startsWith("sa-bench_"));
        return copy ? Optional.of("a rounded copy of the sa-bench results beside it") : Optional.empty();
    }

    private static boolean isZip(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    /** Reports progress, and notices a cancellation, inside a large file. */
    private final class Watched extends FilterInputStream {
        private final String name;
        private final double diskBytesPerByte;
        private long count;

        Watched(InputStream in, String name, double diskBytesPerByte) {
            super(in);
            this.name = name;
            this.diskBytesPerByte = diskBytesPerByte;
        }

        @Override
        public int read(byte[] target, int offset, int wanted) throws IOException {
            progress.throwIfCancelled();
            int read = super.read(target, offset, wanted);
            long before = count;
            count += Math.max(0, read);
            if (count / REPORT_EVERY > before / REPORT_EVERY) {
                report(name, count * diskBytesPerByte);
            }
            return read;
        }
    }
}
