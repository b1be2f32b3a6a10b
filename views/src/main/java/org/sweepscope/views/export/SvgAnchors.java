package org.sweepscope.views.export;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sweepscope.views.chart.ChartFonts;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/**
 * Gives an SVG's text its alignment back. AWT tells only where each text starts, so a column of labels would turn ragged in
 * another typeface, and an edited label would grow into its axis.
 */
final class SvgAnchors {
    private static final Pattern NUMBER = Pattern.compile("[-+−$]?[\\d.,]+[kM%]?");

    /** JFreeChart aligns text by its width in whole units. */
    private static final double SAME_EDGE = 1.05;

    private record Placed(Element text, double left, double right) {
        static Placed of(Element text) {
            double left = Double.parseDouble(text.getAttribute("x"));
            float size = Float.parseFloat(inherited(text, "font-size").replace("px", ""));
            boolean bold = inherited(text, "font-weight").equals("bold");
            return new Placed(text, left, left + ChartFonts.width(text.getTextContent(), size, bold));
        }

        /** Whether the other ends where this does, without starting where it does. */
        boolean flushRight(Placed other) {
            return Math.abs(right - other.right) < SAME_EDGE && Math.abs(left - other.left) > SAME_EDGE;
        }

        void anchor(String side, double x) {
            text.setAttribute("text-anchor", side);
            text.setAttribute("x", String.format(Locale.ROOT, "%.2f", x));
        }
    }

    private SvgAnchors() {}

    static void set(Element svg) {
        NodeList found = svg.getElementsByTagName("text");
        List<Placed> texts = IntStream.range(0, found.getLength())
                .mapToObj(i -> Placed.of((Element) found.item(i)))
                .toList();
        for (int i = 0; i < texts.size(); i++) {
            Placed placed = texts.get(i);
            if (inColumn(texts, i, -1) || inColumn(texts, i, 1)) {
                placed.anchor("end", placed.right());
            } else if (NUMBER.matcher(placed.text().getTextContent()).matches()) {
                placed.anchor("middle", (placed.left() + placed.right()) / 2);
            }
        }
    }

    /** The labels of an axis are drawn one after the other, so only the neighbours that end at the same edge count. */
    private static boolean inColumn(List<Placed> texts, int index, int step) {
        Placed placed = texts.get(index);
        for (int i = index + step; i >= 0 && i < texts.size(); i += step) {
            if (placed.flushRight(texts.get(i))
                    || Math.abs(placed.right() - texts.get(i).right()) >= SAME_EDGE) {
                return placed.flushRight(texts.get(i));
            }
        }
        return false;
    }

    private static String inherited(Element element, String attribute) {
        return !element.hasAttribute(attribute) && element.getParentNode() instanceof Element parent
                ? inherited(parent, attribute)
                : element.getAttribute(attribute);
    }
}
