package org.sweepscope.model.yaml;

import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** snakeyaml-engine's events, with its positions (in code points) as offsets and its failures as {@link YamlException}. */
final class Events {
    private static final int LEAST_BUFFER = 1024;
    private static final int MOST_REFILLS = 32;
    private static final Pattern ODD_SPACE = Pattern.compile("(?:^ *|[:-])([\\u00A0\\u3000])", Pattern.MULTILINE);
    private static final Pattern CONFLICT = Pattern.compile("^<{7}(?= |$)", Pattern.MULTILINE);

    private final Source source;
    private final Parser parser;
    /** The code point index of each character that takes two {@code char}s. */
    private final int[] wide;

    Events(Source source) {
        this.source = source;
        String text = source.text();
        // The library copies a token at each refill, so with a fixed buffer a long line takes quadratic time.
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(Math.max(LEAST_BUFFER, text.length() / MOST_REFILLS))
                .build();
        parser = new ParserImpl(settings, new StreamReader(settings, text));
        int[] points = text.codePointCount(0, text.length()) == text.length()
                ? new int[0]
                : text.codePoints().toArray();
        wide = IntStream.range(0, points.length)
                .filter(i -> Character.isSupplementaryCodePoint(points[i]))
                .toArray();
    }

    Event next() {
        try {
            return parser.next();
        } catch (YamlEngineException | NumberFormatException e) {
            throw explain(e);
        }
    }

    /** At or before the value: its anchor and tag may come first. */
    int start(Event event) {
        return offset(event.getStartMark().orElseThrow().getIndex());
    }

    int end(Event event) {
        return offset(event.getEndMark().orElseThrow().getIndex());
    }

    private int offset(int codePoint) {
        int found = Arrays.binarySearch(wide, codePoint);
        return codePoint + (found >= 0 ? found : -found - 1);
    }

    /** Text that is pasted from a page or a chat brings characters that look harmless. */
    private String hint(int at) {
        if (source.text()
                .startsWith("```", source.lineStart(Math.min(at, source.text().length())))) {
            return " Remove the Markdown fence.";
        }
        Matcher space = ODD_SPACE.matcher(source.text());
        return space.find() && space.start() <= at
                ? String.format(
                        Locale.ROOT,
                        " Line %d has U+%04X, which looks like a space and is none.",
                        source.line(space.start()),
                        (int) space.group(1).charAt(0))
                : "";
    }

    private YamlException explain(RuntimeException failure) {
        Matcher conflict = CONFLICT.matcher(source.text());
        if (conflict.find()) {
            return new YamlException(
                    source.span(conflict.start(), conflict.end()),
                    "A merge conflict is unresolved. Remove its markers.");
        }
        if (failure instanceof MarkedYamlEngineException marked) {
            int at = marked.getProblemMark()
                    .map(Mark::getIndex)
                    .map(this::offset)
                    .orElse(0);
            String context = marked.getContext() == null || marked.getContext().isEmpty()
                    ? ""
                    : " " + marked.getContext()
                            + marked.getContextMark()
                                    .map(mark -> " that starts on line " + (mark.getLine() + 1))
                                    .orElse("");
            String problem = marked.getProblem().strip().replaceAll("\\s+", " ");
            return new YamlException(
                    source.span(at, at + 1), "Not valid YAML" + context + ": " + problem + "." + hint(at));
        }
        if (failure instanceof ReaderException unreadable) {
            int at = Math.max(0, source.text().indexOf(unreadable.getCodePoint()));
            return new YamlException(
                    source.span(at, at + 1),
                    String.format("YAML does not allow the character U+%04X.", unreadable.getCodePoint()));
        }
        return new YamlException(source.start(), "Not valid YAML: " + failure.getMessage());
    }
}
