package org.sweepscope.app.report;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes text from users' files inert in each format. */
final class Escape {
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]|~$!]");
    private static final Pattern LINKED = Pattern.compile("@(?=\\w)|#(?=\\d)|:(?=//|[\\w+-]+:)|www(?=\\.)");

    private Escape() {}

    /** One line with no control character, so that it can neither drive a terminal nor start a line of its own. */
    static String line(String text) {
        return INVISIBLE
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group().equals("\n")
                                ? "\\n"
                                : "\\u%04x".formatted((int) found.group().charAt(0))));
    }

    /** GitHub finds mentions, issue numbers and addresses after it has read the escapes, so those get a word joiner. */
    static String markdown(String text) {
        String plain = MARKUP.matcher(line(text))
                .replaceAll("\\\\$0")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
        return LINKED.matcher(plain).replaceAll("$0&#8288;");
    }

    /** The message of a workflow command. */
    static String commandData(String text) {
        return Stream.of(text.split("\n", -1))
                .map(part -> Stream.of(part.replace("%", "%25").split("\r", -1))
                        .map(Escape::line)
                        .collect(Collectors.joining("%0D")))
                .collect(Collectors.joining("%0A"));
    }

    static String commandProperty(String text) {
        return commandData(text).replace(":", "%3A").replace(",", "%2C");
    }

    /** In SARIF, braces mark placeholders and brackets can mark links. */
    static String sarif(String text) {
        return text.contains("](")
                ? sarifBesideLinks(text)
                : text.replace("{", "{{").replace("}", "}}");
    }

    /** In a message that has links, every other bracket must be escaped. */
    static String sarifBesideLinks(String text) {
        return text.replaceAll("[{}]", "$0$0").replaceAll("[\\\\\\[\\]]", "\\\\$0");
    }

    static String uri(String path) {
        return URLEncoder.encode(path, StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
    }
}
