package org.sweepscope.views.export;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Builds markup in which all text is escaped. Tags and attributes are the caller's own literals. */
final class Html {
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

    private final StringBuilder markup = new StringBuilder();

    /** {@code tag} may carry attributes, as in {@code td class='number'}. */
    void text(String tag, String text) {
        within(tag, () -> text(text));
    }

    void text(String text) {
        markup.append(INVISIBLE
                .matcher(text)
                .replaceAll(" ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;"));
    }

    /** As {@link #text(String)}, but a browser does not break a line inside a date. */
    void prose(String text) {
        Matcher date = DATE.matcher(text);
        int from = 0;
        while (date.find()) {
            text(text.substring(from, date.start()));
            markup.append("<time>").append(date.group()).append("</time>");
            from = date.end();
        }
        text(text.substring(from));
    }

    void within(String tag, Runnable content) {
        markup.append('<').append(tag).append('>');
        content.run();
        markup.append("</").append(tag.split(" ", 2)[0]).append(">\n");
    }

    void raw(String trusted) {
        markup.append(trusted);
    }

    /** Columns from {@code firstNumber} on are aligned as numbers. */
    void table(List<String> headers, int firstNumber, List<List<String>> rows) {
        within(
                "div class='scroll'",
                () -> within("table", () -> {
                    within("thead", () -> row("th", headers, firstNumber));
                    within("tbody", () -> rows.forEach(row -> row("td", row, firstNumber)));
                }));
    }

    private void row(String cell, List<String> texts, int firstNumber) {
        within("tr", () -> {
            for (int i = 0; i < texts.size(); i++) {
                text(i < firstNumber ? cell : cell + " class='number'", texts.get(i));
            }
        });
    }

    @Override
    public String toString() {
        return markup.toString();
    }
}
