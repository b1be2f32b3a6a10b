package org.sweepscope.model.yaml;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A single value.
 *
 * @param value a String, Long, BigInteger, Double, Boolean or {@link Timestamp}; or null
 * @param content the characters after unquoting, whatever type they resolve to
 */
public record YamlScalar(
        @Nullable Object value,
        String content,
        Span span,
        @Nullable Span alias) implements YamlNode {
    /** An unquoted date, which PyYAML does not read as a string. */
    public record Timestamp(String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    @Override
    public @Nullable Object plain() {
        return value;
    }

    @Override
    public boolean isSet() {
        return value != null;
    }

    @Override
    public String text() {
        return value == null ? "" : content;
    }

    @Override
    public OptionalInt asInt() {
        if (value instanceof Long whole) {
            return whole == whole.intValue() ? OptionalInt.of(whole.intValue()) : OptionalInt.empty();
        }
        try {
            return asDecimal()
                    .map(number -> OptionalInt.of(number.intValueExact()))
                    .orElse(OptionalInt.empty());
        } catch (ArithmeticException fractionOrTooLarge) {
            return OptionalInt.empty();
        }
    }

    @Override
    public Optional<BigDecimal> asDecimal() {
        if (value instanceof Long whole) {
            return Optional.of(BigDecimal.valueOf(whole));
        }
        if (value instanceof Double real) {
            return Double.isFinite(real) ? Optional.of(BigDecimal.valueOf(real)) : Optional.empty();
        }
        String digits = value instanceof Number || value instanceof String
                ? value.toString().strip()
                : "";
        return ScalarTypes.DECIMAL.matcher(digits).matches() ? Optional.of(new BigDecimal(digits)) : Optional.empty();
    }

    @Override
    public Optional<Boolean> asBoolean() {
        if (value instanceof Boolean flag) {
            return Optional.of(flag);
        }
        return switch (String.valueOf(value).toLowerCase(Locale.ROOT)) {
            case "true", "1" -> Optional.of(true);
            case "false", "0" -> Optional.of(false);
            default -> Optional.empty();
        };
    }
}
