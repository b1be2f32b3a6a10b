package org.sweepscope.model.results.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Names;

/** A workbook. Each visible sheet is read as the CSV file that it would be saved as, but with every digit. */
final class XlsxFormat implements FileFormat {
    private static final int MAX_BYTES = 64 << 20;
    private static final String TOO_LARGE =
            "the workbook unpacks to more than the limit of 64 MB; save its sheets as CSV";
    private static final Set<Integer> DATE_FORMATS = Set.of(14, 15, 16, 17, 22);

    @Override
    public List<String> extensions() {
        return List.of(".xlsx");
    }

    @Override
    public void read(InputStream in, Sink sink) throws IOException {
        Map<String, String> sheets = sheets(in.readNBytes(MAX_BYTES + 1), sink);
        for (Map.Entry<String, String> sheet : sheets.entrySet()) {
            sink.sheet(sheets.size() > 1 ? sheet.getKey() : "");
            try {
                new CsvFormat().read(new ByteArrayInputStream(sheet.getValue().getBytes(StandardCharsets.UTF_8)), sink);
            } catch (IOException e) {
                sink.noTable(SweepscopeException.reason(e));
            }
        }
    }

    private static Map<String, String> sheets(byte[] bytes, Sink sink) throws IOException {
        if (bytes.length > MAX_BYTES) {
            throw new IOException(TOO_LARGE);
        }
        Map<String, String> sheets = new LinkedHashMap<>();
        try {
            if (unpacksWithinLimit(bytes)) {
                try (ReadableWorkbook workbook =
                        new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(true, true))) {
                    for (Sheet sheet : workbook.getSheets().toList()) {
                        if (sheet.getVisibility() == SheetVisibility.VISIBLE) {
                            sheets.put(sheet.getName(), csv(sheet));
                        } else {
                            sink.noTable("the sheet '" + sheet.getName() + "' is hidden, so it is not read");
                        }
                    }
                }
                sheets.values().removeIf(String::isEmpty);
                return sheets;
            }
        } catch (IOException | RuntimeException e) {
            // The library reports a missing or broken part by whichever exception it runs into.
            throw new IOException(
                    "it is damaged, has a password or is no .xlsx workbook; save it again, or save the sheet as CSV",
                    e);
        }
        throw new IOException(TOO_LARGE);
    }

    private static boolean unpacksWithinLimit(byte[] bytes) throws IOException {
        long left = MAX_BYTES;
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                .get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                try (InputStream part = zip.getInputStream(entry)) {
                    left -= part.readNBytes((int) left + 1).length;
                }
                if (left < 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private static String csv(Sheet sheet) throws IOException {
        List<List<String>> lines;
        try (var rows = sheet.openStream()) {
            lines = rows.map(row ->
                            row.stream().limit(1000).map(XlsxFormat::text).toList())
                    .filter(cells -> !cells.stream().allMatch(String::isBlank))
                    .toList();
        }
        int width = lines.stream().mapToInt(List::size).max().orElse(0);
        long margin = lines.stream()
                .mapToLong(cells -> cells.stream().takeWhile(String::isBlank).count())
                .min()
                .orElse(0);
        return CsvFormat.text(lines.stream()
                .map(cells -> Stream.concat(cells.stream(), Stream.generate(() -> ""))
                        .limit(width)
                        .skip(margin)
                        .toList())
                .toList());
    }

    private static String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        if (cell.getValue() instanceof BigDecimal number) {
            if (cell.getType() == CellType.NUMBER && isDate(cell)) {
                return cell.asDate().toLocalDate().toString();
            }
            // The added 0 keeps 1.234 from passing for a thousand among texts with decimal commas.
            return Double.toString(number.doubleValue())
                    .replaceFirst("\\.0$", "")
                    .replaceFirst("\\.\\d{3}$", "$00");
        }
        // A program that writes formulas leaves their values to the next spreadsheet that opens the file.
        return cell.getText().isEmpty() && cell.getFormula() != null && cell.getValue() == null
                ? "=" + cell.getFormula()
                : cell.getText();
    }

    private static boolean isDate(Cell cell) {
        return (cell.getDataFormatId() != null && DATE_FORMATS.contains(cell.getDataFormatId()))
                || Names.lower(String.valueOf(cell.getDataFormatString())).contains("yy");
    }
}
