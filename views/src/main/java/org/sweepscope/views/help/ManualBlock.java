package org.sweepscope.views.help;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A heading, paragraph, list item, listing or table: as much of Markdown as the manual uses. */
sealed interface ManualBlock {
    Pattern ITEM = Pattern.compile("( *)([-*]|\\d+\\.) (.*)");

    record Heading(int level, String text) implements ManualBlock {
        /** As GitHub names it in links. */
        String anchor() {
            return text.toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N} _-]", "")
                    .replace(' ', '-');
        }
    }

    /** {@code marker} is empty unless this is an item of a list. */
    record Paragraph(int indent, String marker, String text) implements ManualBlock {}

    record Verbatim(String text) implements ManualBlock {}

    /** The first row is the header. */
    record Grid(List<List<String>> rows) implements ManualBlock {}

    static List<ManualBlock> parse(String markdown) {
        List<String> rest = markdown.replaceAll("(?ms)^<!--.*?-->", "").lines().toList();
        List<ManualBlock> blocks = new ArrayList<>();
        while (!rest.isEmpty()) {
            rest = rest.subList(Math.min(rest.size(), readOne(rest, blocks)), rest.size());
        }
        return blocks;
    }

    /** Gives the number of lines that it took. */
    private static int readOne(List<String> lines, List<ManualBlock> blocks) {
        String first = lines.get(0);
        if (first.isBlank()) {
            return 1;
        } else if (first.matches("#+ .*")) {
            blocks.add(new Heading(first.indexOf(' '), first.replaceFirst("#+ ", "")));
            return 1;
        } else if (isFence(first)) {
            List<String> code = run(lines, line -> !isFence(line));
            blocks.add(verbatim(code.subList(1, code.size())));
            return code.size() + 1;
        } else if (first.startsWith("    ")) {
            List<String> code = run(lines, line -> line.isBlank() || line.startsWith("    "));
            blocks.add(verbatim(code));
            return code.size();
        } else if (isRow(first)) {
            List<String> rows = run(lines, ManualBlock::isRow);
            blocks.add(new Grid(rows.stream()
                    .filter(row -> !row.matches("[|: ]*-[-|: ]*"))
                    .map(ManualBlock::cells)
                    .toList()));
            return rows.size();
        }
        List<String> prose = run(
                lines,
                line -> !(line.isBlank()
                        || line.matches("#+ .*")
                        || isFence(line)
                        || isRow(line)
                        || ITEM.matcher(line).matches()));
        String text = String.join(" ", prose);
        Matcher item = ITEM.matcher(text);
        blocks.add(
                item.matches()
                        ? new Paragraph(
                                item.group(1).length(), item.group(2).replaceAll("[-*]", "•"), tidy(item.group(3)))
                        : new Paragraph(0, "", tidy(text)));
        return prose.size();
    }

    /** The first line, and those after it for as long as they continue it. */
    private static List<String> run(List<String> lines, Predicate<String> continues) {
        return lines.subList(
                0, 1 + (int) lines.stream().skip(1).takeWhile(continues).count());
    }

    private static boolean isFence(String line) {
        return line.strip().startsWith("```");
    }

    private static boolean isRow(String line) {
        return line.strip().startsWith("|");
    }

    private static Verbatim verbatim(List<String> lines) {
        return new Verbatim(String.join("\n", lines).stripTrailing().stripIndent());
    }

    private static List<String> cells(String row) {
        return Stream.of(row.strip().replaceAll("^\\||\\|$", "").split("(?<!\\\\)\\|", -1))
                .map(cell -> cell.strip().replace("\\|", "|"))
                .toList();
    }

    private static String tidy(String text) {
        return text.strip().replaceAll(" +", " ");
    }
}
