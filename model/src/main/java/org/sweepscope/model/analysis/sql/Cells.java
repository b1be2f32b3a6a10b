package org.sweepscope.model.analysis.sql;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.sql.Array;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.duckdb.DuckDBStruct;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.points.CsvLine;
import org.sweepscope.model.results.points.PointField;

/** The values of a result, as plain data and as text. */
public final class Cells {

    private static final MathContext READABLE = new MathContext(6);

    private Cells() {}

    static @Nullable Object plain(@Nullable Object value) throws SQLException {
        if (value instanceof Double || value instanceof Float) {
            return Double.isFinite(((Number) value).doubleValue())
                    ? new BigDecimal(value.toString()).round(PointField.DIGITS).stripTrailingZeros()
                    : value.toString();
        }
        if (value instanceof Array array) {
            List<@Nullable Object> items = new ArrayList<>();
            for (Object item : (Object[]) array.getArray()) {
                items.add(plain(item));
            }
            return items;
        }
        if (value instanceof DuckDBStruct struct) {
            return plain(struct.getMap());
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> members = new LinkedHashMap<>();
            for (Map.Entry<?, ?> member : map.entrySet()) {
                members.put(String.valueOf(member.getKey()), plain(member.getValue()));
            }
            return members;
        }
        return value == null || value instanceof Number || value instanceof Boolean ? value : value.toString();
    }

    /** For reading: on one line, with fractions cut to six digits. */
    public static String shown(@Nullable Object value) {
        if (value instanceof BigDecimal number) {
            BigDecimal rounded = number.round(READABLE);
            return (rounded.scale() < 0 ? number.setScale(0, RoundingMode.HALF_UP) : rounded.stripTrailingZeros())
                    .toPlainString();
        }
        return value == null ? "NULL" : value.toString().replaceAll("\\s*\\p{Cc}\\s*", " ");
    }

    /** One line of CSV, or with a tab as the separator, of what spreadsheets paste. No text can become a formula. */
    public static String line(List<? extends @Nullable Object> values, char separator) {
        return CsvLine.of(values, separator);
    }
}
