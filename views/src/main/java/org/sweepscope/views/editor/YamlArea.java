package org.sweepscope.views.editor;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.fxmisc.richtext.model.TwoDimensional.Bias;
import org.fxmisc.richtext.util.UndoUtils;
import org.sweepscope.model.edit.text.PlainText;
import org.sweepscope.views.code.Listing;
import org.sweepscope.views.code.YamlColours;
import org.sweepscope.views.shared.Ui;

/** The text control. It colours only the lines in and near view, so that a key costs the same in a file of any length. */
final class YamlArea extends CodeArea implements TextViewModel.Page {
    private static final String INDENT = "  ";
    private static final int LINES_AROUND = 30;
    private static final int LINES_ABOVE_CARET = 4;

    private Consumer<PlainText.Splice> onTyped = splice -> {};
    private List<Listing.Mark> marks = List.of();
    private String sought = "";
    private boolean following;
    private boolean paintDue;

    YamlArea() {
        setAccessibleText("The file's text");
        setUndoManager(UndoUtils.noOpUndoManager());
        setParagraphGraphicFactory(this::number);
        plainTextChanges().subscribe(change -> {
            if (!following) {
                onTyped.accept(
                        new PlainText.Splice(change.getPosition(), change.getRemovalEnd(), change.getInserted()));
            }
            paintSoon();
        });
        viewportDirtyEvents().subscribe(event -> paintSoon());
        addEventFilter(KeyEvent.KEY_PRESSED, this::indent);
    }

    void setOnTyped(Consumer<PlainText.Splice> action) {
        onTyped = action;
    }

    private Node number(int index) {
        Label number = Ui.label(String.valueOf(index + 1), "line-number");
        number.setMaxHeight(Double.MAX_VALUE);
        return number;
    }

    @Override
    public void load(String text) {
        quietly(() -> replace(0, getLength(), text, List.of()));
    }

    @Override
    public void change(PlainText.Splice splice) {
        int anchor = splice.move(getAnchor());
        int caret = splice.move(getCaretPosition());
        int top = topLine();
        int lines = getParagraphs().size();
        boolean aboveView = lineOf(splice.end()) < top;
        quietly(() -> replaceText(splice.start(), splice.end(), splice.text()));
        selectRange(anchor, caret);
        showParagraphAtTop(Math.min(
                getParagraphs().size() - 1, aboveView ? top + getParagraphs().size() - lines : top));
    }

    @Override
    public void reveal(int offset) {
        moveTo(offset);
        scrollXToPixel(0);
        showParagraphAtTop(Math.max(0, getCurrentParagraph() - LINES_ABOVE_CARET));
    }

    /** Scrolls only if the caret is out of view, and then leaves some lines above it. */
    void showCaret() {
        int below = getCurrentParagraph() - topLine();
        if (below < 1 || below > getVisibleParagraphs().size() - 2) {
            showParagraphAtTop(Math.max(0, getCurrentParagraph() - LINES_ABOVE_CARET));
        }
        requestFollowCaret();
    }

    private void quietly(Runnable change) {
        following = true;
        try {
            change.run();
        } finally {
            following = false;
        }
    }

    /** {@code places} are counted from the start of the text. */
    void mark(List<Listing.Mark> places) {
        marks = places;
        paintSoon();
    }

    void highlight(String text) {
        sought = text;
        paintSoon();
    }

    private int lineOf(int offset) {
        return offsetToPosition(offset, Bias.Forward).getMajor();
    }

    /** All lines are equally high. */
    private double lineHeight() {
        return Math.max(
                1,
                totalHeightEstimateProperty().getOrElse(0.0) / getParagraphs().size());
    }

    private int topLine() {
        return (int) Math.round(estimatedScrollYProperty().getOrElse(0.0) / lineHeight());
    }

    private void paintSoon() {
        if (!paintDue) {
            paintDue = true;
            Platform.runLater(this::paint);
        }
    }

    private void paint() {
        paintDue = false;
        int shown = getVisibleParagraphs().size();
        int last = Math.min(getParagraphs().size() - 1, topLine() + shown + LINES_AROUND);
        for (int line = Math.max(0, topLine() - LINES_AROUND); line <= last; line++) {
            if (getParagraphLength(line) > 0) {
                StyleSpans<Collection<String>> spans = colours(line);
                if (!spans.equals(getStyleSpans(line))) {
                    setStyleSpans(line, 0, spans);
                }
            }
        }
    }

    private StyleSpans<Collection<String>> colours(int line) {
        String text = getText(line);
        int start = getAbsolutePosition(line, 0);
        int end = start + text.length();
        // A mark of no width, as a syntax error has, takes the character beside it.
        List<Listing.Mark> own = marks.stream()
                .filter(mark -> start <= mark.start() && mark.start() <= end)
                .map(mark -> new Listing.Mark(
                        Math.min(mark.start(), end - 1) - start,
                        Math.min(Math.max(mark.end(), mark.start() + 1), end) - start,
                        mark.severity()))
                .toList();
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        YamlColours.append(text, own, sought, spans);
        return spans.create();
    }

    /** YAML allows no tab, so Tab indents by spaces. Enter keeps the indentation, and goes deeper after a key. */
    private void indent(KeyEvent event) {
        if (event.isConsumed() || event.isShortcutDown() || !isEditable()) {
            return;
        }
        if (event.getCode() == KeyCode.ENTER) {
            String before = getText(getCurrentParagraph()).substring(0, getCaretColumn());
            String margin = " ".repeat(before.length() - before.stripLeading().length());
            boolean opens = before.stripTrailing().endsWith(":");
            replaceSelection("\n" + margin + (opens ? INDENT : "")
                    + (opens && before.stripLeading().startsWith("- ") ? INDENT : ""));
            requestFollowCaret();
            event.consume();
        } else if (event.getCode() == KeyCode.TAB) {
            if (event.isShiftDown() || getSelection().getLength() > 0) {
                shiftLines(!event.isShiftDown());
            } else {
                replaceSelection(INDENT);
            }
            event.consume();
        }
    }

    private void shiftLines(boolean deeper) {
        boolean selected = getSelection().getLength() > 0;
        int caret = getCaretPosition();
        int start = getAbsolutePosition(lineOf(getSelection().getStart()), 0);
        int last = lineOf(getSelection().getEnd() - (selected ? 1 : 0));
        int end = getAbsolutePosition(last, getParagraphLength(last));
        String shifted = Stream.of(getText(start, end).split("\n", -1))
                .map(line -> deeper && !line.isEmpty() ? INDENT + line : line.replaceFirst("^ {1,2}", ""))
                .collect(Collectors.joining("\n"));
        replaceText(start, end, shifted);
        if (selected) {
            selectRange(start, start + shifted.length());
        } else {
            moveTo(Math.max(start, caret + shifted.length() - (end - start)));
        }
    }
}
