package org.sweepscope.model.results;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.HexFormat;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** The content of a gzip stream, with a limit on its size and failures in words. */
final class Gunzipped extends GZIPInputStream {
    static final long MAX_UNPACKED = 8L << 30;

    private long left = MAX_UNPACKED;

    private Gunzipped(InputStream in) throws IOException {
        super(in, 1 << 16);
    }

    /** Gzip is told by its first bytes: a download may be packed without the extension, or unpacked with it. */
    static InputStream ifPacked(InputStream in) throws IOException {
        PushbackInputStream bytes = new PushbackInputStream(in, 2);
        byte[] head = bytes.readNBytes(2);
        bytes.unread(head);
        return HexFormat.of().formatHex(head).equals("1f8b") ? new Gunzipped(bytes) : bytes;
    }

    @Override
    public int read(byte[] target, int offset, int wanted) throws IOException {
        int count;
        try {
            count = super.read(target, offset, wanted);
        } catch (ZipException | EOFException e) {
            throw new IOException("the gzip file is damaged or cut short (" + e.getMessage() + ")", e);
        }
        left -= Math.max(0, count);
        if (left < 0) {
            throw new IOException("the archive unpacks past the limit of 8 GB");
        }
        return count;
    }
}
