package org.sweepscope.views.shared;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds a picker's items by words in any order. Only if that finds none does it allow for initials, punctuation and typos. */
final class ForgivingSearch {
    private static final int SHORTEST_WITH_TYPO = 4;
    private static final DamerauLevenshteinDistance ONE_TYPO = new DamerauLevenshteinDistance(1);

    private ForgivingSearch() {}

    /** Best first, and otherwise in the given order. */
    static List<Picker.Item> find(List<Picker.Item> items, String query) {
        List<String> wanted = words(query);
        Predicate<String> holds = Ui.matcher(query);
        List<Picker.Item> found =
                items.stream().filter(item -> holds.test(text(item))).toList();
        if (wanted.isEmpty()) {
            return found;
        }
        if (found.isEmpty()) {
            found = items.stream()
                    .filter(item -> resembles(words(text(item)), wanted))
                    .toList();
        }
        record Ranked(Picker.Item item, int rank) {}
        return found.stream()
                .map(item -> new Ranked(item, rank(words(item.title()), wanted)))
                .sorted(Comparator.comparingInt(Ranked::rank))
                .map(Ranked::item)
                .toList();
    }

    private static int rank(List<String> title, List<String> wanted) {
        if (title.equals(wanted)) {
            return 0;
        }
        if (wanted.stream().allMatch(word -> title.stream().anyMatch(own -> own.startsWith(word)))) {
            return 1;
        }
        return resembles(title, wanted) ? 2 : 3;
    }

    private static boolean resembles(List<String> text, List<String> wanted) {
        String joined = String.join("", text);
        String initials = text.stream().map(word -> word.substring(0, 1)).collect(Collectors.joining());
        return wanted.stream()
                .allMatch(word -> joined.contains(word)
                        || initials.contains(word)
                        || text.stream().anyMatch(own -> isTypoOf(word, own)));
    }

    /** A digit is never a typo: B200 is not B300. */
    private static boolean isTypoOf(String typed, String word) {
        return typed.length() >= SHORTEST_WITH_TYPO
                && typed.chars().allMatch(Character::isLetter)
                && Stream.of(word, word.substring(0, Math.min(word.length(), typed.length())))
                        .anyMatch(meant -> ONE_TYPO.apply(typed, meant) >= 0);
    }

    private static String text(Picker.Item item) {
        return item.title() + " " + item.detail() + " " + item.keys();
    }

    private static List<String> words(String text) {
        return Stream.of(text.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}]+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
