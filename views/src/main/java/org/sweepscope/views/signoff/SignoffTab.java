package org.sweepscope.views.signoff;

import atlantafx.base.theme.Styles;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.analysis.compare.FrontChange;
import org.sweepscope.model.signoff.CheckStatus;
import org.sweepscope.model.signoff.CurveChange;
import org.sweepscope.model.signoff.Signoff;
import org.sweepscope.model.signoff.SignoffCheck;
import org.sweepscope.views.chart.DiagramPane;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.shared.Ui;

/** Upstream's checks with their evidence, and beside them the fronts before and after. */
public final class SignoffTab extends Tab {
    private static final double STATUS_WIDTH = 92;
    private static final double DIAGRAM_HEIGHT = 320;

    private final SignoffViewModel model;
    private final VBox checks = Ui.id("signoff-checks", new VBox(12));
    private final VBox fronts = Ui.id("signoff-fronts", new VBox(8));

    public SignoffTab(SignoffViewModel model) {
        super("Sign-off");
        this.model = model;
        setId("signoff-tab");
        model.shown.bind(selectedProperty());
        setContent(new StackPane(
                Ui.madeWhen(selectedProperty(), () -> Ui.shownWhen(model.hasBase, page())),
                Ui.shownWhen(
                        model.hasBase.map(has -> !has),
                        Ui.emptyState(
                                Feather.GIT_PULL_REQUEST,
                                "No change to sign off",
                                "Open a pull request, or choose a base to compare with."))));
    }

    private Node page() {
        Stream.of(checks, fronts).forEach(box -> box.setPadding(new Insets(14)));
        SplitPane split = new SplitPane(Ui.scrolling(checks), Ui.scrolling(fronts));
        split.setDividerPositions(0.6);
        model.signoff.subscribe(this::show);
        model.context.theme().dark().subscribe((before, now) -> show(model.signoff.getValue()));
        return new VBox(bar(), Ui.grow(split));
    }

    private Node bar() {
        TextField run = Ui.id("signoff-run", new TextField());
        run.setPromptText("The change's run, by id");
        run.setAccessibleText("The id of the run that measured the change");
        run.textProperty().bindBidirectional(model.run);
        Button ask = Ui.id("signoff-ask", Ui.button("Ask GitHub", Feather.GITHUB, model::askGitHub));
        ask.disableProperty().bind(model.hasPullRequest.map(has -> !has));
        Button copy = Ui.id("signoff-copy", Ui.button("Copy as Markdown", Feather.COPY, this::copy, Styles.ACCENT));
        copy.disableProperty().bind(model.signoff.map(signoff -> false).orElse(true));
        Label summary = Ui.id("signoff-summary", Ui.label(model.signoff.map(Signoff::summary), "strong"));
        return Ui.styled(Ui.row(summary, Ui.spacer(), run, Ui.rigid(ask), Ui.rigid(copy)), "pane-header");
    }

    private void copy() {
        Signoff signoff = model.signoff.getValue();
        if (signoff != null) {
            Ui.copy(signoff.markdown());
            model.context.tasks().tell("Copied the checks. Nothing was posted.");
        }
    }

    private void show(@Nullable Signoff signoff) {
        checks.getChildren().clear();
        fronts.getChildren().clear();
        if (signoff == null) {
            return;
        }
        checks.getChildren().add(Ui.paragraph(String.join(" ", signoff.notes()), "caption"));
        signoff.checks().forEach(check -> checks.getChildren().add(line(check)));
        signoff.curves().forEach(curve -> curve.fronts().forEach(change -> draw(curve, change)));
        if (signoff.curves().isEmpty()) {
            fronts.getChildren()
                    .add(Ui.emptyState(
                            Feather.TRENDING_UP,
                            "No results for this change",
                            "Fetch the published curve and the pull request's run to see the front before and after."));
        }
    }

    private static Node line(SignoffCheck check) {
        HBox status = Ui.rigid(new HBox(Ui.badge(check.status().words(), tone(check.status()))));
        status.setFillHeight(false);
        status.setPrefWidth(STATUS_WIDTH);
        VBox text = new VBox(3, Ui.paragraph(check.number() + ". " + check.heading(), "strong"));
        check.brief().forEach(line -> text.getChildren().add(Ui.paragraph(line)));
        return new HBox(8, status, Ui.grow(text));
    }

    private static String tone(CheckStatus status) {
        return switch (status) {
            case FAIL -> "error";
            case WARN -> "warning";
            case NOT_CHECKED -> "info";
            case PASS -> "ok";
            case NOT_APPLICABLE -> "neutral";
        };
    }

    private void draw(CurveChange curve, FrontChange change) {
        DiagramPane pane = new DiagramPane(
                FrontDiagrams.of(curve, change),
                Palette.of(model.context.theme().dark().get()));
        pane.setMinHeight(DIAGRAM_HEIGHT);
        fronts.getChildren()
                .addAll(Ui.paragraph(curve.title(), "strong"), Ui.paragraph(curve.describe(change), "caption"), pane);
    }
}
