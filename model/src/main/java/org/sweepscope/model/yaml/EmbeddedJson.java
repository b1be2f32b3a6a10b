package org.sweepscope.model.yaml;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** JSON that is written inside a YAML string, read into the same kind of tree. */
public final class EmbeddedJson {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    private final YamlScalar holder;
    /** Where the JSON starts in the file; negative when escapes or folding keep positions from carrying over. */
    private final int offset;

    private EmbeddedJson(YamlScalar holder) {
        this.holder = holder;
        int inside = holder.span().text().indexOf(holder.content());
        offset = inside < 0 ? -1 : holder.span().start() + inside;
    }

    /** A string's JSON; any other node as it is. Throws {@link YamlException} for a string that is not JSON. */
    public static YamlNode read(YamlNode node) {
        return node instanceof YamlScalar scalar && scalar.value() instanceof String
                ? new EmbeddedJson(scalar).parse()
                : node;
    }

    private YamlNode parse() {
        try (JsonParser parser = JSON.createParser(holder.content())) {
            if (parser.nextToken() == null) {
                throw new YamlException(holder.span(), "it is empty");
            }
            YamlNode root = value(parser);
            if (parser.nextToken() != null) {
                throw new YamlException(
                        span(
                                parser.currentTokenLocation().getCharOffset(),
                                holder.content().length()),
                        "text follows its end");
            }
            return root;
        } catch (JsonProcessingException e) {
            long at = e.getLocation() == null
                    ? 0
                    : Math.max(
                            0,
                            Math.min(
                                    e.getLocation().getCharOffset(),
                                    holder.content().length() - 1));
            throw new YamlException(
                    span(at, at + 1),
                    e.getOriginalMessage().replaceAll(" \\((code \\d+|(for|start marker) .*)\\)", ""));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private YamlNode value(JsonParser parser) throws IOException {
        long start = parser.currentTokenLocation().getCharOffset();
        if (parser.isExpectedStartObjectToken()) {
            Map<String, YamlMap.Field> fields = new LinkedHashMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String name = parser.currentName();
                long keyStart = parser.currentTokenLocation().getCharOffset();
                parser.nextToken();
                fields.put(
                        name,
                        new YamlMap.Field(
                                new YamlScalar(name, name, span(keyStart, keyStart + name.length() + 2), null),
                                value(parser),
                                false));
            }
            return new YamlMap(
                    fields, true, span(start, parser.currentLocation().getCharOffset()), null);
        }
        if (parser.isExpectedStartArrayToken()) {
            List<YamlNode> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(parser));
            }
            return new YamlList(
                    items, true, span(start, parser.currentLocation().getCharOffset()), null);
        }
        String text = parser.getText();
        boolean quoted = parser.currentToken() == JsonToken.VALUE_STRING;
        Object value = quoted
                ? text
                : parser.currentToken() == JsonToken.VALUE_NUMBER_FLOAT
                        ? Double.valueOf(parser.getDoubleValue())
                        : ScalarTypes.resolve(text);
        return new YamlScalar(
                value,
                text,
                span(start, quoted ? parser.currentLocation().getCharOffset() : start + text.length()),
                null);
    }

    private Span span(long start, long end) {
        return offset < 0 ? holder.span() : holder.span().source().span(offset + (int) start, offset + (int) end);
    }
}
