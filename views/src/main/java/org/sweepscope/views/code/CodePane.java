package org.sweepscope.views.code;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.ReadOnlyStyledDocumentBuilder;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.fxmisc.richtext.util.UndoUtils;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.views.shared.Ui;

/** A titled, read-only view of a {@link Listing}. */
public final class CodePane extends VBox {
    private static final int LINES_ABOVE_FOCUS = 4;
    private static final int COLUMNS_OF_MARK = 24;

    private final CodeArea area = new CodeArea();
    private final Label title = Ui.label("", "caption");
    private Listing listing = Listing.EMPTY;
    private Consumer<Span> onOrigin = origin -> {};
    private boolean markToReveal;

    /** {@code controls} stand to the right of the title. */
    public CodePane(Node... controls) {
        getStylesheets().add(Ui.stylesheet(CodePane.class, "code.css"));
        getStyleClass().add("code-pane");
        setMinSize(0, 0);
        title.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        title.setMinWidth(0);
        HBox header = Ui.styled(Ui.row(title, Ui.spacer()), "code-header");
        header.getChildren().addAll(controls);
        area.setEditable(false);
        area.setUndoManager(UndoUtils.noOpUndoManager());
        area.setParagraphGraphicFactory(this::gutter);
        getChildren().addAll(header, Ui.grow(new VirtualizedScrollPane<>(area)));
    }

    public CodePane showing(ObservableValue<Listing> shown) {
        shown.subscribe(this::show);
        return this;
    }

    /** Called when the user clicks the number of a line that comes from elsewhere. */
    public void setOnOrigin(Consumer<Span> action) {
        onOrigin = action;
    }

    public Listing listing() {
        return listing;
    }

    public void show(Listing next) {
        // The same place after a re-check stays scrolled as the user left it.
        boolean samePlace = next.title().equals(listing.title())
                && next.focus() == listing.focus()
                && !area.getVisibleParagraphs().isEmpty();
        int top = samePlace ? area.firstVisibleParToAllParIndex() : Math.max(0, next.focus() - LINES_ABOVE_FOCUS);
        listing = next;
        title.setText(next.title());
        title.setTooltip(new Tooltip(next.title()));
        area.setWrapText(next.isNote());
        area.clear();
        area.clearParagraphStyle(0);
        if (next.lines().isEmpty()) {
            return;
        }
        ReadOnlyStyledDocumentBuilder<Collection<String>, String, Collection<String>> document =
                new ReadOnlyStyledDocumentBuilder<>(area.getSegOps(), List.of());
        for (Listing.Line line : next.lines()) {
            StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
            spans.add(List.of(), 0);
            YamlColours.append(line, spans);
            document.addParagraph(line.text(), spans.create(), tint(line));
        }
        area.replace(document.build());
        area.setParagraphStyle(0, tint(next.lines().get(0)));
        area.moveTo(next.focus(), 0);
        area.showParagraphAtTop(Math.min(top, next.lines().size() - 1));
        if (!samePlace) {
            area.scrollXToPixel(0);
            markToReveal = true;
            requestLayout();
        }
    }

    /** A mark can lie past the right edge. Where that edge is, is known only once the pane is on screen. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (markToReveal && getWidth() > 0) {
            markToReveal = false;
            Platform.runLater(() -> listing.markedAtFocus().ifPresent(this::revealMark));
        }
    }

    private void revealMark(int index) {
        Listing.Line line = listing.lines().get(index);
        int end = line.marks().get(0).start() + COLUMNS_OF_MARK;
        area.moveTo(index, Math.min(end, line.text().length()));
        area.requestFollowCaret();
    }

    /** Scrolls to the line at this index. */
    public void reveal(int index) {
        area.moveTo(index, 0);
        area.showParagraphAtTop(Math.max(0, index - LINES_ABOVE_FOCUS));
    }

    private static Collection<String> tint(Listing.Line line) {
        return List.of("tint-" + line.tint().name().toLowerCase(Locale.ROOT));
    }

    private Node gutter(int index) {
        Listing.Line line = index < listing.lines().size() ? listing.lines().get(index) : null;
        Label number = Ui.label(line == null ? "" : line.gutter(), "line-number");
        number.setMaxHeight(Double.MAX_VALUE);
        Span origin = line == null ? null : line.origin();
        if (origin != null) {
            number.getStyleClass().add("link");
            number.setOnMouseClicked(event -> onOrigin.accept(origin));
        }
        return number;
    }
}
