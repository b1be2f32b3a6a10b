package org.sweepscope.views.export;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jfree.chart.text.TextUtils;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.io.VersionedFile;
import org.sweepscope.model.export.Table;
import org.sweepscope.views.chart.AxisRange;
import org.sweepscope.views.chart.Caption;
import org.sweepscope.views.chart.ChartExport;
import org.sweepscope.views.chart.Drawing;
import org.sweepscope.views.chart.FrontsDrawing;
import org.sweepscope.views.chart.Styling;
import org.sweepscope.views.chart.Viewport;

/**
 * A chart of any kind on its page, as {@link FileType} writes it.
 *
 * @param saved what draws it again
 */
@Internal
public record Printout(Drawing drawing, SavedFigure saved, LocalDate today) {
    /** Journals ask for no less, in points. */
    private static final double LEGIBLE = 6;

    static {
        // JFreeChart would turn the rotated title of the Y axis into shapes, which cannot be searched or edited.
        TextUtils.setUseDrawRotatedStringWorkaround(false);
    }

    public Page page() {
        return saved.view().page();
    }

    public Styling styling() {
        return saved.styling();
    }

    /** Without its styling. */
    public Exhibit exhibit() {
        return new Exhibit(drawing, saved.view(), saved.kind());
    }

    Caption caption() {
        return ownCaption().styled(styling());
    }

    /** Before the user's words replace the drawing's. */
    Caption ownCaption() {
        return Caption.own(drawing.fitting(page().width()), zoomed(), today);
    }

    /** The styling, with the zoom for each axis that it gives no range. Fronts keep their zoom themselves. */
    Styling zoomed() {
        Styling styling = styling();
        Viewport zoom = saved.view().zoom();
        if (zoom == null || drawing instanceof FrontsDrawing) {
            return styling;
        }
        return styling.withRanges(
                styling.x().equals(AxisRange.AUTO) ? new AxisRange(zoom.left(), zoom.right()) : styling.x(),
                styling.y().equals(AxisRange.AUTO) ? new AxisRange(zoom.bottom(), zoom.top()) : styling.y());
    }

    /** A warning where the page is so small that the text is hard to read in print. */
    public Optional<String> legibility() {
        return legibility(textPoints(export()));
    }

    static Optional<String> legibility(double points) {
        return points >= LEGIBLE
                ? Optional.empty()
                : Optional.of(String.format(
                        Locale.ROOT,
                        "At this size the smallest text prints at %.1f pt. For %.0f pt, make the page larger, show fewer"
                                + " series, or shorten the subtitle and the footer.",
                        Math.floor(points * 10) / 10,
                        LEGIBLE));
    }

    /**
     * The drawing's numbers. Unless they are points that an import reads back, this adds the data's credit, the mark of
     * synthetic data, and a column that tells the file from the user's own.
     */
    Table table() {
        Table own = drawing.table();
        List<String> names = own.columns().stream().map(Table.Column::name).toList();
        if (names.contains(VersionedFile.EXPORTED_TABLE.key())) {
            return own;
        }
        Map<Table.Column, Object> added = new LinkedHashMap<>();
        added.put(new Table.Column("synthetic", Table.Type.BOOLEAN), drawing.synthetic());
        added.put(new Table.Column("credit", Table.Type.VARCHAR), caption().credit());
        added.put(
                new Table.Column(VersionedFile.FIGURE_TABLE.key(), Table.Type.INTEGER),
                VersionedFile.FIGURE_TABLE.format());
        added.keySet().removeIf(column -> names.contains(column.name()));
        return new Table(
                Stream.concat(own.columns().stream(), added.keySet().stream()).toList(),
                own.rows().stream()
                        .map(row -> Stream.<@Nullable Object>concat(row.stream(), added.values().stream())
                                .toList())
                        .toList());
    }

    void draw(Graphics2D g) {
        export().draw(g, page().width(), page().height());
    }

    BufferedImage image() {
        BufferedImage image = page().blankImage();
        paint(image);
        return image;
    }

    /** Fills the image, and gives the printed size of the smallest text in points. */
    double paint(BufferedImage image) {
        Page page = page();
        ChartExport export = export();
        Graphics2D g = image.createGraphics();
        try {
            g.scale((double) image.getWidth() / page.width(), (double) image.getHeight() / page.height());
            export.draw(g, page.width(), page.height());
        } finally {
            g.dispose();
        }
        return textPoints(export);
    }

    private ChartExport export() {
        return new ChartExport(drawing.fitting(page().width()), zoomed(), page().palette(), today);
    }

    private double textPoints(ChartExport export) {
        return ChartExport.SMALL_TEXT * Page.POINTS_PER_UNIT * export.shrink(page().width(), page().height());
    }
}
