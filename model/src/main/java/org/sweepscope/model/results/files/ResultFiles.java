package org.sweepscope.model.results.files;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;

/** Finds the result files among files, folders and archives, and reports progress by the bytes read. */
public final class ResultFiles {
    /** Receives each document, and each file that is none. */
    public interface Visitor {
        void document(String name, InputStream content, Neighbours files) throws IOException;

        void skipped(String name, String reason);

        /** Whether a file that can hold no results is a document all the same. */
        default boolean takesBeside(String name) {
            return false;
        }
    }

    public static final String NO_RESULT_FILE = "not a result file";

    private static final Pattern LEAVES_ROOT = Pattern.compile("^(?:[/\\\\]|[A-Za-z]:)|(?:^|[/\\\\])\\.\\.[/\\\\]");
    private static final int MAX_ARCHIVE_DEPTH = 3;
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
        if (Archive.isOne(name)) {
            readArchive(file, name, 1, unpacking);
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

    private void readArchive(Path file, String name, int depth, Unpacking unpacking) throws IOException {
        try (Archive archive = Archive.open(file, name, unpacking)) {
            List<Archive.Member> members = ShareManifest.withResults(archive).stream()
                    .filter(member -> Stream.of(member.name().split("/")).noneMatch(ResultFiles::isClutter))
                    .toList();
            ArchiveNeighbours around = new ArchiveNeighbours(archive, name + "!/");
            unpacking.charge(members.stream()
                    .filter(member -> !DumpTables.isOtherTable(around.prefix() + member.name(), around))
                    .mapToDouble(Archive.Member::size)
                    .sum());
            if (archive.cutShort()) {
                visitor.skipped(name, "the archive is cut short, so only its first files could be read; copy it again");
            } else if (members.isEmpty()) {
                visitor.skipped(name, "the archive holds no result files");
            }
            for (Archive.Member member : members) {
                try {
                    readMember(around, member, depth, unpacking);
                } catch (IOException e) {
                    if (unpacking.exhausted()) {
                        throw e;
                    }
                    visitor.skipped(around.prefix() + member.name(), SweepscopeException.reason(e));
                }
            }
        }
    }

    private void readMember(ArchiveNeighbours around, Archive.Member member, int depth, Unpacking unpacking)
            throws IOException {
        if (LEAVES_ROOT.matcher(member.name()).find()) {
            throw new IOException("its path leads outside the archive");
        }
        Archive archive = around.archive();
        String name = around.prefix() + member.name();
        boolean nested = Archive.isOne(name);
        Optional<String> unread = nested ? Optional.empty() : whyUnread(name, around);
        if (unread.isPresent()) {
            visitor.skipped(name, unread.get());
            return;
        }
        if (nested && depth == MAX_ARCHIVE_DEPTH) {
            throw new IOException("archives are nested past the limit of " + MAX_ARCHIVE_DEPTH);
        }
        archive.verify(member);
        if (!nested) {
            try (InputStream in = archive.content(member)) {
                unpacking.verifyIfGzip(in, member.size());
            }
        }
        double packing = depth > 1 ? 0 : member.packedSize() / (member.size() + 1.0);
        try (InputStream in = new Watched(archive.content(member), name, packing)) {
            if (!nested) {
                deliver(name, in, around);
                return;
            }
            Path copy = Files.createTempFile("sweepscope-", ".archive");
            try (OutputStream out = Files.newOutputStream(copy)) {
                in.transferTo(out);
                readArchive(copy, name, depth + 1, unpacking);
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
    private Optional<String> whyUnread(String name, Neighbours around) throws IOException {
        if (FileFormats.of(name).isEmpty() && !visitor.takesBeside(name)) {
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
