package org.sweepscope.views.export;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.util.Matrix;

/** A chart as a one-page PDF with no margin. */
final class Pdf {
    private Pdf() {}

    static byte[] bytes(Printout printout) throws IOException {
        int width = printout.page().width();
        int height = printout.page().height();
        try (PDDocument document = new PDDocument()) {
            PdfBoxGraphics2D g = new PdfBoxGraphics2D(document, width, height);
            g.setFontTextDrawer(new PdfText(document));
            printout.draw(g);
            g.dispose();

            PDPage page = new PDPage(new PDRectangle(width * Page.POINTS_PER_UNIT, height * Page.POINTS_PER_UNIT));
            document.addPage(page);
            try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                content.transform(Matrix.getScaleInstance(Page.POINTS_PER_UNIT, Page.POINTS_PER_UNIT));
                content.drawForm(g.getXFormObject());
            }
            document.getDocumentInformation().setTitle(printout.caption().title());
            document.getDocumentInformation().setSubject(printout.caption().credit());
            document.getDocumentInformation().setCreator("Sweepscope");
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            // Object streams would raise the version to 1.6, and pdfTeX warns about figures above 1.5.
            document.save(bytes, CompressParameters.NO_COMPRESSION);
            return bytes.toByteArray();
        }
    }
}
