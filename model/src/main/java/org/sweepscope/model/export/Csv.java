package org.sweepscope.model.export;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes cells that a spreadsheet shows and never runs. */
public final class Csv {
    /** Spreadsheets pass over leading space, and East Asian ones take the full-width signs too. */
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n']|[\\s\\p{Z}]*[-=+@＝＋－＠]");

    /** A spreadsheet in another locale splits at semicolons or tabs, and a formula could start after one. */
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[,;\\t\"\\r\\n]");

    private Csv() {}

    /** UTF-8, with a byte order mark only where Excel would misread the text without one. */
    public static byte[] bytes(Table table) {
        String text = text(table, ",");
        return (text.chars().allMatch(c -> c < 128) ? text : "\uFEFF" + text).getBytes(StandardCharsets.UTF_8);
    }

    public static String text(Table table, String separator) {
        StringBuilder text = new StringBuilder();
        text.append(table.columns().stream().map(column -> cell(column.name())).collect(Collectors.joining(separator)))
                .append('\n');
        for (List<@Nullable Object> row : table.rows()) {
            text.append(row.stream().map(Csv::cell).collect(Collectors.joining(separator)))
                    .append('\n');
        }
        return text.toString();
    }

    /** Text that could start a formula gets an apostrophe. So does text that has one, which makes this reversible. */
    public static String cell(@Nullable Object value) {
        if (value instanceof Double number && Double.isFinite(number)) {
            return cell(BigDecimal.valueOf(number).stripTrailingZeros());
        }
        if (value instanceof BigDecimal number) {
            return number.toPlainString();
        }
        String text = Objects.toString(value, "");
        if (value instanceof String && FORMULA.matcher(text).lookingAt()) {
            text = "'" + text;
        }
        return NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
