package org.sweepscope.views.explore;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.link.Doubt;
import org.sweepscope.model.link.Link;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.views.advice.AdvicePane;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.link.Navigation;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.RowText;

/** The inspector's part on where a point comes from in the workspace, and what to run next. */
final class RowSection extends VBox {
    private final Navigation navigation;
    private final VBox link = Ui.id("point-link", new VBox(5));

    RowSection(PointRows rows) {
        super(4);
        navigation = rows.navigation();
        getStyleClass().add("row-section");
        getChildren()
                .addAll(
                        link,
                        Ui.shownWhen(
                                rows.advice().advice().map(advice -> true).orElse(false),
                                new AdvicePane(rows.advice())));
    }

    void show(Figure figure, Sample sample) {
        Link found = figure.links().link(sample.point());
        link.getChildren().setAll(Ui.heading("Master row"));
        if (!figure.links().hasWorkspace()) {
            link.getChildren().add(Ui.paragraph("Open a checkout to see this point's row and recipe.", "caption"));
            return;
        }
        Doubt doubt = figure.doubts().get(sample);
        if (doubt != null) {
            doubt.findings().forEach(finding -> link.getChildren().add(finding(finding, doubt)));
        }
        link.getChildren()
                .add(
                        found.kind() == Link.Kind.AMBIGUOUS
                                ? Ui.paragraph(found.describe(), "callout", "warning", "small")
                                : Ui.paragraph(found.describe(), "caption"));
        found.rows()
                .forEach(row ->
                        link.getChildren().add(row(row, row.equals(found.rows().get(0)))));
    }

    private Node finding(Finding finding, Doubt doubt) {
        Hyperlink rule = Ui.styled(new Hyperlink(finding.rule().id()), "caption-link");
        rule.setOnAction(event -> navigation.showFinding(finding));
        return Ui.styled(
                new VBox(2, rule, Ui.paragraph(finding.message(), "small")),
                "callout",
                doubt.certain() ? "error" : "warning");
    }

    private Node row(Row row, boolean first) {
        String suffix = first ? "" : "-" + row.entry().key().replaceAll("\\W", "-") + "-" + row.index();
        return new VBox(
                3,
                Ui.paragraph(row.entry().key(), "mono", "entry-key"),
                Ui.label(RowText.title(row), "caption"),
                Ui.row(
                        Ui.id(
                                "open-row" + suffix,
                                Ui.button(
                                        "Row and recipe",
                                        Feather.FILE_TEXT,
                                        () -> navigation.showRow(row.id()),
                                        Styles.SMALL)),
                        Ui.id(
                                "edit-row" + suffix,
                                Ui.button("Edit", Feather.SLIDERS, () -> navigation.editRow(row.id()), Styles.SMALL))));
    }
}
