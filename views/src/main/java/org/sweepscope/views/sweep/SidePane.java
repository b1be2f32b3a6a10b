package org.sweepscope.views.sweep;

import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;

/** The front, the advice and the draft, one above the other. Room that the first two do not need goes to the draft. */
final class SidePane extends SplitPane {
    private static final double FRONT_SHARE = 0.31;
    private static final double ADVICE_SHARE = 0.19;
    private static final double ADVICE_SHARE_WITHOUT_DIFF = 0.44;

    private final DraftPane draft;

    SidePane(DraftPane draft) {
        super(draft);
        this.draft = draft;
        setOrientation(Orientation.VERTICAL);
    }

    void addResults(FrontPane front, ScrollPane advice) {
        getItems().add(0, advice);
        Runnable share = () -> Platform.runLater(() -> share(front, advice));
        front.measured().subscribe(measured -> {
            getItems().remove(front);
            if (measured) {
                getItems().add(0, front);
            }
            share.run();
        });
        draft.blank().subscribe(share);
        advice.getContent().layoutBoundsProperty().map(Bounds::getHeight).subscribe(height -> share.run());
    }

    private void share(FrontPane front, ScrollPane advice) {
        double needed = advice.getContent().getLayoutBounds().getHeight() + 2;
        double most = draft.blank().getValue() ? ADVICE_SHARE_WITHOUT_DIFF : ADVICE_SHARE;
        double share = Math.min(most, needed / Math.max(1, getHeight()));
        if (getItems().contains(front)) {
            setDividerPositions(FRONT_SHARE, FRONT_SHARE + share);
        } else {
            setDividerPositions(share);
        }
    }
}
