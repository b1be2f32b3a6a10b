package org.sweepscope.model.results.points;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Workload;

/** Names the arms of experiments by the parts of their paths that tell measurements with equal labels apart. */
public final class Arms {
    /** What differs between a run and its rerun, or between the points of one sweep. */
    private static final Pattern INCIDENTAL = Pattern.compile("(?<![a-z0-9])(?:"
            + String.join(
                    "|",
                    "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}",
                    "20\\d\\d[-_.]?[01]\\d[-_.]?[0-3]\\d(?:[-_t ]?[0-2]\\d[-_:.h]?[0-5]\\d(?:[-_:.m]?[0-5]\\d)?z?)?",
                    "(?:run|rerun|rep|repeat|trial|try|retry|attempt|take|iter|iteration|round|job|copy)s?[-_= ]?\\d*",
                    "(?:(?:max[-_])?conc(?:urrency)?[-_=]?|[cr])\\d+",
                    "num[-_]?prompts[-_=]?\\d+",
                    "\\d{7,}",
                    "(?=\\d*[a-f])(?=[a-f]*\\d)[0-9a-f]{8,}",
                    "profile_export(?:_aiperf|_genai_perf)?")
            + ")(?![a-z0-9])");

    /** Where a rate is the load, it is what differs between the points of one sweep. */
    private static final Pattern RATE = Pattern.compile(
            "(?<![a-z0-9.])(?:(?:(?:req(?:uest)?[-_]?)?rate|qps|rps|rr?)[-_=]?[\\d.]+|[\\d.]+[-_]?[qr]ps)(?![a-z0-9])");

    private static final Pattern LENGTH = Pattern.compile(
            "(?<![a-z0-9])(?:(?<input>isl|in|input)|osl|out|output)(?:[-_]?len)?[-_=]?(?<tokens>\\d+)(?![a-z0-9])");

    private static final Pattern EXTENSION = Pattern.compile("(?: ?\\(\\d+\\))?\\.[a-z]+(?:\\.gz)?$");

    /** A setting such as {@code max_num_seqs=4} is one word. */
    private static final Pattern WORD = Pattern.compile("[a-z][a-z_]*+=[^-_,\\s]+|[^-_,\\s]+");

    private static final Pattern NUMBERS = Pattern.compile("[-\\d.]*");

    /** By the trail that leads to an arm. */
    private final Map<List<String>, String> names = new HashMap<>();

    /** The names on the way to a point's file and then its row's remarks, without what is incidental to it. */
    public static List<String> trail(
            String file, String remarks, int conc, boolean byRate, @Nullable Workload workload) {
        JobPlace place = JobPlace.of(file);
        String own = EXTENSION
                .matcher(file.toLowerCase(Locale.ROOT).replaceFirst(".*[/\\\\]", ""))
                .replaceFirst("")
                .replaceFirst("[-_]" + conc + "$", "");
        return Stream.concat(
                        place.folders().stream(), Stream.of(place.artifact().isEmpty() ? own : "", remarks))
                .map(name -> withoutLengths(name.toLowerCase(Locale.ROOT), workload))
                .map(name -> byRate ? RATE.matcher(name).replaceAll("") : name)
                .map(name -> INCIDENTAL.matcher(name).replaceAll(""))
                .map(name -> String.join("-", words(name)))
                .filter(name -> !NUMBERS.matcher(name).matches())
                .toList();
    }

    /** Other lengths than the workload's own do tell points apart. */
    private static String withoutLengths(String name, @Nullable Workload workload) {
        if (!(workload instanceof Workload.FixedLength fixed)) {
            return name;
        }
        Matcher length = LENGTH.matcher(name);
        return length.replaceAll(found -> {
            int own = length.group("input") != null ? fixed.isl() : fixed.osl();
            return length.group("tokens").equals(String.valueOf(own)) ? "" : "$0";
        });
    }

    private static List<String> words(String name) {
        return WORD.matcher(name).results().map(MatchResult::group).toList();
    }

    /** Takes the trails of points that agree in all labels and in their concurrency. */
    public void tellApart(Collection<List<String>> rivals) {
        split(Set.copyOf(rivals), 0);
    }

    private void split(Set<List<String>> rivals, int depth) {
        if (rivals.size() < 2) {
            return;
        }
        Map<String, Set<List<String>>> branches = rivals.stream()
                .collect(Collectors.groupingBy(
                        trail -> trail.size() > depth ? trail.get(depth) : "", Collectors.toSet()));
        List<String> shared = new ArrayList<>(words(branches.keySet().iterator().next()));
        branches.keySet().forEach(name -> shared.retainAll(words(name)));
        Map<String, String> brief = branches.keySet().stream()
                .collect(Collectors.toMap(
                        name -> name,
                        name -> words(name).stream()
                                .filter(word -> !shared.contains(word))
                                .collect(Collectors.joining("-"))));
        boolean distinct = Set.copyOf(brief.values()).size() == brief.size();
        branches.forEach((name, trails) -> {
            if (branches.size() > 1 && !name.isEmpty()) {
                String own = brief.getOrDefault(name, name);
                names.merge(
                        trails.iterator().next().subList(0, depth + 1),
                        distinct && !NUMBERS.matcher(own).matches() ? own : name,
                        BinaryOperator.maxBy(
                                Comparator.comparing(String::length).thenComparing(text -> text)));
            }
            split(trails, depth + 1);
        });
    }

    /** The arms that the trail passes through; empty for none. */
    public String variant(List<String> trail) {
        List<String> passed = new ArrayList<>();
        for (int length = 1; length <= trail.size(); length++) {
            String name = names.get(trail.subList(0, length));
            if (name != null) {
                passed.add(name);
            }
        }
        return String.join("/", passed);
    }
}
