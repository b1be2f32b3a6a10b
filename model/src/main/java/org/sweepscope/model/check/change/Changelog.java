package org.sweepscope.model.check.change;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.Glob;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlList;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlScalar;

/** A changelog that parses, as entries with their own text. */
public record Changelog(Source source, List<Item> items) {
    public static final String LINK = "pr-link";
    public static final String KEYS = "config-keys";
    public static final String PULL = "https://github.com/SemiAnalysisAI/InferenceX/pull/";
    public static final String PLACEHOLDER = "XXX";
    public static final String SCENARIOS = "scenario-type";
    public static final String RETIRED = "retired";
    public static final String RETIRED_KEYS = "retired-keys";
    private static final String FORMER_PULL = "https://github.com/InferenceMAX/InferenceMAX/pull/";
    private static final Pattern ADDRESS = Pattern.compile(Pattern.quote(PULL) + "\\d+");

    /**
     * One entry.
     *
     * @param span its whole lines, with the comments right above it and without the blank lines below
     */
    public record Item(YamlNode node, Span span) {
        public List<YamlNode> keys() {
            YamlNode keys = node.get(KEYS);
            return keys instanceof YamlScalar ? List.of(keys) : keys.items();
        }

        /** The keys and patterns whose jobs run. An entry that only records a removal has none. */
        public List<YamlNode> sweptKeys() {
            return node.get(RETIRED).isTrue() ? List.of() : keys();
        }

        /** The keys that it records as removed. */
        public List<YamlNode> retiredKeys() {
            return node.get(RETIRED).isTrue() ? keys() : node.get(RETIRED_KEYS).items();
        }

        /** Whether it sweeps the key, by name or by a pattern. */
        public boolean names(String key) {
            return sweptKeys().stream()
                    .anyMatch(pattern -> Glob.stars(pattern.text()).matches(key));
        }

        /** Whether it sweeps that key's rows of the scenario. Video rows run only where {@code scenario-type} asks for them. */
        public boolean sweeps(String key, Scenario scenario) {
            List<YamlNode> listed = node.get(SCENARIOS).items();
            return names(key)
                    && (listed.isEmpty()
                            ? scenario != Scenario.VIDEO
                            : listed.stream().anyMatch(each -> each.text().equals(scenario.key())));
        }

        public boolean appendOnly() {
            return node.get("append-only").isTrue();
        }

        /** Counts a verdict on it under the first key that it names. */
        public void count(Tally tally, Verdict verdict) {
            firstKey().ifPresentOrElse(key -> tally.add(key, verdict), () -> tally.add(verdict));
        }

        public Optional<String> firstKey() {
            return keys().stream()
                    .map(YamlNode::text)
                    .filter(key -> !key.isEmpty())
                    .findFirst();
        }

        public String link() {
            return node.get(LINK).text();
        }

        /** Its first line. */
        public Span place() {
            return span.source().span(span.start(), span.source().lineEnd(span.start()));
        }

        /** What makes it the entry that it is. The link is left out, as maintainers fill it in later. */
        Object content() {
            if (!(node instanceof YamlMap map)) {
                return String.valueOf(node.plain());
            }
            Map<String, @Nullable Object> fields = map.plain();
            fields.remove(LINK);
            return fields;
        }
    }

    /** How the links to pull requests begin. Upstream rewrote them all when its repository was renamed. */
    public String pulls() {
        return items().stream().anyMatch(item -> item.link().startsWith(FORMER_PULL)) ? FORMER_PULL : PULL;
    }

    public static boolean isAddress(String link) {
        return ADDRESS.matcher(link).matches();
    }

    /** Empty when the file does not parse or is no list. */
    public static Optional<Changelog> of(ParsedFile file) {
        if (file.problem().isPresent() || (file.root().isSet() && !(file.root() instanceof YamlList))) {
            return Optional.empty();
        }
        Source source = file.source();
        List<YamlNode> nodes = file.root().items();
        List<Integer> starts = nodes.stream().map(node -> start(source, node)).toList();
        List<Item> items = new ArrayList<>();
        for (int i = 0; i < nodes.size(); i++) {
            int start = starts.get(i);
            int end = i + 1 < nodes.size() ? starts.get(i + 1) : source.text().length();
            while (end > start && Character.isWhitespace(source.text().charAt(end - 1))) {
                end--;
            }
            items.add(new Item(nodes.get(i), source.span(start, source.lineEnd(Math.max(start, end)))));
        }
        return Optional.of(new Changelog(source, items));
    }

    static Optional<Changelog> parse(String file, String text) {
        return of(ParsedFile.parse(file, text.getBytes(StandardCharsets.UTF_8)));
    }

    private static int start(Source source, YamlNode item) {
        int dash = source.text().lastIndexOf('-', item.written().start() - 1);
        int start = source.lineStart(Math.max(0, dash));
        while (source.line(start) > 1 && source.text().startsWith("#", source.lineStart(start - 1))) {
            start = source.lineStart(start - 1);
        }
        return start;
    }

    public String text() {
        return source.text();
    }
}
