package org.sweepscope.views.explore;

import java.util.stream.Stream;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

/** How wide a column of Explore's tables must be to cut nothing off. The sizes are those of {@code explore.css}. */
final class TextWidths {
    private static final double HEADER_SIZE = 11;
    private static final double CELL_SIZE = 12;
    private static final double PADDING = 22;

    private TextWidths() {}

    static double ofColumn(String header, Stream<String> cells) {
        Text text = new Text(header);
        text.setFont(Font.font("Inter", FontWeight.BOLD, HEADER_SIZE));
        double widest = text.getLayoutBounds().getWidth();
        text.setFont(Font.font("Inter", CELL_SIZE));
        for (String cell : cells.distinct().toList()) {
            text.setText(cell);
            widest = Math.max(widest, text.getLayoutBounds().getWidth());
        }
        return Math.ceil(widest) + PADDING;
    }
}
