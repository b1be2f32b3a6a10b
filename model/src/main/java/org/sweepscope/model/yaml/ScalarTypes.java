package org.sweepscope.model.yaml;

import java.math.BigInteger;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.yaml.YamlScalar.Timestamp;

/**
 * The type of an unquoted scalar by the YAML 1.1 rules that PyYAML applies. They differ from every Java reader's:
 * {@code 1e5} is a string, {@code 4:00:00} is 14400, {@code on} is true and {@code y} is not.
 */
final class ScalarTypes {
    static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d{1,40}\\.?\\d{0,40}|\\.\\d{1,40})([eE][-+]?\\d{1,3})?");

    private static final String BASE_60 = "(?::[0-5]?\\d){1,20}";
    private static final Pattern INTEGER = Pattern.compile(
            "[-+]?(?:0b_*[01][01_]*|0x_*\\p{XDigit}[\\p{XDigit}_]*|0[0-7_]*|[1-9][\\d_]*(?:" + BASE_60 + ")?)");
    private static final Pattern FLOAT = Pattern.compile(
            "(?:[-+]?\\d[\\d_]*\\.|\\.\\d)[\\d_]*(?:[eE][-+]\\d+)?|[-+]?\\d[\\d_]*" + BASE_60 + "\\.[\\d_]*");
    private static final Pattern TIMESTAMP =
            Pattern.compile("\\d{4}-\\d\\d-\\d\\d|\\d{4}-\\d\\d?-\\d\\d?(?:[Tt]|[ \\t]+)"
                    + "\\d\\d?:\\d\\d:\\d\\d(?:\\.\\d*)?(?:[ \\t]*(?:Z|[-+]\\d\\d?(?::\\d\\d)?))?");
    private static final int LONGEST_NUMBER = 400;

    private ScalarTypes() {}

    static @Nullable Object resolve(String text) {
        return switch (text) {
            case "", "~", "null", "Null", "NULL" -> null;
            case "true", "True", "TRUE", "yes", "Yes", "YES", "on", "On", "ON" -> true;
            case "false", "False", "FALSE", "no", "No", "NO", "off", "Off", "OFF" -> false;
            case ".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF" -> Double.POSITIVE_INFINITY;
            case "-.inf", "-.Inf", "-.INF" -> Double.NEGATIVE_INFINITY;
            case ".nan", ".NaN", ".NAN" -> Double.NaN;
            default ->
                text.length() > LONGEST_NUMBER || "0123456789+-.".indexOf(text.charAt(0)) < 0 ? text : numeric(text);
        };
    }

    /** Nearly every number in a config is a small whole one, which needs no pattern. */
    private static boolean isCount(String text) {
        if (text.length() > 18 || (text.charAt(0) == '0' && text.length() > 1)) {
            return false;
        }
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return true;
    }

    private static Object numeric(String text) {
        if (isCount(text)) {
            return Long.valueOf(text);
        }
        boolean negative = text.startsWith("-");
        String digits = (negative || text.startsWith("+") ? text.substring(1) : text).replace("_", "");
        if (INTEGER.matcher(text).matches()) {
            BigInteger value = negative ? integer(digits).negate() : integer(digits);
            return value.bitLength() < Long.SIZE ? Long.valueOf(value.longValue()) : value;
        }
        if (FLOAT.matcher(text).matches()) {
            double value = 0;
            for (String part : digits.split(":", -1)) {
                value = value * 60 + Double.parseDouble(part);
            }
            return negative ? -value : value;
        }
        return TIMESTAMP.matcher(text).matches() ? new Timestamp(text) : text;
    }

    private static BigInteger integer(String digits) {
        if (digits.startsWith("0b") || digits.startsWith("0x")) {
            return new BigInteger(digits.substring(2), digits.charAt(1) == 'b' ? 2 : 16);
        }
        if (digits.startsWith("0")) {
            return new BigInteger(digits, 8);
        }
        BigInteger value = BigInteger.ZERO;
        for (String part : digits.split(":", -1)) {
            value = value.multiply(BigInteger.valueOf(60)).add(new BigInteger(part));
        }
        return value;
    }
}
