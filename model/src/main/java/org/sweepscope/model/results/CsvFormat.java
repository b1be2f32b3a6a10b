package org.sweepscope.model.results;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.CharBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;

/** CSV, also as spreadsheets save it. Each line becomes a row of texts under the names in the header. */
final class CsvFormat implements FileFormat {
    private static final CsvMapper MAPPER =
            CsvMapper.builder().enable(CsvParser.Feature.WRAP_AS_ARRAY).build();
    private static final int HEAD_CHARS = 1 << 16;
    private static final int MIN_COLUMNS = 3;
    private static final Pattern DECIMAL_COMMA = Pattern.compile("-?\\d+,\\d+(?:[eE][-+]?\\d+)?");
    private static final Pattern MAYBE_THOUSANDS = Pattern.compile("-?[1-9]\\d{0,2},\\d{3}");
    private static final Pattern GROUPED_BY_DOTS = Pattern.compile("-?[1-9]\\d{0,2}(?:\\.\\d{3})+(?:,\\d+)?");
    private static final Pattern TOTALS = Pattern.compile("(?i)(?:(?:grand |sub)?totals?|sum|average|mean):?");
    private static final Pattern THOUSANDS = Pattern.compile("-?\\d{1,3}(?:,\\d{3})+\\.\\d+");

    @Override
    public List<String> extensions() {
        return List.of(".csv", ".tsv");
    }

    @Override
    public void read(InputStream in, Sink sink) throws IOException {
        BufferedReader text = new BufferedReader(JsonRows.decode(in));
        char separator = separator(text);
        try (MappingIterator<String[]> lines = MAPPER.readerFor(String[].class)
                .with(CsvSchema.emptySchema().withColumnSeparator(separator).withComments())
                .readValues(text)) {
            List<String> header = List.of();
            while (lines.hasNextValue()) {
                List<String> cells =
                        Stream.of(lines.nextValue()).map(String::strip).toList();
                long filled = cells.stream().filter(cell -> !cell.isEmpty()).count();
                if (filled == 0 || cells.get(0).startsWith("#") || cells.equals(header)) {
                    continue;
                }
                if (header.isEmpty()) {
                    // Anything narrower is a title.
                    header = filled >= MIN_COLUMNS ? cells : header;
                } else {
                    deliver(header, cells, separator, sink);
                }
            }
        } catch (JsonProcessingException e) {
            String place =
                    e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
            throw new IOException("invalid CSV" + place + ": " + e.getOriginalMessage(), e);
        }
    }

    private static void deliver(List<String> header, List<String> cells, char separator, Sink sink) {
        if (cells.size() < header.size() || !cells.stream().skip(header.size()).allMatch(String::isEmpty)) {
            sink.broken("it has " + Words.count(cells.size(), "cell") + ", and the header has " + header.size());
            return;
        }
        if (TOTALS.matcher(cells.get(0)).matches()) {
            sink.broken("a row of totals, not a measurement");
            return;
        }
        ObjectNode row = JsonNodeFactory.instance.objectNode();
        // Beside a decimal comma, the dot in 1.549 groups thousands.
        boolean dotsGroup = separator == ';'
                && cells.stream()
                        .anyMatch(cell ->
                                DECIMAL_COMMA.matcher(cell.replace(".", "")).matches());
        for (int i = 0; i < header.size(); i++) {
            String cell = cells.get(i);
            boolean grouped = dotsGroup && GROUPED_BY_DOTS.matcher(cell).matches();
            row.put(header.get(i), withDecimalPoint(grouped ? cell.replace(".", "") : cell, separator));
        }
        sink.row(new Row(row), row.toString());
    }

    /** Only a semicolon between the columns settles what 1,234 means. Elsewhere it stays text, and is no number. */
    private static String withDecimalPoint(String cell, char separator) {
        if (cell.indexOf(',') < 0) {
            return cell;
        }
        if (DECIMAL_COMMA.matcher(cell).matches()
                && (separator == ';' || !MAYBE_THOUSANDS.matcher(cell).matches())) {
            return cell.replace(',', '.');
        }
        return THOUSANDS.matcher(cell).matches() ? cell.replace(",", "") : cell;
    }

    /** The commonest separator of the first line that could be a header. */
    private static char separator(BufferedReader text) throws IOException {
        text.mark(HEAD_CHARS + 1);
        CharBuffer head = CharBuffer.allocate(HEAD_CHARS);
        int read = 0;
        while (read >= 0 && head.hasRemaining()) {
            read = text.read(head);
        }
        text.reset();
        for (String line : head.flip().toString().lines().toList()) {
            char best = Stream.of(',', ';', '\t', '|')
                    .max(Comparator.comparingLong(mark -> count(line, mark)))
                    .orElseThrow();
            if (!line.startsWith("#") && !line.startsWith("\"#") && count(line, best) >= MIN_COLUMNS - 1) {
                return best;
            }
        }
        return ',';
    }

    private static long count(String line, char mark) {
        return line.chars().filter(c -> c == mark).count();
    }
}
