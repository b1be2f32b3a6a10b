package org.sweepscope.model.check.change;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.core.Internal;

/**
 * A value that a changelog's text gives as what runs now. The text also tells of the past, of other entries and of
 * trials; whatever may be one of those is no quote, as a wrong finding costs more than a missed one.
 *
 * @param subject what has the value: an image's repository, a component's name, or letters such as {@code dep}
 * @param text as it is written
 */
@Internal
public record Quote(Kind kind, String subject, String value, String text) {
    /** Each pattern's first group is the subject, and its second the value. */
    public enum Kind {
        IMAGE("(?<![\\w./:#-])((?:[\\w.-]++[/#]){1,5}[\\w.-]++):(?!\\d+\\b(?![.-]\\w))([\\w.-]*\\w)"),
        IMAGE_TAG(
                "(?<![\\w-])(image)(?: tag)?:? (?:to )?((?:v?\\d+\\.\\d|nightly[-_])[\\w.-]*\\w)(?![\\w./:-]*[/:]\\w)"),
        VERSION(
                "(?<![\\w./-])([a-z][a-z-]*+)(?: version| wheel)?(?::? (?:to )?|==)v?(\\d+\\.\\d+\\.\\d+(?:[.-]?(?:post|dev|rc)\\d+)?)(?![\\d+])"),
        WORKERS("(?<![\\w./-])(\\d{1,2})P[/+]?(\\d{1,2})D(?![a-z\\d])"),
        SIZE("(?<![\\w.])(?<![\\w][-])(TP|TEP|DEP)(\\d{1,3})(?!\\w)"),
        ACCEPTANCE("((?:acceptance[ _-]length|ACC_LEN|\\bAL))(?: of| to|:)?[ =(]{1,2}(\\d\\.\\d+)(?![\\d-]|\\.\\d)");

        private final Pattern pattern;

        Kind(String pattern) {
            this.pattern = Pattern.compile(pattern, Pattern.CASE_INSENSITIVE);
        }
    }

    /** Far more than a person writes in one clause. */
    private static final int LONGEST = 2000;

    private static final Pattern CLAUSE_END = Pattern.compile("[.;] | -- | — |,? and (?=add |use )");

    /** Words that make a whole clause a comparison, a measurement or a reason. */
    private static final Pattern DISCUSSES = words(
            "would|could|cannot|can't|fail\\w*|crash\\w*|OOM\\w*|hang\\w*|showed|shows|measured \\w+ \\w+ \\d\\S*|recorded|tok/s"
                    + "|dropped|removed|retired|deferred|omitted|excluded|disabled|replaced|superseded|dominated|was|were|had"
                    + "|(?:is|are|does|do|did) not|no longer|unchanged|remains?|stays?|later|follow-up|TODO");

    /** Words after which a clause tells of something else, up to its end or that of their parentheses. */
    private static final Pattern DIGRESSES = words(
            "from|drop\\w*|remov\\w+|delet\\w+|retir\\w+|replac\\w+|disabl\\w+|exclud\\w+|prun\\w+|skip\\w*|revert\\w*|supersed\\w+"
                    + "|collaps\\w+|convert\\w*|renam\\w+|previous\\w*|prior|former\\w*|old|earlier|original\\w*|stale|instead|rather"
                    + "|than|vs|versus|against|compared?|unlike|like|mirror\\w*|match\\w*|same as|based on|sibling|counterpart"
                    + "|no|not|non|without|never|because|since|until|before|after|if|so|but|which|whereas|requires?|needs?|upstream|PR|baseline");

    /** "Bump from A to B" and "Port A to B" come back to the present at "to". */
    private static final Pattern FROM_TO =
            Pattern.compile("(?i)\\b(?:from|(?:port|adapt|migrate|resize)s? the)\\b.{1,200}?(?= to | ?(?:->|→))");

    private static final Pattern BEFORE_ARROW = Pattern.compile("[^,;:]{0,40}?(?:->|→|=>)|\\S* to (?!\\w+ )");

    private static Pattern words(String alternatives) {
        return Pattern.compile("(?<![\\w-])(?:" + alternatives + ")(?![\\w-])", Pattern.CASE_INSENSITIVE);
    }

    public static List<Quote> in(String description) {
        List<Quote> quotes = new ArrayList<>();
        StringBuilder presentParts = new StringBuilder();
        for (String clause : CLAUSE_END.split(description, -1)) {
            if (clause.length() > LONGEST) {
                continue;
            }
            String present = present(clause);
            presentParts.append(present).append('\n');
            for (Kind kind : Kind.values()) {
                Matcher found = kind.pattern.matcher(present);
                while (found.find()) {
                    if (!BEFORE_ARROW.matcher(present.substring(found.end())).lookingAt()) {
                        quotes.add(new Quote(
                                kind, found.group(1).toLowerCase(Locale.ROOT), found.group(2), found.group()));
                    }
                }
            }
        }
        // A text that discusses a layout in one clause tends to go on about it in the next.
        quotes.removeIf(quote -> (quote.kind == Kind.SIZE || quote.kind == Kind.WORKERS)
                && quote.timesIn(description) > quote.timesIn(presentParts));
        return quotes;
    }

    private long timesIn(CharSequence words) {
        return kind.pattern
                .matcher(words)
                .results()
                .filter(found -> found.group().equals(text))
                .count();
    }

    /** The clause without the parts that tell of something else. Each pair of parentheses is judged alone. */
    private static String present(String clause) {
        List<String> asides = new ArrayList<>();
        StringBuilder main = new StringBuilder();
        List<Integer> places = new ArrayList<>();
        String[] parts = FROM_TO.matcher(clause).replaceAll("").split("[()]", -1);
        for (int i = 0; i < parts.length; i++) {
            if (i % 2 == 0) {
                main.append(parts[i]);
            } else {
                places.add(main.length());
                asides.add(parts[i]);
            }
        }
        StringBuilder kept = new StringBuilder(leading(main.toString()));
        int end = kept.length();
        for (int i = asides.size() - 1; i >= 0; i--) {
            if (end > 0 && places.get(i) <= end) {
                kept.insert(places.get(i), "(" + leading(asides.get(i)) + ")");
            }
        }
        return kept.toString();
    }

    private static String leading(String text) {
        if (DISCUSSES.matcher(text).find()) {
            return "";
        }
        Matcher digression = DIGRESSES.matcher(text);
        return digression.find() ? text.substring(0, digression.start()) : text;
    }
}
