package org.sweepscope.views.workspace;

import java.util.Collection;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.check.Severity;
import org.sweepscope.views.shared.Ui;

/** Findings as badges and callouts. */
public final class FindingNodes {
    private FindingNodes() {}

    /** One count per severity. Notices are left out beside anything worse, which needs the room and the eye. */
    public static HBox badges(Collection<Finding> findings) {
        HBox badges = Ui.rigid(Ui.row());
        badges.setSpacing(4);
        boolean onlyNotices = findings.stream().allMatch(finding -> finding.severity() == Severity.INFO);
        findings.stream()
                .filter(finding -> onlyNotices || finding.severity() != Severity.INFO)
                .collect(Collectors.groupingBy(Finding::severity, TreeMap::new, Collectors.toList()))
                .forEach((severity, same) -> {
                    Label badge = Ui.badge(String.valueOf(same.size()), severity.id());
                    badge.setGraphic(icon(severity));
                    badge.setGraphicTextGap(3);
                    badge.setAccessibleText(Report.summary(same));
                    badges.getChildren().add(badge);
                });
        return badges;
    }

    /** Severities differ in shape as well as in colour. */
    public static FontIcon icon(Severity severity) {
        Feather shape = switch (severity) {
            case ERROR -> Feather.X_CIRCLE;
            case WARNING -> Feather.ALERT_TRIANGLE;
            case INFO -> Feather.INFO;
        };
        return Ui.styled(new FontIcon(shape), "severity", severity.id());
    }

    public static Node callout(Finding finding, Consumer<Finding> open) {
        Hyperlink rule = Ui.rigid(new Hyperlink(finding.rule().id()));
        rule.setOnAction(event -> open.accept(finding));
        Label message = Ui.grow(Ui.paragraph(finding.message()));
        message.setMaxWidth(Double.MAX_VALUE);
        return Ui.styled(
                Ui.row(icon(finding.severity()), message, rule),
                "callout",
                finding.severity().id());
    }
}
