package org.sweepscope.model.core;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps text from users' files from acting on a terminal, a shell or a page. */
@Internal
public final class InertText {
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]|~$!]");
    private static final Pattern LINKED = Pattern.compile("@(?=\\w)|#(?=\\d)|:(?=//|[\\w+-]+:)|www(?=\\.)");

    private InertText() {}

    /** One line with no control character, so that it can neither drive a terminal nor start a line of its own. */
    public static String line(String text) {
        return INVISIBLE
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group().equals("\n")
                                ? "\\n"
                                : "\\u%04x".formatted((int) found.group().charAt(0))));
    }

    /** GitHub finds mentions, issue numbers and addresses after it has read the escapes, so those get a word joiner. */
    public static String markdown(String text) {
        String plain = MARKUP.matcher(line(text))
                .replaceAll("\\\\$0")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
        return LINKED.matcher(plain).replaceAll("$0&#8288;");
    }

    /** One word that a shell takes literally. */
    public static String shellWord(String word) {
        return word.matches("[\\w/.,:=@%+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
