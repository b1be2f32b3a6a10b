package org.sweepscope.model.history;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.link.Link;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.ModelKeys;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;

/**
 * The text of one entry of a master file, or of several that share anchors. A commit changes few entries, so history is
 * parsed by these parts and not by files.
 */
final class MasterPart {
    private static final Pattern KEY = Pattern.compile("([\\w.+-]+):\\s");
    private static final Pattern MODEL = Pattern.compile("\n +model-prefix: +([A-Za-z][\\w.-]*)\r?\n");
    private static final Pattern ANCHOR_OR_ALIAS =
            Pattern.compile("(?m)^[^#\\n]*?[:,\\[-] *[&*][\\w-]+(?:[\\s,\\]}]|$)");

    private final String text;
    private final boolean standsAlone;
    private final @Nullable String key;
    private final @Nullable String model;
    private @Nullable Parsed parsed;

    private record Parsed(ParsedFile file, List<Entry> entries, List<Row> rows, Links links) {}

    MasterPart(String text) {
        this.text = text;
        Matcher first = KEY.matcher(text);
        standsAlone = first.lookingAt()
                && !((text.indexOf('&') >= 0 || text.indexOf('*') >= 0)
                        && ANCHOR_OR_ALIAS.matcher(text).find());
        key = standsAlone ? first.group(1) : null;
        Matcher prefix = MODEL.matcher(text);
        model = standsAlone && prefix.find() ? ModelKeys.ofPrefix(prefix.group(1)) : null;
    }

    String text() {
        return text;
    }

    /** Whether it is one entry that reads the same without the rest of its file. */
    boolean standsAlone() {
        return standsAlone;
    }

    List<String> keys() {
        return key != null ? List.of(key) : entries().stream().map(Entry::key).toList();
    }

    private synchronized Parsed parsed() {
        if (parsed == null) {
            ParsedFile file = ParsedFile.parse("master.yaml", text.getBytes(StandardCharsets.UTF_8));
            List<Entry> entries = Workspace.entriesOf(List.of(file));
            List<Row> rows =
                    entries.stream().flatMap(entry -> entry.rows().stream()).toList();
            parsed = new Parsed(file, entries, rows, Links.among(rows));
        }
        return parsed;
    }

    ParsedFile file() {
        return parsed().file();
    }

    List<Entry> entries() {
        return parsed().entries();
    }

    List<Row> rows() {
        return parsed().rows();
    }

    /** An entry of another model is not even parsed. */
    boolean hasLabelsOf(Point point) {
        return (model == null || model.equals(point.deployment().model()))
                && parsed().links().link(point).kind() != Link.Kind.NONE;
    }
}
