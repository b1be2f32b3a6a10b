package org.sweepscope.model.signoff;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.workspace.FileTree;

/**
 * Upstream's numbered checks.
 *
 * @param origin a sentence on where they were read
 */
record Checklist(List<Item> items, String origin) {
    static final String FILE = ".github/codeowner-signoff-verify-prompt.md";

    private static final Pattern HEADING = Pattern.compile("(?m)^#{2,4} +Check +(\\d+[a-z]?)\\b[^\\w`\\r\\n]*(.*)");
    private static final Pattern PART = Pattern.compile(
            "(?m)^(?:[-*]|#+) +\\**(?:\\(([a-z])\\)|\\d+([a-z])\\b)[^\\w`\\r\\n]*(.+?)(?:[.:*]+(?: |$)|$)");

    /**
     * One check.
     *
     * @param topic null for a check that Sweepscope does not know
     * @param text what upstream says under the title; empty where the checkout does not say
     */
    record Item(String number, String title, @Nullable Topic topic, String text) {
        static Item latest(Topic topic) {
            return new Item(topic.number, topic.title, topic, "");
        }

        static Item read(String number, String title, String text) {
            return new Item(number, title.strip(), Topic.of(title).orElse(null), text);
        }

        /** Whether the check has a demand that upstream added later, which goes by this word. */
        boolean demands(String word) {
            return text.isEmpty() || text.contains(word);
        }
    }

    static Checklist of(FileTree tree) {
        Optional<String> text = text(tree, FILE);
        List<Item> items = text.map(Checklist::parse).orElse(List.of());
        return items.isEmpty()
                ? new Checklist(
                        Stream.of(Topic.values()).map(Item::latest).toList(),
                        (text.isEmpty() ? "The checkout has no " + FILE : FILE + " has no heading like '## Check 1'")
                                + ", so these are upstream's checks of November 2026.")
                : new Checklist(items, "The checks are those of " + FILE + ".");
    }

    static Optional<String> text(FileTree tree, String path) {
        return tree.read(path).map(bytes -> new String(bytes, StandardCharsets.UTF_8));
    }

    /** A check of no known topic may be a bundle of lettered ones, as 18 is. */
    private static List<Item> parse(String text) {
        List<Item> items = new ArrayList<>();
        List<MatchResult> headings = HEADING.matcher(text).results().toList();
        for (int i = 0; i < headings.size(); i++) {
            MatchResult heading = headings.get(i);
            int end = i + 1 < headings.size() ? headings.get(i + 1).start() : text.length();
            String body = text.substring(heading.end(), end).split("\n## ", 2)[0];
            Item whole = Item.read(heading.group(1), heading.group(2), body);
            List<Item> parts = PART.matcher(body)
                    .results()
                    .map(part ->
                            Item.read(whole.number() + part.group(part.group(1) == null ? 2 : 1), part.group(3), body))
                    .toList();
            boolean bundle = whole.topic() == null && parts.stream().anyMatch(part -> part.topic() != null);
            items.addAll(bundle ? parts : List.of(whole));
        }
        return items;
    }

    boolean has(Topic topic) {
        return items.stream().anyMatch(item -> item.topic() == topic);
    }
}
