package org.sweepscope.model.workspace;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepscope.model.core.Glob;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlException;
import org.sweepscope.model.yaml.YamlList;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlMap.Field;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlScalar;

/** The variants of a recipe file: the file itself, or {@code base} under each of its overrides. */
public final class Variants {
    /** The most jobs of a matrix. Each variant is a job, so no selector may name more variants. */
    public static final int MAX_JOBS = 100_000;

    private static final String BASE = "base";
    private static final String OVERRIDE = "override_";
    private static final String ZIP = "zip_override_";
    private static final Pattern INDEXED = Pattern.compile("(" + ZIP + "[^\\[]+)\\[(\\d{1,9})]");

    private final ParsedFile file;
    private final Map<String, Field> blocks;

    public Variants(ParsedFile file) {
        this.file = file;
        blocks = file.root() instanceof YamlMap map ? map.byName() : Map.of();
    }

    /**
     * The variants that a selector names.
     *
     * @param selector empty for all variants
     * @param reference where the selector is written
     * @throws YamlException when it selects nothing, or a selected block is malformed
     */
    public List<Recipe> select(String selector, Span reference) {
        if (!(file.root() instanceof YamlMap)) {
            throw new YamlException(file.source().start(), "The recipe is empty, or is not a mapping.");
        }
        if (!blocks.containsKey(BASE)) {
            if (!selector.isEmpty()) {
                throw new YamlException(
                        reference, "The recipe has no base and so no variant " + selector + ". Drop the selector.");
            }
            return List.of(new Recipe("", file.source().start(), file.root()));
        }
        if (selector.equals(BASE)) {
            return List.of(new Recipe(
                    BASE, Objects.requireNonNull(blocks.get(BASE)).key().span(), base()));
        }
        Matcher indexed = INDEXED.matcher(selector);
        boolean one = indexed.matches();
        Glob wanted = Glob.shell(one ? indexed.group(1) : selector.isEmpty() ? "*" : selector);
        List<String> chosen = sections().stream().filter(wanted::matches).toList();
        requireFewEnough(chosen);
        List<Recipe> found =
                chosen.stream().flatMap(name -> expand(name).stream()).toList();
        if (found.isEmpty()) {
            throw new YamlException(
                    reference,
                    (selector.isEmpty()
                                    ? "The recipe has no override to run."
                                    : "The recipe has no variant " + selector + ".")
                            + " It has "
                            + Words.list(Stream.concat(Stream.of(BASE), sections().stream())
                                    .toList()) + ".");
        }
        int index = one ? Integer.parseInt(indexed.group(2)) : 0;
        if (index >= found.size()) {
            throw new YamlException(
                    reference,
                    indexed.group(1) + " has " + Words.count(found.size(), "variant")
                            + ", counted from 0, so there is no [" + index + "].");
        }
        return one ? List.of(found.get(index)) : found;
    }

    /** Counts before any variant is built, as that many would not fit in memory. */
    private void requireFewEnough(List<String> sections) {
        long count = 0;
        for (String section : sections) {
            Field block = Objects.requireNonNull(blocks.get(section));
            count += section.startsWith(ZIP) && block.value() instanceof YamlMap ? Overrides.zipLength(block) : 1;
            if (count > MAX_JOBS) {
                throw new YamlException(
                        block.key().span(),
                        "With " + section + " there are " + Words.count(count, "variant") + ", past the limit of "
                                + Words.count(MAX_JOBS, "job") + ". Shorten its lists.");
            }
        }
    }

    private List<String> sections() {
        return blocks.keySet().stream()
                .filter(name -> name.startsWith(OVERRIDE) || name.startsWith(ZIP))
                .sorted()
                .toList();
    }

    private YamlNode base() {
        if (!(file.root().get(BASE) instanceof YamlMap base)) {
            throw new YamlException(file.root().get(BASE).written(), "base is not a mapping.");
        }
        Field schema = blocks.get("schema");
        return schema == null ? base : Overrides.underlay(base.withFields(Map.of("schema", schema)), base);
    }

    private List<Recipe> expand(String section) {
        Field block = Objects.requireNonNull(blocks.get(section));
        Span origin = block.key().span();
        YamlNode override = block.value().isSet() ? block.value() : YamlMap.empty(origin);
        if (!(override instanceof YamlMap)) {
            throw new YamlException(override.written(), section + " is not a mapping.");
        }
        String suffix = section.substring(section.indexOf(OVERRIDE) + OVERRIDE.length());
        if (section.startsWith(OVERRIDE)) {
            YamlNode merged = Overrides.apply(base(), override);
            return List.of(
                    new Recipe(section, origin, override.get("name").isSet() ? merged : named(merged, suffix, origin)));
        }
        return IntStream.range(0, Overrides.zipLength(block))
                .mapToObj(i -> {
                    YamlNode merged = Overrides.apply(base(), Overrides.zipSlice(override, i));
                    merged = merged.get("roles").isSet() ? Overrides.withoutNulls(merged) : merged;
                    return new Recipe(
                            section + "[" + i + "]",
                            origin,
                            override.get("name") instanceof YamlList
                                    ? merged
                                    : named(merged, suffix + "_" + i, origin));
                })
                .toList();
    }

    private YamlNode named(YamlNode variant, String suffix, Span origin) {
        YamlNode baseName = base().get("name");
        String name = (baseName.isSet() ? baseName.text() : "unnamed") + "_" + suffix;
        Field field = new Field(
                new YamlScalar("name", "name", origin, null), new YamlScalar(name, name, origin, null), false);
        return Overrides.apply(variant, YamlMap.empty(origin).withFields(Map.of("name", field)));
    }
}
