package org.sweepscope.model.results.files;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Names;
import org.sweepscope.model.results.shapes.Companions;
import org.sweepscope.model.results.tables.ColumnMeaning;
import org.sweepscope.model.results.tables.HeaderWords;

/** CSV, also as spreadsheets save it. Each line becomes a row of texts under the names in the header. */
final class CsvFormat implements FileFormat {
    private static final CsvMapper MAPPER =
            CsvMapper.builder().enable(CsvParser.Feature.WRAP_AS_ARRAY).build();
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int MAX_RATED_CELLS = 60;
    private static final int HEAD_CHARS = 1 << 18;
    private static final int HEAD_LINES = 100;
    private static final int MAX_LINE_CHARS = 1 << 20;
    private static final Pattern TOTALS = Pattern.compile("(?i)(?:(?:grand |sub)?totals?|sum|average|mean):?");

    /** {@code cells} is the header as it is written, and {@code names} as the readers know it. */
    private record Header(char separator, List<String> cells, List<String> names) {
        /** Files that were joined each bring their header, and its columns may differ or stand in another order. */
        Optional<Header> followedBy(List<String> line) {
            if (line.stream().anyMatch(cell -> !cell.isEmpty() && Character.isDigit(cell.charAt(0)))) {
                return Optional.empty();
            }
            // Each of the files may have begun with a byte order mark.
            List<String> next =
                    line.stream().map(cell -> cell.replace("\uFEFF", "")).toList();
            long shared = next.stream()
                    .filter(cell -> !cell.isEmpty() && cells.contains(cell))
                    .count();
            return known(separator, next)
                    .or(() -> 2 * shared > cells.size()
                            ? Optional.of(new Header(separator, next, distinct(next)))
                            : Optional.empty());
        }
    }

    @Override
    public List<String> extensions() {
        return List.of(".csv", ".tsv");
    }

    @Override
    public void read(InputStream in, Sink sink) throws IOException {
        BufferedReader text = new BufferedReader(TextInput.of(in));
        String head = head(text);
        if (head.isBlank()) {
            return;
        }
        Optional<JsonRow> summary = AiperfCsv.summary(head);
        if (summary.isPresent()) {
            sink.row(summary.get(), summary.get().json().toString());
            return;
        }
        Optional<Header> known = SEPARATORS.stream()
                .flatMap(separator ->
                        firstLines(head, separator).stream().flatMap(cells -> known(separator, cells).stream()))
                .findFirst();
        Header header = known.isPresent() ? known.get() : likeliest(head);
        if (known.isEmpty()) {
            sink.unknownHeader();
        }
        CsvNumbers numbers = new CsvNumbers(header.separator());
        LineLimit limited = new LineLimit(text);
        try (MappingIterator<String[]> lines = lines(limited, header.separator())) {
            boolean started = false;
            while (sink.wantsRows() && lines.hasNextValue()) {
                List<String> cells = cells(lines.nextValue());
                limited.chars = 0;
                Optional<Header> next = started ? header.followedBy(cells) : Optional.empty();
                if (cells.equals(header.cells())) {
                    started = true;
                } else if (next.isPresent()) {
                    header = next.get();
                } else if (started
                        && !cells.stream().allMatch(String::isEmpty)
                        && !cells.get(0).startsWith("#")) {
                    deliver(header.names(), numbers.plain(cells), sink);
                }
            }
        } catch (JsonProcessingException e) {
            String place =
                    e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
            throw new IOException("invalid CSV" + place + ": " + e.getOriginalMessage(), e);
        }
    }

    static MappingIterator<String[]> lines(Reader text, char separator) throws IOException {
        return MAPPER.readerFor(String[].class)
                .with(CsvSchema.emptySchema().withColumnSeparator(separator).withComments())
                .readValues(text);
    }

    /** For this class to read back. What a person opens is written by {@code CsvLine}, which guards formulas. */
    static String text(List<List<String>> lines) throws IOException {
        return MAPPER.writer().with(CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS).writeValueAsString(lines);
    }

    private static List<String> cells(String[] line) {
        return Stream.of(line).map(String::strip).toList();
    }

    private static String head(BufferedReader text) throws IOException {
        text.mark(HEAD_CHARS + 1);
        CharBuffer head = CharBuffer.allocate(HEAD_CHARS);
        int read = 0;
        while (read >= 0 && head.hasRemaining()) {
            read = text.read(head);
        }
        text.reset();
        return head.flip().toString();
    }

    /** The header is among them. Those above it are titles and notes. */
    private static List<List<String>> firstLines(String head, char separator) {
        List<List<String>> first = new ArrayList<>();
        try (MappingIterator<String[]> lines = lines(new StringReader(head), separator)) {
            while (first.size() < HEAD_LINES && lines.hasNextValue()) {
                first.add(cells(lines.nextValue()));
            }
        } catch (IOException wrongSeparator) {
            // Quoted cells are valid only between the right separators.
        }
        return first;
    }

    /** Where no reader knows a line, the header is the first with most names of metrics and labels, or else with most words. */
    private static Header likeliest(String head) throws IOException {
        Optional<String> companion = Companions.ofTable(head);
        if (companion.isPresent()) {
            throw new IOException(companion.get());
        }
        Header best = null;
        long most = 0;
        for (char separator : SEPARATORS) {
            for (List<String> cells : firstLines(head, separator)) {
                List<String> words = cells.stream()
                        .filter(cell -> !cell.matches("[-+\\d.,:%eE\\s]*"))
                        .limit(MAX_RATED_CELLS)
                        .toList();
                long rating = words.size() < 2
                        ? 0
                        : words.size()
                                + MAX_RATED_CELLS
                                        * words.stream()
                                                .filter(cell -> !HeaderWords.meaning(cell)
                                                        .equals(ColumnMeaning.IGNORED))
                                                .count();
                if (rating > most) {
                    most = rating;
                    best = new Header(separator, cells, distinct(cells));
                }
            }
        }
        if (best == null) {
            throw new IOException("no performance points: it has no header that names two or more columns");
        }
        return best;
    }

    /** Blank and repeated headers are told apart by their place. */
    private static List<String> distinct(List<String> cells) {
        int width = cells.size();
        while (cells.get(width - 1).isEmpty()) {
            width--;
        }
        Set<String> names = new LinkedHashSet<>();
        for (int i = 0; i < width; i++) {
            String name = cells.get(i).replaceAll("\\s+", " ");
            if (name.isEmpty() || !names.add(name)) {
                names.add((name + " (column " + (i + 1) + ")").strip());
            }
        }
        return List.copyOf(names);
    }

    private static Optional<Header> known(char separator, List<String> cells) {
        return Stream.of(cells, cells.stream().map(Names::lower).toList())
                .filter(names -> FileFormats.isKnown(row(names, names)))
                .findFirst()
                .map(names -> new Header(separator, cells, names));
    }

    private static void deliver(List<String> names, List<String> cells, Sink sink) {
        if (cells.size() < names.size() || !cells.stream().skip(names.size()).allMatch(String::isEmpty)) {
            sink.broken("it has " + Words.count(cells.size(), "cell") + ", and the header has " + names.size());
        } else if (TOTALS.matcher(cells.get(0)).matches()) {
            sink.broken("a row of totals, not a measurement");
        } else {
            JsonRow row = row(names, cells);
            sink.row(row, row.json().toString());
        }
    }

    private static JsonRow row(List<String> names, List<String> cells) {
        ObjectNode row = JsonNodeFactory.instance.objectNode();
        for (int i = 0; i < names.size(); i++) {
            row.put(names.get(i), cells.get(i));
        }
        return new JsonRow(row);
    }

    /** Else one open quote would make the rest of the file a cell. */
    private static final class LineLimit extends FilterReader {
        private long chars;

        LineLimit(Reader in) {
            super(in);
        }

        @Override
        public int read(char[] target, int offset, int wanted) throws IOException {
            if (chars > MAX_LINE_CHARS) {
                throw new IOException("one CSV line is longer than the limit of 1 MB; is a quote not closed?");
            }
            int count = super.read(target, offset, wanted);
            chars += Math.max(0, count);
            return count;
        }
    }
}
