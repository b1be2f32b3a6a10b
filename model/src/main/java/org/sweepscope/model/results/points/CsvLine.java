package org.sweepscope.model.results.points;

import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes cells that a spreadsheet shows and never runs. All CSV and all copied tables go through here. */
public final class CsvLine {
    /**
     * Spreadsheets pass over leading space, and East Asian ones take the full-width signs too. Text that starts with an
     * apostrophe gets another, which makes the guard reversible.
     */
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n']|[\\s\\p{Z}]*[-=+@＝＋－＠]");

    /** A spreadsheet may split at any of these, whatever our separator is, and a formula could start after one. */
    private static final Pattern SPLITS = Pattern.compile("[,;\\t\\r\\n]");

    private CsvLine() {}

    /** With no line end. Null is an empty cell, and numbers have no exponent. */
    public static String of(List<? extends @Nullable Object> values, char separator) {
        StringWriter line = new StringWriter();
        try (CsvGenerator csv = new CsvFactory().createGenerator(line)) {
            csv.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator).withLineSeparator(""));
            csv.enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING).writeStartArray();
            for (Object value : values) {
                String text = text(value);
                csv.configure(
                                CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS,
                                SPLITS.matcher(text).find())
                        .writeString(text);
            }
            csv.writeEndArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return line.toString();
    }

    private static String text(@Nullable Object value) {
        if (value instanceof Double number && Double.isFinite(number)) {
            return text(BigDecimal.valueOf(number).stripTrailingZeros());
        }
        if (value instanceof BigDecimal number) {
            return number.toPlainString();
        }
        return value instanceof String text && FORMULA.matcher(text).lookingAt()
                ? "'" + text
                : Objects.toString(value, "");
    }

    /** A cell's text as it was before it was guarded. */
    public static String unguarded(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell.substring(1)).lookingAt() ? cell.substring(1) : cell;
    }
}
