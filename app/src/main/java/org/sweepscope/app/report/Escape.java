package org.sweepscope.app.report;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.InertText;

/** Makes text from users' files inert in each format. */
final class Escape {
    private Escape() {}

    /** The message of a workflow command. */
    static String commandData(String text) {
        return Stream.of(text.split("\n", -1))
                .map(part -> Stream.of(part.replace("%", "%25").split("\r", -1))
                        .map(InertText::line)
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
