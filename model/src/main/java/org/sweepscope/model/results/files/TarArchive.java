package org.sweepscope.model.results.files;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.utils.BoundedSeekableByteChannelInputStream;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.XZIOException;
import org.tukaani.xz.XZInputStream;

/**
 * A tar, plain or packed with gzip or xz. It has no directory and one checksum at its end, so its files are first copied
 * into one temporary file. No name from the archive becomes a name on the disk.
 */
final class TarArchive implements Archive {
    /** Four times what {@code xz -9} needs. */
    private static final int XZ_MEMORY_KB = 256 << 10;

    private static final long NO_CONTENT = -1;

    private record Place(long start, long size) {}

    private final FileChannel copy;
    private final long packedSize;

    /** Of a name that was appended again, the last counts, as it does for tar. */
    private final Map<String, Place> places = new LinkedHashMap<>();

    private long size;
    private boolean cutShort;

    private TarArchive(long packedSize) throws IOException {
        this.packedSize = packedSize;
        copy = FileChannel.open(
                Files.createTempFile("sweepscope-", ".tar"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    static TarArchive unpack(Path file, Unpacking unpacking) throws IOException {
        TarArchive archive = new TarArchive(Files.size(file));
        try (InputStream in = Files.newInputStream(file)) {
            archive.copyFrom(in, unpacking);
            return archive;
        } catch (IOException | RuntimeException e) {
            archive.close();
            throw e;
        }
    }

    private void copyFrom(InputStream packed, Unpacking unpacking) throws IOException {
        try (InputStream in = unpacked(packed);
                TarArchiveInputStream tar = new TarArchiveInputStream(in, "UTF-8")) {
            for (TarArchiveEntry entry = next(tar); entry != null; entry = next(tar)) {
                // The header is counted too, or millions of empty files would pass.
                unpacking.require((double) tar.getBytesRead() + entry.getRealSize());
                add(entry, tar, unpacking);
            }
            cutShort = tar.getBytesRead() % TarConstants.DEFAULT_RCDSIZE != 0;
            unpacking.copy(in, OutputStream.nullOutputStream()); // Reaches the checksum.
        } catch (XZIOException e) {
            throw new IOException("the xz file cannot be unpacked (" + e.getMessage() + ")", e);
        } catch (IOException e) {
            cutShort = e instanceof EOFException
                    || e.getCause() instanceof EOFException
                    || String.valueOf(e.getMessage()).startsWith("Truncated");
            if (!cutShort) {
                throw e;
            }
        }
        if (cutShort && places.isEmpty()) {
            throw new IOException("not a tar archive, or one that is cut short before the end of its first file");
        }
    }

    private static InputStream unpacked(InputStream packed) throws IOException {
        InputStream in = new BufferedInputStream(packed);
        in.mark(1);
        boolean xz = in.read() == 0xfd; // No name in UTF-8 starts with this byte.
        in.reset();
        return xz ? new XZInputStream(in, XZ_MEMORY_KB) : Unpacking.gunzipped(in);
    }

    private static @Nullable TarArchiveEntry next(TarArchiveInputStream tar) throws IOException {
        String damaged = "not a tar archive, or a damaged one";
        try {
            TarArchiveEntry entry = tar.getNextEntry();
            if (entry != null && !entry.isCheckSumOK()) {
                throw new IOException(damaged);
            }
            return entry;
        } catch (IOException e) {
            throw String.valueOf(e.getMessage()).startsWith("Corrupted") ? new IOException(damaged, e) : e;
        }
    }

    private void add(TarArchiveEntry entry, InputStream content, Unpacking unpacking) throws IOException {
        String name = plain(entry.getName());
        Place none = new Place(NO_CONTENT, 0);
        if (entry.isLink()) {
            places.put(name, places.getOrDefault(plain(entry.getLinkName()), none));
        } else if (entry.isSymbolicLink()) {
            places.put(name, none);
        } else if (!entry.isDirectory()) {
            unpacking.require((double) size + entry.getRealSize());
            long length = unpacking.copy(content, Channels.newOutputStream(copy));
            places.put(name, new Place(size, length));
            size += length;
        }
    }

    /** {@code tar -C results .} starts every name with a dot. */
    private static String plain(String name) {
        return name.startsWith("./") ? name.substring(2) : name;
    }

    @Override
    public List<Member> members() {
        return places.keySet().stream().flatMap(name -> member(name).stream()).toList();
    }

    @Override
    public Optional<Member> member(String name) {
        return Optional.ofNullable(places.get(name))
                .map(place -> new Member(name, place.size(), place.size() * (packedSize / (size + 1.0))));
    }

    @Override
    public void verify(Member member) throws IOException {
        if (place(member).start() == NO_CONTENT) {
            throw new IOException("it is only a link; pack the file itself, as tar -h does");
        }
    }

    @Override
    public InputStream content(Member member) {
        return new BoundedSeekableByteChannelInputStream(place(member).start(), member.size(), copy);
    }

    private Place place(Member member) {
        return Objects.requireNonNull(places.get(member.name()));
    }

    @Override
    public boolean cutShort() {
        return cutShort;
    }

    @Override
    public void close() throws IOException {
        copy.close();
    }
}
