package org.sweepscope.views.explore;

import atlantafx.base.theme.Styles;
import java.util.Objects;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.history.MeasuringRow;
import org.sweepscope.model.link.Doubt;
import org.sweepscope.model.link.Link;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.views.advice.AdvicePane;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.link.Navigation;
import org.sweepscope.views.link.PastRowDialog;
import org.sweepscope.views.link.PointOrigin;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.RowText;

/** The inspector's part on the config that measured a point, on its row of today, and what to run next. */
final class RowSection extends VBox {
    private final Navigation navigation;
    private final VBox link = Ui.id("point-link", new VBox(5));
    private final ObservableValue<@Nullable PointOrigin> origin;
    private Runnable refill = () -> {};

    RowSection(PointRows rows) {
        super(4);
        navigation = rows.navigation();
        origin = rows.origin();
        origin.subscribe((before, now) -> refill.run());
        getStyleClass().add("row-section");
        getChildren()
                .addAll(
                        link,
                        Ui.shownWhen(
                                rows.advice().advice().map(advice -> true).orElse(false),
                                new AdvicePane(rows.advice())));
    }

    void show(Figure figure, Sample sample) {
        refill = () -> fill(figure, sample);
        refill.run();
    }

    private void fill(Figure figure, Sample sample) {
        link.getChildren().setAll(Ui.heading("Config"));
        if (!figure.links().hasWorkspace()) {
            add(Ui.paragraph("Open a checkout to see this point's row and recipe.", "caption"));
            return;
        }
        PointOrigin known = origin.getValue();
        PointOrigin found =
                known != null && known.point().id().equals(sample.point().id()) ? known : null;
        MeasuringRow then = found == null ? null : found.then();
        Doubt doubt = figure.doubts().get(sample);
        if (doubt != null) {
            doubt.findings().forEach(finding -> add(finding(finding, doubt, found)));
        }
        Link today = figure.links().link(sample.point());
        if (found == null || then == null) {
            add(Ui.id("point-origin", Ui.paragraph(unknown(found), "caption")));
            addToday(today, true);
            return;
        }
        Row unchanged = found.unchanged();
        add(Ui.id(
                "point-origin",
                new VBox(
                        3,
                        PastRowDialog.certainty(found),
                        Ui.paragraph(found.origin().reason(), "caption"))));
        if (unchanged != null) {
            add(Ui.paragraph("The row and its recipe have not changed since.", "caption"));
            add(row(unchanged, "", true));
        } else {
            add(titled(then.row(), open("open-row", "Row and recipe", () -> PastRowDialog.show(this, found, then))));
            if (then.recipe().variants().isEmpty() && then.findings().isEmpty()) {
                add(Ui.paragraph("It had no recipe that can be read, so today's config judges the labels.", "caption"));
            }
            add(Ui.heading("Today's config"));
            addToday(today, false);
        }
    }

    private static String unknown(@Nullable PointOrigin found) {
        return (found == null ? "Looking for the config of that time…" : found.whyUnknown())
                + " Today's config stands in.";
    }

    private void addToday(Link today, boolean standsIn) {
        add(
                today.kind() == Link.Kind.AMBIGUOUS
                        ? Ui.paragraph(today.describe(), "callout", "warning", "small")
                        : Ui.paragraph(today.describe(), "caption"));
        for (Row row : today.rows()) {
            boolean first = row.equals(today.rows().get(0));
            add(row(row, first ? "" : "-" + row.entry().key().replaceAll("\\W", "-") + "-" + row.index(), standsIn));
        }
    }

    private void add(Node part) {
        link.getChildren().add(part);
    }

    /** Review lists today's findings only, so that of a row which has changed since opens with the old row. */
    private Node finding(Finding finding, Doubt doubt, @Nullable PointOrigin found) {
        Hyperlink rule =
                Ui.id("point-finding", Ui.styled(new Hyperlink(finding.rule().id()), "caption-link"));
        rule.setOnAction(event -> {
            if (found == null || found.then() == null) {
                navigation.showFinding(finding);
            } else {
                found.stillFound(finding)
                        .ifPresentOrElse(
                                navigation::showFinding,
                                () -> PastRowDialog.show(this, found, Objects.requireNonNull(found.then())));
            }
        });
        return Ui.styled(
                new VBox(2, rule, Ui.paragraph(finding.message(), "small")),
                "callout",
                doubt.certain() ? "error" : "warning");
    }

    /** A row of today. It is {@code alone} where no older one is shown above it. */
    private Node row(Row row, String suffix, boolean alone) {
        return titled(
                row,
                open(
                        (alone ? "open-row" : "open-todays-row") + suffix,
                        alone ? "Row and recipe" : "Today's row",
                        () -> navigation.showRow(row.id())),
                Ui.id(
                        "edit-row" + suffix,
                        Ui.button("Edit", Feather.SLIDERS, () -> navigation.editRow(row.id()), Styles.SMALL)));
    }

    private static Node open(String id, String text, Runnable action) {
        return Ui.id(id, Ui.button(text, Feather.FILE_TEXT, action, Styles.SMALL));
    }

    private static Node titled(Row row, Node... buttons) {
        return new VBox(
                3,
                Ui.paragraph(row.entry().key(), "mono", "entry-key"),
                Ui.label(RowText.title(row), "caption"),
                Ui.row(buttons));
    }
}
