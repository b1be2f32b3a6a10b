package org.sweepscope.model.export;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.points.CsvLine;

/** Writes cells that a spreadsheet shows and never runs. */
public final class Csv {

    private Csv() {}

    /** UTF-8, with a byte order mark only where Excel would misread the text without one. */
    public static byte[] bytes(Table table) {
        String text = text(table, ",");
        return (text.chars().allMatch(c -> c < 128) ? text : "\uFEFF" + text).getBytes(StandardCharsets.UTF_8);
    }

    /** {@code separator} is one character. */
    public static String text(Table table, String separator) {
        return Stream.<List<?>>concat(
                        Stream.of(
                                table.columns().stream().map(Table.Column::name).toList()),
                        table.rows().stream())
                .map(row -> CsvLine.of(row, separator.charAt(0)))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    /** Text that could start a formula gets an apostrophe. So does text that has one, which makes this reversible. */
    public static String cell(@Nullable Object value) {
        return CsvLine.of(Collections.singletonList(value), ',');
    }
}
