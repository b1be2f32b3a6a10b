package org.sweepscope.model.yaml;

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

    /** {@code file:line:column}. */
    @Override
    public String toString() {
        return file() + ":" + line() + ":" + column();
    }
}
