package org.sweepscope.model.core;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Counts, lists and suggestions for messages. */
public final class Words {
    private Words() {}

    /** "1 row", "1,200 rows". */
    public static String count(long n, String singular) {
        return count(n, singular, singular + "s");
    }

    public static String count(long n, String singular, String plural) {
        // Rules count small things thousands of times, and a formatter is slow.
        String number = n >= 0 && n < 1000 ? Long.toString(n) : String.format(Locale.ROOT, "%,d", n);
        return number + " " + (n == 1 ? singular : plural);
    }

    /** "a", "a and b", "a, b and c". */
    public static String list(Collection<?> items) {
        List<String> words = items.stream().map(String::valueOf).toList();
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " and " + words.get(last);
    }

    /** As {@link #list}, but only the first few: "a, b and 3 more entries". */
    public static String few(List<String> items, int most, String singular, String plural) {
        return items.size() <= most
                ? list(items)
                : String.join(", ", items.subList(0, most)) + " and "
                        + count(items.size() - most, "more " + singular, "more " + plural);
    }

    /** The candidate that needs the fewest single-character edits, if it needs at most {@code limit}. */
    public static Optional<String> nearest(String word, Collection<String> candidates, int limit) {
        LevenshteinDistance distance = new LevenshteinDistance(Math.max(0, limit));
        return candidates.stream()
                .filter(candidate -> Math.abs(candidate.length() - word.length()) <= limit)
                .map(candidate -> Map.entry(distance.apply(word, candidate), candidate))
                .filter(scored -> scored.getKey() >= 0)
                .min(Map.Entry.<Integer, String>comparingByKey().thenComparing(Map.Entry.comparingByValue()))
                .map(Map.Entry::getValue);
    }

    /** A sentence, after a space, that names the {@link #nearest} candidate; or nothing. */
    public static String didYouMean(String word, Collection<String> candidates, int limit) {
        return nearest(word, candidates, limit)
                .map(near -> " Did you mean " + near + "?")
                .orElse("");
    }

    public static String capitalised(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** The first {@code most} characters and an ellipsis, if the text has more. No character is cut in half. */
    public static String shortened(String text, int most) {
        return text.length() <= most || text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most)) + "…";
    }

    /** "row 2", "rows 1 and 3". */
    public static String named(String singular, Collection<?> items) {
        return singular + (items.size() == 1 ? " " : "s ") + list(items);
    }
}
