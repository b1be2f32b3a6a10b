package org.sweepscope.model.core.markdown;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.InertText;
import org.sweepscope.model.core.Words;

/** Markdown that fits one GitHub comment or pull request. What does not fit is counted, so write the best part first. */
public final class MarkdownPage {
    /** GitHub takes 65,536 characters. The rest is room for headings and for saying what was cut. */
    private static final int ROOM = 60_000;

    private static final int LONGEST_LINE = 1500;

    private final StringBuilder text = new StringBuilder();
    private final String cutNotice;

    /** {@code cutNotice} follows the number of items that were left out. */
    public MarkdownPage(String cutNotice) {
        this.cutNotice = cutNotice;
    }

    /** It is never cut. */
    public void paragraph(String markdown) {
        text.append(markdown).append("\n\n");
    }

    public <T> void section(String title, boolean folded, List<T> items, Function<T, String> render) {
        if (items.isEmpty()) {
            return;
        }
        paragraph(folded ? "<details><summary>" + title + " (" + items.size() + ")</summary>" : "### " + title);
        blocks(items.stream().map(render).toList());
        if (folded) {
            paragraph("</details>");
        }
    }

    /** Each block ends in a line break. */
    public void blocks(List<String> blocks) {
        int cut = 0;
        for (String block : blocks) {
            if (text.length() + block.length() <= ROOM) {
                text.append(block);
            } else {
                cut++;
            }
        }
        text.append('\n');
        if (cut > 0) {
            paragraph("*" + cut + " " + cutNotice + "*");
        }
    }

    /** The lines of a table whose cells are users' text. */
    public static List<String> table(List<String> header, List<List<String>> rows) {
        return Stream.concat(
                        Stream.of(row(header) + "|---".repeat(header.size()) + "|\n"),
                        rows.stream().map(MarkdownPage::row))
                .toList();
    }

    private static String row(List<String> cells) {
        return cells.stream()
                .map(cell -> InertText.markdown(shortened(cell)))
                .collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    /** {@code subject} and {@code details} are users' text; {@code markdown} is ours. */
    public static String item(String subject, String markdown, Stream<String> details) {
        return "- **" + InertText.markdown(subject) + "**" + markdown + "\n"
                + details.map(detail -> "  " + bullet(detail)).collect(Collectors.joining());
    }

    public static String bullet(String text) {
        return "- " + InertText.markdown(text).replaceFirst("^[#+-]", "\\\\$0") + "\n";
    }

    public static String shortened(String line) {
        return Words.shortened(line, LONGEST_LINE);
    }

    @Override
    public String toString() {
        return text.toString().strip() + "\n";
    }
}
