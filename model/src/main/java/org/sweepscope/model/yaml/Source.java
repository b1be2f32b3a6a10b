package org.sweepscope.model.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** A file's text, with its name inside the workspace and the encoding that gives its bytes back. */
public final class Source {
    public static final int MAX_BYTES = 32 << 20;
    static final char BOM = '\uFEFF';

    private final String file;
    private final String text;
    private final Charset charset;
    private volatile int @Nullable [] lineStarts;

    public Source(String file, String text) {
        this(file, text, UTF_8);
    }

    private Source(String file, String text, Charset charset) {
        this.file = file;
        this.text = text;
        this.charset = charset;
    }

    /** UTF-8, or UTF-16 with a byte order mark. The mark stays in the text, so that saving keeps it. */
    public static Source decode(String file, byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            throw new YamlException(new Source(file, "").start(), "The file is larger than the limit of 32 MB.");
        }
        Charset charset = encoding(bytes);
        Source source = new Source(file, new String(bytes, charset), charset);
        // Saving would change the bytes that the text does not give back.
        int lost = Arrays.mismatch(bytes, source.bytes());
        if (lost >= 0) {
            int at = new String(bytes, 0, lost, charset).length();
            throw new YamlException(
                    source.span(at, at + 1), "These bytes are not valid UTF-8 or UTF-16. Save the file as UTF-8.");
        }
        return source;
    }

    private static Charset encoding(byte[] bytes) {
        try (YamlUnicodeReader reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes))) {
            reader.read(new char[0]); // It looks at the mark on its first read.
            return reader.getEncoding();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String file() {
        return file;
    }

    public String text() {
        return text;
    }

    public Charset charset() {
        return charset;
    }

    public byte[] bytes() {
        return text.getBytes(charset);
    }

    public Source withText(String newText) {
        return new Source(file, newText, charset);
    }

    public Source replace(int start, int end, String replacement) {
        return withText(text.substring(0, start) + replacement + text.substring(end));
    }

    public Span span(int start, int end) {
        return new Span(this, Math.min(start, text.length()), Math.min(end, text.length()));
    }

    /** Stands for the file as a whole. */
    public Span start() {
        return span(0, 0);
    }

    /** The line ending in use at {@code offset}. */
    public String lineBreak(int offset) {
        int next = text.indexOf('\n', offset);
        int at = next >= 0 ? next : text.lastIndexOf('\n');
        if (at < 0 && text.indexOf('\r') >= 0) {
            return "\r";
        }
        return at > 0 && text.charAt(at - 1) == '\r' ? "\r\n" : "\n";
    }

    /** Counted from 1. */
    public int line(int offset) {
        int found = Arrays.binarySearch(lineStarts(), offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** Counted from 1, in characters as an editor counts them. */
    public int column(int offset) {
        return text.codePointCount(Math.min(lineStart(offset), offset), offset) + 1;
    }

    /** Where the line that holds {@code offset} begins. */
    public int lineStart(int offset) {
        int start = lineStarts()[line(offset) - 1];
        return start == 0 && !text.isEmpty() && text.charAt(0) == BOM ? 1 : start;
    }

    /** Where that line ends, before its line break. */
    public int lineEnd(int offset) {
        int end = offset;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return end;
    }

    /** Where the line after the one that holds {@code offset} begins, or the end of the text. */
    public int nextLineStart(int offset) {
        int line = line(offset);
        return line < lineStarts().length ? lineStarts()[line] : text.length();
    }

    private int[] lineStarts() {
        int[] starts = lineStarts;
        if (starts == null) {
            starts = findLineStarts();
            lineStarts = starts;
        }
        return starts;
    }

    private int[] findLineStarts() {
        IntStream.Builder starts = IntStream.builder().add(0);
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (chars[i] == '\n' || (chars[i] == '\r' && !text.startsWith("\n", i + 1))) {
                starts.add(i + 1);
            }
        }
        return starts.build().toArray();
    }

    @Override
    public String toString() {
        return file;
    }
}
