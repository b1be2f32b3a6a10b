package org.sweepscope.model.core;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A pattern over whole names. */
public final class Glob {
    private static final Pattern SHELL = Pattern.compile("\\*+|\\?|\\[(!?)([\\w.-]+)]");
    private static final Pattern STARS = Pattern.compile("\\*+");

    private final Pattern pattern;

    private Glob(String text, Pattern special) {
        StringBuilder regex = new StringBuilder();
        Matcher token = special.matcher(text);
        int end = 0;
        while (token.find()) {
            regex.append(Pattern.quote(text.substring(end, token.start())));
            regex.append(
                    switch (token.group().charAt(0)) {
                        case '*' -> ".*";
                        case '?' -> ".";
                        default -> "[" + (token.group(1).isEmpty() ? "" : "^") + token.group(2) + "]";
                    });
            end = token.end();
        }
        try {
            pattern = Pattern.compile(regex + Pattern.quote(text.substring(end)));
        } catch (PatternSyntaxException e) {
            throw new SweepscopeException("The pattern " + text + " has a character range that runs backwards.", e);
        }
    }

    /** With {@code *} or {@code ?} in the text, those and {@code [a-c]} are special. Otherwise nothing is. */
    public static Glob shell(String text) {
        return new Glob(text, isPattern(text) ? SHELL : STARS);
    }

    /** Only {@code *} is special. */
    public static Glob stars(String text) {
        return new Glob(text, STARS);
    }

    public static boolean isPattern(String text) {
        return text.contains("*") || text.contains("?");
    }

    public boolean matches(String name) {
        return pattern.matcher(name).matches();
    }
}
