package org.sweepscope.app;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Stdout that remembers why a write failed. {@code System.out} and {@code PrintWriter} drop the cause. */
final class StandardOutput extends OutputStream {
    private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);
    private @Nullable IOException failure;

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    /** Nothing follows a failed write, so the output is never left with a hole in it. */
    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            if (failure == null) {
                out.write(bytes, offset, length);
            }
        } catch (IOException e) {
            failure = e;
        }
    }

    /** Empty also where the reader of a pipe had seen enough, as {@code head} has. */
    Optional<IOException> failure() {
        return Optional.ofNullable(failure).filter(failed -> !isPipe());
    }

    /** Java gives "Broken pipe" only as text, in the user's language. But a pipe has no position. */
    private boolean isPipe() {
        try {
            out.getChannel().position();
            return false;
        } catch (IOException noPosition) {
            return true;
        }
    }
}
