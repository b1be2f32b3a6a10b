package org.sweepscope.model.workspace;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlDocument;
import org.sweepscope.model.yaml.YamlException;
import org.sweepscope.model.yaml.YamlNode;

/** A YAML file, parsed or with the reason why it is not. A broken file reads as an empty one. */
public final class ParsedFile {
    private final byte[] bytes;
    private final YamlDocument document;
    private final @Nullable YamlException problem;

    private ParsedFile(byte[] bytes, YamlDocument document, @Nullable YamlException problem) {
        this.bytes = bytes;
        this.document = document;
        this.problem = problem;
    }

    /** Gives {@code earlier} back when the bytes have not changed. */
    static Optional<ParsedFile> read(String name, Supplier<Optional<byte[]>> content, @Nullable ParsedFile earlier) {
        try {
            return content.get()
                    .map(bytes ->
                            earlier != null && Arrays.equals(bytes, earlier.bytes) ? earlier : parse(name, bytes));
        } catch (SweepscopeException unreadable) {
            Span start = new Source(name, "").start();
            return Optional.of(
                    broken(new byte[] {0}, new YamlException(start, String.valueOf(unreadable.getMessage()))));
        }
    }

    public static ParsedFile parse(String name, byte[] bytes) {
        try {
            return new ParsedFile(bytes, YamlDocument.parse(Source.decode(name, bytes)), null);
        } catch (YamlException e) {
            return broken(bytes, e);
        }
    }

    public static ParsedFile of(YamlDocument document) {
        return new ParsedFile(document.source().bytes(), document, null);
    }

    private static ParsedFile broken(byte[] bytes, YamlException problem) {
        Source source = problem.span().source();
        return new ParsedFile(bytes, new YamlDocument(source, new YamlNode.Absent(source.start()), List.of()), problem);
    }

    /** This broken file with the values of an earlier text, so that what it defines stays in view while it is typed in. */
    public ParsedFile withValuesOf(ParsedFile earlier) {
        return new ParsedFile(bytes, new YamlDocument(source(), earlier.root(), List.of()), problem);
    }

    public String path() {
        return source().file();
    }

    public Source source() {
        return document.source();
    }

    public YamlDocument document() {
        return document;
    }

    public YamlNode root() {
        return document.root();
    }

    public Optional<YamlException> problem() {
        return Optional.ofNullable(problem);
    }
}
