package org.sweepscope.model.results;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** The content of a gzip stream, with a limit on its size and failures in words. */
final class Gunzipped extends GZIPInputStream {
    private long left;

    Gunzipped(InputStream in, long limit) throws IOException {
        super(in, 1 << 16);
        left = limit;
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
