package org.sweepscope.views.sweep;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import org.jspecify.annotations.Nullable;

/** The front, the advice and the draft, one above the other. Room that the first two do not need goes to the draft. */
final class SidePane extends SplitPane {
    private static final double FRONT_SHARE = 0.31;
    private static final double ADVICE_SHARE = 0.19;
    private static final double ADVICE_SHARE_WITHOUT_DIFF = 0.44;

    private final DraftPane draft;
    private @Nullable Node front;
    private @Nullable Node advice;

    SidePane(DraftPane draft) {
        super(draft);
        this.draft = draft;
        setOrientation(Orientation.VERTICAL);
        draft.blank().subscribe(this::arrange);
    }

    void showFront(FrontPane pane) {
        pane.measured().subscribe(measured -> {
            front = measured ? pane : null;
            arrange();
        });
    }

    void setAdvice(Node pane) {
        advice = pane;
        content(pane).layoutBoundsProperty().map(Bounds::getHeight).subscribe(height -> arrange());
    }

    private static Node content(Node pane) {
        return pane instanceof ScrollPane scrolled ? scrolled.getContent() : pane;
    }

    /** Later, since it may be asked for during a layout pass. */
    private void arrange() {
        Platform.runLater(() -> {
            List<Node> panes =
                    Stream.of(front, advice, draft).filter(Objects::nonNull).toList();
            getItems().retainAll(panes);
            panes.stream()
                    .filter(pane -> !getItems().contains(pane))
                    .forEach(pane -> getItems().add(panes.indexOf(pane), pane));
            double top = 0;
            for (int i = 0; i < panes.size() - 1; i++) {
                top += panes.get(i).equals(front) ? FRONT_SHARE : share(panes.get(i));
                setDividerPosition(i, top);
            }
        });
    }

    private double share(Node pane) {
        double needed = content(pane).getLayoutBounds().getHeight() + 2;
        return Math.min(
                draft.blank().getValue() ? ADVICE_SHARE_WITHOUT_DIFF : ADVICE_SHARE, needed / Math.max(1, getHeight()));
    }
}
