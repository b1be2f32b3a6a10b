package org.sweepscope.views.review;

import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.review.ChangeVerdict;
import org.sweepscope.model.review.Reviewed;
import org.sweepscope.views.shared.Ui;

/** What is under review, the verdict on it, and what of it was not checked. */
final class VerdictBanner extends VBox {
    private static final int TALLEST_DETAILS = 96;

    private final ReviewViewModel model;

    VerdictBanner(ReviewViewModel model) {
        super(6);
        this.model = model;
        setId("verdict");
        setPadding(new Insets(10, 12, 6, 12));
        setMinHeight(USE_PREF_SIZE);
        Ui.shownWhen(model.change.isNotNull(), this);
        model.change.subscribe(this::show);
    }

    private void show(@Nullable Change change) {
        getChildren().clear();
        if (change == null) {
            return;
        }
        ChangeVerdict verdict = change.verdict();
        String subject = model.workspace
                .visited()
                .map(Reviewed::title)
                .orElse("the work tree")
                .getValue();
        getChildren()
                .addAll(
                        Ui.label(
                                "Review of " + subject + " against "
                                        + change.base().title(),
                                "caption"),
                        headline(verdict));
        if (!verdict.details().isEmpty()) {
            Label reasons = Ui.paragraph(String.join("\n", verdict.details()), "muted");
            ScrollPane details = Ui.scrolling(reasons);
            // A scroll pane would not grow for lines that wrap.
            details.prefViewportHeightProperty().bind(reasons.heightProperty());
            details.setMinHeight(0);
            details.setMaxHeight(TALLEST_DETAILS);
            getChildren().add(details);
        }
    }

    private static Label headline(ChangeVerdict verdict) {
        return switch (verdict.status()) {
            case ERRORS -> headline(verdict, Feather.X_CIRCLE, "error");
            case WARNINGS -> headline(verdict, Feather.ALERT_TRIANGLE, "warning");
            case INCOMPLETE -> headline(verdict, Feather.HELP_CIRCLE, "warning");
            case CLEAN -> headline(verdict, Feather.CHECK_CIRCLE, "ok");
        };
    }

    private static Label headline(ChangeVerdict verdict, Feather icon, String tone) {
        Label headline = Ui.styled(Ui.callout(verdict.headline(), tone), "strong");
        headline.setGraphic(new FontIcon(icon));
        headline.setGraphicTextGap(8);
        return headline;
    }
}
