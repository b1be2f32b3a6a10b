package org.sweepscope.model.results.files;

import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import java.util.OptionalInt;

/** Feeds the JSON parser, and keeps what it has read of the current row, which is far cheaper than writing it anew. */
final class RowRecorder extends Reader {
    private static final int MAX_ROW_CHARS = 256 << 20;

    /** Of a longer row only the latest part is kept, so that memory does not grow with it. */
    private static final int MAX_KEPT_CHARS = 4 << 20;

    /** More than the parser reads ahead. */
    private static final int CHUNK = 1 << 14;

    private final Reader in;
    private char[] kept = new char[2 * CHUNK];

    // Positions count from the start of the input.
    private long keptFrom;
    private long keptTo;
    private long served;
    private long rowStart;

    /** Where the parser's own positions start. */
    private long origin;

    RowRecorder(Reader in) {
        this.in = in;
    }

    void startRow(long position) {
        rowStart = origin + position;
    }

    /** Empty for a row that is too long to keep. */
    Optional<String> rowUpTo(long position) {
        return rowStart < keptFrom
                ? Optional.empty()
                : Optional.of(new String(kept, (int) (rowStart - keptFrom), (int) (origin + position - rowStart)));
    }

    /** Looks ahead from inside a string, which the parser can only take whole or skip. */
    boolean stringEndsWithin(long position, int chars) throws IOException {
        long from = origin + position;
        for (long at = from; at - from < chars; at++) {
            int next = charAt(at);
            if (next == '"' || next < 0) {
                return true;
            }
            at += next == '\\' ? 1 : 0;
        }
        return false;
    }

    /**
     * Has a new parser go on after the first line of the current row.
     *
     * @return the line ends that were passed; empty where the row's start is no longer known
     */
    OptionalInt resumeAtNextLine() throws IOException {
        if (rowStart < keptFrom) {
            return OptionalInt.empty();
        }
        int lines = 0;
        boolean blank = true;
        served = rowStart;
        for (int next = charAt(served); next >= 0; next = charAt(served)) {
            rowStart = ++served;
            lines += next == '\n' ? 1 : 0;
            if (next == '\n' && !blank) {
                break;
            }
            blank &= next <= ' ';
        }
        origin = served;
        return OptionalInt.of(lines);
    }

    @Override
    public int read(char[] target, int offset, int wanted) throws IOException {
        if (served - rowStart > MAX_ROW_CHARS) {
            throw new IOException("one JSON row is larger than the limit of 256 MB");
        }
        if (charAt(served) < 0) {
            return -1;
        }
        int count = (int) Math.min(Math.min(wanted, CHUNK), keptTo - served);
        System.arraycopy(kept, (int) (served - keptFrom), target, offset, count);
        served += count;
        return count;
    }

    /** -1 past the end. */
    private int charAt(long position) throws IOException {
        while (position >= keptTo) {
            if (keptTo - keptFrom + CHUNK > kept.length) {
                makeRoom();
            }
            int count = in.read(kept, (int) (keptTo - keptFrom), CHUNK);
            if (count < 0) {
                return -1;
            }
            keptTo += count;
        }
        return kept[(int) (position - keptFrom)];
    }

    private void makeRoom() {
        long from = Math.max(keptFrom, served - rowStart > MAX_KEPT_CHARS ? served - 2 * CHUNK : rowStart);
        int length = (int) (keptTo - from);
        char[] target = length + CHUNK > kept.length ? new char[2 * (length + CHUNK)] : kept;
        System.arraycopy(kept, (int) (from - keptFrom), target, 0, length);
        kept = target;
        keptFrom = from;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
