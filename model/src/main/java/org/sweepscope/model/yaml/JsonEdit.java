package org.sweepscope.model.yaml;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.io.Json;

/** Changes one value inside JSON text, and keeps the spacing and order of the rest. */
public final class JsonEdit {

    private final String text;
    private final YamlNode root;
    private final String space;

    /** Throws {@link YamlException} when the text is not JSON. */
    public JsonEdit(String text) {
        this.text = text;
        root = EmbeddedJson.read(new YamlScalar(text, text, new Source("JSON", text).span(0, text.length()), null));
        space = text.contains("\": ") ? " " : "";
    }

    public YamlNode get(YamlPath path) {
        return path.find(root);
    }

    /** Missing objects on the way are created. The index after an array's last item appends. */
    public String set(YamlPath path, @Nullable Object value) {
        YamlNode old = get(path);
        if (old.exists()) {
            return splice(old.span().start(), old.span().end(), json(value));
        }
        YamlNode parent = get(path.parent());
        if (path.last() instanceof String key && !parent.isSet() && path.steps().size() > 1) {
            return set(path.parent(), Collections.singletonMap(key, value));
        }
        boolean member = parent instanceof YamlMap && path.last() instanceof String;
        if (!member
                && !(parent instanceof YamlList
                        && path.last().equals(parent.items().size()))) {
            throw new YamlException(parent.span(), "it has no place for " + path);
        }
        List<Span> parts = parts(parent);
        int at = parts.isEmpty()
                ? parent.span().start() + 1
                : parts.get(parts.size() - 1).end();
        return splice(
                at,
                at,
                (parts.isEmpty() ? "" : "," + space) + (member ? json(path.last()) + ":" + space : "") + json(value));
    }

    public String remove(YamlPath path) {
        YamlNode old = get(path);
        if (!old.exists()) {
            return text;
        }
        List<Span> parts = parts(get(path.parent()));
        int index = parts.stream().map(Span::end).toList().indexOf(old.span().end());
        return index + 1 < parts.size()
                ? splice(parts.get(index).start(), parts.get(index + 1).start(), "")
                : splice(
                        index > 0 ? parts.get(index - 1).end() : parts.get(0).start(),
                        old.span().end(),
                        "");
    }

    private static List<Span> parts(YamlNode parent) {
        return Stream.concat(
                        parent.fields().stream()
                                .map(field -> parent.span()
                                        .source()
                                        .span(
                                                field.key().span().start(),
                                                field.value().span().end())),
                        parent.items().stream().map(YamlNode::span))
                .sorted(Comparator.comparingInt(Span::start))
                .toList();
    }

    private String splice(int start, int end, String replacement) {
        return text.substring(0, start) + replacement + text.substring(end);
    }

    private static String json(@Nullable Object value) {
        if (value instanceof Double number && Double.isFinite(number)) {
            return FlowText.of(number);
        }
        try {
            return Json.mapper().writeValueAsString(value instanceof YamlScalar.Timestamp date ? date.text() : value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
