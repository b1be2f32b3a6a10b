package org.sweepscope.model.core.io;

import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes credentials out of text that may be passed on, such as a stack trace. */
public final class Secrets {
    private static final String GONE = "[hidden]";
    private static final Set<String> KNOWN = ConcurrentHashMap.newKeySet();
    private static final Pattern VARIABLE = Pattern.compile("(?i)(.*_)?(TOKEN|SECRET|PASSWORD|(API|ACCESS)_KEY)");

    /** Hiding a shorter value of a variable, such as {@code 1}, would only garble the text. */
    private static final int SHORTEST = 6;

    /**
     * In turn: a header's value, a bearer's token, the user and password of a URL, its query, which holds the signature of
     * a download, and the tokens of GitHub and Hugging Face.
     */
    private static final Pattern SHAPES = Pattern.compile(
            "(?i)(authorization[\"']?\\s*[:=]\\s*).+|(\\bbearer )\\S+|(://)[^/\\s]*(?=@)|(https?://[^\\s?@]*+\\?|@[^\\s?@]*+\\?)\\S+"
                    + "|(?:gh[pousr]_|github_pat_|\\bhf_)\\w{20,}");

    private Secrets() {}

    /** For a secret that no variable holds, such as the login of {@code gh}. */
    public static void remember(String secret) {
        KNOWN.add(secret);
    }

    public static String hiddenIn(String text) {
        return hiddenIn(text, System.getenv());
    }

    static String hiddenIn(String text, Map<String, String> environment) {
        Stream<String> fromVariables = environment.entrySet().stream()
                .filter(variable -> VARIABLE.matcher(variable.getKey()).matches())
                .map(variable -> variable.getValue().strip())
                .filter(value -> value.length() >= SHORTEST);
        // Shapes go first: with a short secret taken out of its middle, a token would no longer be recognised.
        String rest = SHAPES.matcher(text).replaceAll("$1$2$3$4" + GONE);
        // The longest go first, since one secret may be a part of another.
        for (String secret : Stream.concat(KNOWN.stream(), fromVariables)
                .sorted(Comparator.comparing(String::length).reversed())
                .toList()) {
            rest = rest.replace(secret, GONE);
        }
        return rest;
    }
}
