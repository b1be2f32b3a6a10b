package org.sweepscope.views.point;

import atlantafx.base.theme.Styles;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.explain.Diagnosis;
import org.sweepscope.model.explain.Dominator;
import org.sweepscope.model.history.ConfigOrigin;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.link.Navigation;
import org.sweepscope.views.shared.Ui;

/** What holds one point back: the sentence, the signs, and the point that beats it. */
final class AnswerCard extends VBox {
    /** Beside other cards, the evidence of the signs is in their tooltips, so that the diagrams keep their room. */
    AnswerCard(PointViewModel model, Navigation navigation, NamedPoint named, boolean alone, Palette palette) {
        Point point = named.point();
        Diagnosis diagnosis = named.explained().diagnosis();
        getStyleClass().addAll("card", "answer");
        Label title = Ui.label(NamedPoint.title(point), "strong");
        title.setGraphic(new Circle(5, Color.web(named.ink().web(palette))));
        Label setup = explained(Ui.label(NamedPoint.setup(point), "caption"), NamedPoint.setup(point));
        HBox header = Ui.row(title, Ui.spacer());
        header.getChildren()
                .add(Ui.iconButton("Show it on the chart", Feather.TRENDING_UP, () -> navigation.showPoint(point)));
        getChildren().add(header);
        if (alone) {
            header.getChildren().add(1, setup);
            Ui.rigid(title);
        } else {
            header.getChildren().add(Ui.iconButton("Remove it", Feather.X, () -> model.remove(point)));
            getChildren().add(setup);
        }
        getChildren().add(Ui.paragraph(diagnosis.headline(), alone ? "verdict" : "verdict-beside"));
        FlowPane badges = new FlowPane(6, 4);
        if (alone) {
            getChildren().add(evidence(model, named));
        } else {
            diagnosis.signs().forEach(sign -> badges.getChildren().add(explained(badge(sign), sign.evidence())));
            if (!diagnosis.notChecked().isEmpty()) {
                badges.getChildren()
                        .add(explained(
                                Ui.badge(diagnosis.notChecked().size() + " not checked", "neutral"),
                                String.join("\n", diagnosis.notChecked())));
            }
            ConfigOrigin origin = named.explained().origin();
            badges.getChildren().add(explained(originBadge(origin), origin(origin)));
            getChildren().add(badges);
        }
    }

    private static Label badge(Diagnosis.Sign sign) {
        return Ui.styled(Ui.badge(sign.title(), "warning"), "sign-" + sign.id());
    }

    private static Label originBadge(ConfigOrigin origin) {
        return switch (origin.certainty()) {
            case EXACT -> Ui.badge("Config known", "neutral");
            case LIKELY -> Ui.badge("Config likely", "neutral");
            case NONE -> Ui.badge("Config unknown", "neutral");
        };
    }

    private static String origin(ConfigOrigin origin) {
        return origin.configKey() == null ? origin.reason() : origin.configKey() + ". " + origin.reason();
    }

    private static Node evidence(PointViewModel model, NamedPoint named) {
        Diagnosis diagnosis = named.explained().diagnosis();
        GridPane lines = new GridPane(10, 4);
        diagnosis.signs().stream()
                .filter(sign -> !diagnosis.headline().contains(sign.evidence()))
                .forEach(sign -> addLine(lines, badge(sign), Ui.paragraph(sign.evidence())));
        named.explained()
                .dominator()
                .ifPresent(best -> addLine(lines, Ui.badge("Dominated", "info"), dominator(model, best)));
        if (!diagnosis.notChecked().isEmpty()) {
            addLine(
                    lines,
                    Ui.badge("Not checked", "neutral"),
                    Ui.paragraph(String.join(" ", diagnosis.notChecked()), "caption"));
        }
        ConfigOrigin origin = named.explained().origin();
        addLine(lines, originBadge(origin), Ui.paragraph(origin(origin), "caption"));
        return lines;
    }

    private static Node dominator(PointViewModel model, Dominator best) {
        Hyperlink add = Ui.id("add-dominator", Ui.rigid(Ui.styled(new Hyperlink("Compare with it"), Styles.SMALL)));
        add.setOnAction(event -> model.compareWith(best.point()));
        return Ui.row(Ui.paragraph(best.evidence()), add);
    }

    private static void addLine(GridPane lines, Label badge, Node text) {
        GridPane.setValignment(badge, VPos.TOP);
        lines.addRow(lines.getRowCount(), badge, text);
    }

    private static Label explained(Label label, String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(460);
        tooltip.setShowDelay(Duration.millis(150));
        label.setTooltip(tooltip);
        label.setAccessibleHelp(text);
        return label;
    }
}
