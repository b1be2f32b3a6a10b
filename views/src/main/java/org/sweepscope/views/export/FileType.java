package org.sweepscope.views.export;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jfree.chart.ChartUtils;
import org.sweepscope.model.core.AtomicFiles;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.export.Csv;
import org.sweepscope.model.export.Parquet;

/** What a chart can be written as. */
public enum FileType {
    PNG("PNG image", printout -> ChartUtils.encodeAsPNG(printout.image())),
    SVG("SVG drawing", printout -> Svg.text(printout, "").getBytes(StandardCharsets.UTF_8)),
    PDF("PDF drawing", Pdf::bytes),
    CSV("CSV table", printout -> Csv.bytes(printout.table())),
    PARQUET("Parquet table", printout -> Parquet.bytes(printout.table())),
    YAML("saved view", printout -> ViewFile.bytes(SavedFigures.pin(printout))),
    ZIP("shared view", printout -> SharedFigure.of(printout).bytes());

    private interface Encoder {
        byte[] encode(Printout printout) throws IOException;
    }

    private final String title;

    // Each is a function without state.
    @SuppressWarnings("ImmutableEnumChecker")
    private final Encoder encoder;

    FileType(String title, Encoder encoder) {
        this.title = title;
        this.encoder = encoder;
    }

    /** By the file's extension, in any case. */
    public static Optional<FileType> of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT).replaceAll("\\.yml$", ".yaml");
        return Stream.of(values())
                .filter(type -> name.endsWith(type.extension()))
                .findFirst();
    }

    /** With its dot. */
    public String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    public boolean isPicture() {
        return this == PNG || this == SVG || this == PDF;
    }

    public String title() {
        return title;
    }

    /** Writes Explore's chart as it is. */
    public void write(Sheet sheet, Path file) {
        write(sheet.printout(), file);
    }

    /** Writes the whole file or leaves it as it was. */
    public void write(Printout printout, Path file) {
        try {
            AtomicFiles.write(file, encoder.encode(printout));
        } catch (IOException e) {
            throw SweepscopeException.cannot("write", file, e);
        }
    }
}
