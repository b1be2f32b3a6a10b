package org.sweepscope.model.yaml;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.StreamEndEvent;

/** Duplicates part of a file as it is written, comments included. */
public final class YamlCopy {
    private static final Pattern DASH = Pattern.compile(" *- +(&\\S+ +)?");

    private YamlCopy() {}

    /** Appends a copy of a list's item to that list. */
    public static YamlEdit item(YamlDocument document, YamlPath item) {
        Source source = document.source();
        YamlNode node = item.find(document.root());
        YamlNode list = item.parent().find(document.root());
        YamlPath copy = item.parent().index(list.items().size());
        int start = source.lineStart(node.written().start());
        if (YamlEdit.borrowedAt(document.root(), item.parent()) >= 0
                || !DASH.matcher(source.text().substring(start, node.written().start()))
                        .matches()) {
            return YamlEdit.set(document, copy, node.plain(), List.of());
        }
        int at = source.lineEnd(list.span().end());
        String text =
                withoutAnchors(source.span(start, source.lineEnd(node.written().end())));
        return YamlEdit.verified(document, copy, node.plain(), source.replace(at, at, source.lineBreak(at) + text));
    }

    /** Puts a copy of a top-level field after it, under a key that is still free. */
    public static YamlEdit section(YamlDocument document, String key, String newKey) {
        Source source = document.source();
        YamlMap root = (YamlMap) document.root();
        YamlMap.Field field = Objects.requireNonNull(root.byName().get(key));
        YamlPath copy = YamlPath.ROOT.key(newKey);
        if (root.flow() || field.merged()) {
            return YamlEdit.set(document, copy, field.value().plain(), List.of(key));
        }
        int at = source.lineEnd(field.value().written().end());
        String text = source.lineBreak(at).repeat(2)
                + " ".repeat(root.span().column() - 1)
                + FlowText.of(newKey)
                + withoutAnchors(source.span(field.key().written().end(), at));
        return YamlEdit.verified(document, copy, field.value().plain(), source.replace(at, at, text));
    }

    /** An anchor may be defined only once. Aliases in the copy then lead to the original, which has the same values. */
    private static String withoutAnchors(Span span) {
        StringBuilder text = new StringBuilder(span.text());
        if (text.indexOf("&") < 0) {
            return text.toString();
        }
        int shift = span.start();
        Events events = new Events(span.source());
        for (Event event = events.next(); !(event instanceof StreamEndEvent); event = events.next()) {
            int start = events.start(event);
            if (event instanceof NodeEvent node
                    && !(node instanceof AliasEvent)
                    && node.getAnchor().isPresent()
                    && start >= span.start()
                    && start < span.end()) {
                String anchor = "&" + node.getAnchor().get().getValue();
                int at = text.indexOf(anchor, start - shift);
                int from = at > 0 && text.charAt(at - 1) == ' ' ? at - 1 : at;
                text.delete(from, at + anchor.length());
                shift += at + anchor.length() - from;
            }
        }
        return text.toString();
    }
}
