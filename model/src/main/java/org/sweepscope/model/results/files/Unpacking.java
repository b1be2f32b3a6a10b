package org.sweepscope.model.results.files;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.sweepscope.model.core.Progress;

/**
 * Keeps one archive, with all the archives inside it, within the size limit. Content is checked before a row is taken
 * from it, as a damaged digit would still be valid JSON.
 */
public final class Unpacking {
    public static final long MAX_BYTES = 8L << 30;

    private static final int BUFFER = 1 << 16;
    private static final long STRETCH = 128 << 20;
    private static final int MAX_REAL_PACKING = 200;

    private final Progress progress;
    private long left;

    Unpacking(long limit, Progress progress) {
        this.left = limit;
        this.progress = progress;
    }

    boolean exhausted() {
        return left < 0;
    }

    /** Takes a size that an archive states, or that was just unpacked, off what is left. */
    void charge(double bytes) throws IOException {
        left = (long) Math.max(-1, left - bytes);
        if (exhausted()) {
            throw tooLarge();
        }
    }

    /** Refuses what would not fit, and takes nothing off otherwise. */
    void require(double bytes) throws IOException {
        if (bytes > left) {
            charge(bytes);
        }
    }

    /** Copies all that is left of a stream, if that is within the limit, and says how many bytes there were. */
    long copy(InputStream in, OutputStream out) throws IOException {
        long count = transfer(in, out, left);
        require((double) count);
        return count;
    }

    private static IOException tooLarge() {
        return new IOException("the archive unpacks past the limit of 8 GB");
    }

    /** Throws where one member of a zip is damaged, or past the limit by itself. */
    public static void verifyMember(ZipFile zip, ZipEntry entry) throws IOException {
        Unpacking alone = new Unpacking(MAX_BYTES, Progress.NONE);
        alone.charge((double) entry.getSize());
        alone.verify(zip, entry);
    }

    /** {@link ZipFile} checks neither size nor checksum. */
    void verify(ZipFile zip, ZipEntry entry) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            if (drain(in, entry.getSize()) != entry.getSize()
                    || in.getChecksum().getValue() != entry.getCrc()) {
                throw new IOException("the archive is damaged: this file's size or checksum is wrong");
            }
        } catch (ZipException | EOFException e) {
            throw new IOException("the archive is damaged: this file cannot be unpacked", e);
        }
    }

    /** Gzip states no size beyond 4 GB, and has its checksum at the end. Other content is left alone. */
    void verifyIfGzip(InputStream in, long packedSize) throws IOException {
        if (gunzipped(in) instanceof Gunzipped content) {
            try (content) {
                // A bomb shows itself early, by a packing that no results reach and that would pass the limit.
                while (content.count <= left && drain(content, STRETCH) > STRETCH) {
                    double packing = (double) content.count / content.packedCount;
                    if (packing > MAX_REAL_PACKING && packing * packedSize > MAX_BYTES) {
                        charge(packing * packedSize);
                    }
                }
            } catch (IOException e) {
                // What precedes the end of a file that is cut short is right, and is read.
                if (!(e.getCause() instanceof EOFException)) {
                    throw e;
                }
            }
            charge((double) content.count);
        }
    }

    private long drain(InputStream in, long most) throws IOException {
        return transfer(in, OutputStream.nullOutputStream(), most);
    }

    /** Reads to the end, or to just past {@code most} bytes, and says how many there were. */
    private long transfer(InputStream in, OutputStream out, long most) throws IOException {
        byte[] buffer = new byte[BUFFER];
        long total = 0;
        for (int count = 0; count >= 0 && total <= most; total += Math.max(0, count)) {
            progress.throwIfCancelled();
            count = in.read(buffer);
            out.write(buffer, 0, Math.max(0, count));
        }
        return total;
    }

    /** Gzip is told by its first bytes: a download may be packed without the extension, or unpacked with it. */
    static InputStream gunzipped(InputStream in) throws IOException {
        PushbackInputStream bytes = new PushbackInputStream(in, 2);
        byte[] head = bytes.readNBytes(2);
        bytes.unread(head);
        try {
            return HexFormat.of().formatHex(head).equals("1f8b") ? new Gunzipped(bytes) : bytes;
        } catch (ZipException | EOFException e) {
            throw damaged(e);
        }
    }

    private static IOException damaged(IOException cause) {
        return new IOException(
                cause instanceof EOFException
                        ? "the gzip file is cut short"
                        : "the gzip file is damaged (" + cause.getMessage() + ")",
                cause);
    }

    /** It has a limit of its own, for a pipe, which cannot be checked beforehand. */
    private static final class Gunzipped extends GZIPInputStream {
        private long count;
        private long packedCount;

        Gunzipped(InputStream in) throws IOException {
            super(in, BUFFER);
        }

        @Override
        protected void fill() throws IOException {
            super.fill();
            packedCount += len;
        }

        @Override
        public int read(byte[] target, int offset, int wanted) throws IOException {
            int read;
            try {
                read = super.read(target, offset, wanted);
            } catch (ZipException | EOFException e) {
                throw damaged(e);
            }
            count += Math.max(0, read);
            if (count > MAX_BYTES) {
                throw tooLarge();
            }
            return read;
        }
    }
}
