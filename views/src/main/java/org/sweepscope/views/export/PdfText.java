package org.sweepscope.views.export;

import de.rototor.pdfbox.graphics2d.IPdfBoxGraphics2DFontTextDrawer;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Shape;
import java.awt.font.TextLayout;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.text.AttributedCharacterIterator;
import java.util.HexFormat;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;

/**
 * Draws text as outlines, under invisible text that can be searched and copied. PDFBox cannot embed the chart's own
 * typeface, nor find the file behind the system's fallback for Chinese.
 */
final class PdfText implements IPdfBoxGraphics2DFontTextDrawer {
    private static final String CARRIER = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

    private final PDType0Font carrier;
    private final CmapLookup glyphs;

    PdfText(PDDocument document) throws IOException {
        try (InputStream in = Objects.requireNonNull(PDDocument.class.getResourceAsStream(CARRIER), CARRIER)) {
            carrier = PDType0Font.load(document, in);
        }
        glyphs = carrier.getCmapLookup();
    }

    @Override
    public boolean canDrawText(AttributedCharacterIterator text, IFontTextDrawerEnv env) {
        return true;
    }

    @Override
    public FontMetrics getFontMetrics(Font font, IFontTextDrawerEnv env) {
        return env.getCalculationGraphics().getFontMetrics(font);
    }

    @Override
    public void drawText(AttributedCharacterIterator characters, IFontTextDrawerEnv env) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int i = characters.getBeginIndex(); i < characters.getEndIndex(); i++) {
            text.append(characters.setIndex(i));
        }
        if (text.toString().isBlank()) {
            return;
        }
        TextLayout layout = new TextLayout(text.toString(), env.getFont(), env.getFontRenderContext());
        Shape outline = layout.getOutline(null);
        env.applyPaint(env.getPaint(), outline);
        fill(outline, env.getContentStream());
        overlay(text.toString(), env.getFont().getSize2D(), layout.getAdvance(), env.getContentStream());
    }

    // Poppler reads ActualText only from an inline dictionary, which PDFBox writes in no other way.
    @SuppressWarnings("deprecation")
    private void overlay(String text, float size, float width, PDPageContentStream out) throws IOException {
        String shown = text.codePoints()
                .mapToObj(c -> glyphs.getGlyphId(c) == 0 || Character.isISOControl(c) ? "?" : Character.toString(c))
                .collect(Collectors.joining());
        boolean replaced = !shown.equals(text);
        if (replaced) {
            String hex = HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_16));
            out.appendRawCommands("/Span <</ActualText <" + hex + ">>> BDC\n");
        }
        out.beginText();
        out.setRenderingMode(RenderingMode.NEITHER);
        out.setFont(carrier, size);
        float natural = Math.max(1, carrier.getStringWidth(shown) * size / 1000);
        out.setTextMatrix(Matrix.getScaleInstance(width / natural, -1));
        out.showText(shown);
        out.endText();
        if (replaced) {
            out.endMarkedContent();
        }
    }

    private static void fill(Shape outline, PDPageContentStream out) throws IOException {
        float[] p = new float[6];
        Point2D.Float last = new Point2D.Float();
        for (PathIterator path = outline.getPathIterator(null); !path.isDone(); path.next()) {
            switch (path.currentSegment(p)) {
                case PathIterator.SEG_MOVETO -> {
                    out.moveTo(p[0], p[1]);
                    last.setLocation(p[0], p[1]);
                }
                case PathIterator.SEG_LINETO -> {
                    out.lineTo(p[0], p[1]);
                    last.setLocation(p[0], p[1]);
                }
                case PathIterator.SEG_QUADTO -> {
                    // PDF has cubic curves only.
                    out.curveTo(
                            (last.x + 2 * p[0]) / 3,
                            (last.y + 2 * p[1]) / 3,
                            (p[2] + 2 * p[0]) / 3,
                            (p[3] + 2 * p[1]) / 3,
                            p[2],
                            p[3]);
                    last.setLocation(p[2], p[3]);
                }
                case PathIterator.SEG_CUBICTO -> {
                    out.curveTo(p[0], p[1], p[2], p[3], p[4], p[5]);
                    last.setLocation(p[4], p[5]);
                }
                default -> out.closePath();
            }
        }
        out.fill();
    }
}
