package org.sweepscope.model.yaml;

import org.jspecify.annotations.Nullable;

/** A stretch of a file, in {@code char} offsets. */
public record Span(Source source, int start, int end) {
    public String file() {
        return source.file();
    }

    public int line() {
        return source.line(start);
    }

    public int column() {
        return source.column(start);
    }

    public String text() {
        return source.text().substring(start, end);
    }

    public boolean contains(Span other) {
        return file().equals(other.file()) && start <= other.start && other.end <= end;
    }

    // Written out, as a record's own are put together at run time, which takes longer than a check spends in them.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Span span && start == span.start && end == span.end && source.equals(span.source);
    }

    @Override
    public int hashCode() {
        return (source.hashCode() * 31 + start) * 31 + end;
    }

    /** {@code file:line:column}. */
    @Override
    public String toString() {
        return file() + ":" + line() + ":" + column();
    }
}
