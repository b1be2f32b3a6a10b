package org.sweepscope.model.check.change;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.Span;

/**
 * A file with git's conflict markers, as the two whole texts that it holds.
 *
 * @param marker the first marker's line
 * @param sides the trunk's side first, where the markers' labels tell; none when the markers are malformed
 * @param trunkKnown whether they tell
 */
public record Conflict(Span marker, List<String> sides, boolean trunkKnown) {
    private static final Pattern MARKER = Pattern.compile("(?m)^(?:([<|>])\\1{6,}+(?: (.*))?|={7,}+)$");
    private static final Pattern TRUNK =
            Pattern.compile("((refs/heads|(refs/remotes/)?(origin|upstream))/)?(main|master)|Updated upstream");
    /** A rebase or a cherry-pick labels the branch's side with the commit that it replays. */
    private static final Pattern REPLAYED = Pattern.compile("\\p{XDigit}{7,40}(\\.\\.\\.)? .+");

    public static Optional<Conflict> in(Source source) {
        String text = source.text();
        Matcher marker = MARKER.matcher(text);
        // Looking for the characters is much faster than trying the pattern at every place.
        if (Stream.of("<", "|", "=", ">").noneMatch(sign -> text.contains(sign.repeat(7))) || !marker.find()) {
            return Optional.empty();
        }
        Span first = source.span(marker.start(), marker.end());
        StringBuilder ours = new StringBuilder();
        StringBuilder theirs = new StringBuilder();
        Map<Character, String> labels = new HashMap<>();
        char previous = '>';
        int from = 0;
        do {
            char kind = marker.group().charAt(0);
            if (!List.of("><", "<|", "<=", "|=", "=>").contains("" + previous + kind)) {
                return Optional.of(new Conflict(first, List.of(), false));
            }
            String part = text.substring(from, marker.start());
            ours.append(previous == '>' || previous == '<' ? part : "");
            theirs.append(previous == '>' || previous == '=' ? part : "");
            labels.put(kind, Objects.requireNonNullElse(marker.group(2), "").strip());
            previous = kind;
            from = source.nextLineStart(marker.start());
        } while (marker.find());
        if (previous != '>') {
            return Optional.of(new Conflict(first, List.of(), false));
        }
        String rest = text.substring(from);
        String theirLabel = labels.getOrDefault('>', "");
        boolean theirsFirst = TRUNK.matcher(theirLabel).matches();
        boolean oursFirst = TRUNK.matcher(labels.getOrDefault('<', "")).matches()
                || REPLAYED.matcher(theirLabel).matches();
        return Optional.of(new Conflict(
                first,
                theirsFirst ? List.of(theirs + rest, ours + rest) : List.of(ours + rest, theirs + rest),
                theirsFirst != oursFirst));
    }
}
