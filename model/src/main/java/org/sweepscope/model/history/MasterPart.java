package org.sweepscope.model.history;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.link.Links;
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
    private static final Pattern ANCHOR_OR_ALIAS =
            Pattern.compile("(?m)^[^#\\n]*?[:,\\[-] *[&*][\\w-]+(?:[\\s,\\]}]|$)");

    private final String text;
    private final boolean standsAlone;
    private final @Nullable String key;
    private @Nullable Parsed parsed;

    private record Parsed(ParsedFile file, List<Entry> entries, List<Row> rows, Links links) {}

    MasterPart(String text) {
        this.text = text;
        Matcher first = KEY.matcher(text);
        standsAlone = first.lookingAt()
                && !((text.indexOf('&') >= 0 || text.indexOf('*') >= 0)
                        && ANCHOR_OR_ALIAS.matcher(text).find());
        key = standsAlone ? first.group(1) : null;
    }

    /** Cuts a text before each line whose first character passes the test. */
    static List<String> cut(String text, IntPredicate starts) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int end = text.indexOf('\n') + 1; end > 0 && end < text.length(); end = text.indexOf('\n', end) + 1) {
            if (starts.test(text.charAt(end))) {
                parts.add(text.substring(start, end));
                start = end;
            }
        }
        parts.add(text.substring(start));
        return parts;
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

    Links links() {
        return parsed().links();
    }
}
