package org.sweepscope.model.results.files;

import java.util.List;
import java.util.regex.Pattern;

/** Rewrites the numbers of a CSV line, as a spreadsheet in any locale saves them, with a decimal point and no grouping. */
final class CsvNumbers {
    /** No number is longer, and the patterns recurse. */
    private static final int MAX_CHARS = 64;

    private enum Notation {
        POINT("\\.", ","),
        COMMA(",", "\\.");

        private final Pattern number;
        private final Pattern grouping;

        Notation(String decimal, String group) {
            grouping = Pattern.compile("[" + group + " '’\u00A0\u202F]");
            number = Pattern.compile(
                    "-?(?:\\d+|[1-9]\\d{0,2}(?:" + grouping + "\\d{3})+)(?:" + decimal + "\\d+)?(?:[eE][-+]?\\d+)?");
        }

        boolean fits(String cell) {
            return cell.length() <= MAX_CHARS && number.matcher(cell).matches();
        }

        String plain(String cell) {
            return grouping.matcher(cell).replaceAll("").replace(',', '.');
        }
    }

    /** Above 0 while more cells of the file can only have a decimal comma than can only have a decimal point. */
    private long commaLead;

    private final boolean semicolons;

    CsvNumbers(char separator) {
        semicolons = separator == ';';
    }

    List<String> plain(List<String> cells) {
        for (String cell : cells) {
            commaLead += Boolean.compare(Notation.COMMA.fits(cell), Notation.POINT.fits(cell));
        }
        return cells.stream().map(this::plain).toList();
    }

    private String plain(String cell) {
        boolean point = Notation.POINT.fits(cell);
        boolean comma = Notation.COMMA.fits(cell);
        if (!point && !comma) {
            return cell;
        }
        if (point != comma) {
            return (point ? Notation.POINT : Notation.COMMA).plain(cell);
        }
        // 1,234 and 1.234 go by the other cells. Where none tells, only a semicolon between the columns settles the
        // first.
        if (commaLead == 0 && cell.contains(",")) {
            return semicolons ? Notation.COMMA.plain(cell) : cell;
        }
        return (commaLead > 0 ? Notation.COMMA : Notation.POINT).plain(cell);
    }
}
