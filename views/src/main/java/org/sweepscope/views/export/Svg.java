package org.sweepscope.views.export;

import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.io.StringWriter;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.batik.svggen.SVGIDGenerator;
import org.sweepscope.views.chart.ChartFonts;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** A chart as one {@code svg} element, whose text stays text. */
final class Svg {
    /** The stand-ins for Inter are all as wide as Helvetica, which is narrower, so their text stays in its place. */
    private static final String FONTS = "Inter, 'Helvetica Neue', Helvetica, Arial, 'Liberation Sans', sans-serif";

    private static final String NAMESPACE = "http://www.w3.org/2000/svg";
    private static final Pattern NOT_XML = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    private Svg() {}

    /** {@code idPrefix} keeps the ids of several charts on one page apart. */
    static String text(Printout printout, String idPrefix) {
        try {
            Document document = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument();
            Element root = draw(printout, document, idPrefix);
            Element title = document.createElementNS(NAMESPACE, "title");
            title.setTextContent(printout.caption().title());
            root.insertBefore(title, root.getFirstChild());
            tidy(root);
            SvgAnchors.set(root);
            root.setAttribute("font-family", FONTS);
            root.setAttribute(
                    "viewBox",
                    "0 0 " + printout.page().width() + " " + printout.page().height());

            Transformer writer = TransformerFactory.newDefaultInstance().newTransformer();
            writer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
            StringWriter text = new StringWriter();
            writer.transform(new DOMSource(root), new StreamResult(text));
            return text + "\n";
        } catch (ParserConfigurationException | TransformerException e) {
            throw new IllegalStateException("The JDK's XML writer failed", e);
        }
    }

    private static Element draw(Printout printout, Document document, String idPrefix) {
        SVGGeneratorContext context = SVGGeneratorContext.createDefault(document);
        context.setComment(null);
        context.setPrecision(3);
        context.setIDGenerator(new SVGIDGenerator() {
            @Override
            public String generateID(String prefix) {
                return idPrefix + super.generateID(prefix);
            }
        });
        Graphics2D ruler = ChartFonts.ruler();
        SVGGraphics2D g = new SVGGraphics2D(context, false) {
            // Batik's own measures round each letter to whole units, which no viewer does.
            @Override
            public FontMetrics getFontMetrics(Font font) {
                return ruler.getFontMetrics(font);
            }
        };
        try {
            g.setSVGCanvasSize(
                    new Dimension(printout.page().width(), printout.page().height()));
            printout.draw(g);
            return g.getRoot();
        } finally {
            g.dispose();
            ruler.dispose();
        }
    }

    /** Drops AWT's font names, which no viewer knows, and characters that XML cannot hold. */
    private static void tidy(Node node) {
        if (node instanceof Element element) {
            element.removeAttribute("font-family");
        } else if (node.getNodeValue() != null) {
            node.setNodeValue(NOT_XML.matcher(node.getNodeValue()).replaceAll(" "));
        }
        for (Node child = node.getFirstChild(); child != null; child = child.getNextSibling()) {
            tidy(child);
        }
    }
}
