package org.sweepscope.views.advice;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.link.Advice;
import org.sweepscope.model.link.Rivals;
import org.sweepscope.model.link.Suggestion;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.RowText;

/** The suggestions for an entry, each with the button that takes it into the draft.  */
public final class AdvicePane extends VBox {
    private final AdviceViewModel model;
    private final boolean wide;
    private final VBox body = new VBox(6);

    /** For a narrow column. */
    public AdvicePane(AdviceViewModel model) {
        this(model, false);
    }

    private AdvicePane(AdviceViewModel model, boolean wide) {
        this.model = model;
        this.wide = wide;
        setId("advice");
        getStyleClass().add("advice-pane");
        getStylesheets().add(Ui.stylesheet(AdvicePane.class, "advice.css"));
        ComboBox<Rivals> rivals =
                Ui.id("advice-against", new ComboBox<>(FXCollections.observableArrayList(Rivals.values())));
        rivals.setConverter(Ui.names(Rivals::title));
        rivals.valueProperty().bindBidirectional(model.rivals);
        rivals.setTooltip(new Tooltip("Which rows of the workspace share the front"));
        rivals.setAccessibleText("Which rows share the front");
        getChildren().addAll(Ui.row(Ui.rigid(Ui.heading("Advice")), Ui.spacer(), rivals), body);
        model.advice().subscribe(advice -> body.getChildren().setAll(advice == null ? List.of() : content(advice)));
    }

    /** As a pane of its own, with each button beside its text. */
    public static Node scrolling(AdviceViewModel model) {
        return Ui.scrolling(Ui.styled(new AdvicePane(model, true), "wide"));
    }

    private List<Node> content(Advice advice) {
        Label summary = Ui.id("advice-summary", Ui.paragraph(advice.summary()));
        if (!advice.measured()) {
            return List.of(
                    summary,
                    Ui.paragraph(
                            "Import or fetch its results to see which concurrencies can go and which to try.",
                            "caption"));
        }
        List<Node> nodes = new ArrayList<>(List.of(summary));
        List<Suggestion> all = advice.suggestions();
        for (Advice.Section section : advice.fronts()) {
            if (advice.fronts().size() > 1) {
                nodes.add(Ui.paragraph(section.title(), "strong"));
            }
            section.suggestions().forEach(suggestion -> nodes.add(card(suggestion)));
            nodes.add(Ui.paragraph(
                    section.front().name() + (section.synthetic() ? " (synthetic data)" : "") + ": "
                            + section.summary(),
                    "caption"));
            section.rows().forEach((row, own) -> {
                if (!own.neverMeasured().isEmpty()) {
                    nodes.add(Ui.styled(
                            Ui.paragraph(
                                    RowText.name(row) + " lists " + Words.list(own.neverMeasured())
                                            + ", never measured.",
                                    "caption"),
                            "never-measured"));
                }
            });
            section.notes().forEach(note -> nodes.add(Ui.paragraph(note, "caption")));
        }
        if (all.size() > 1) {
            Button take = Ui.id(
                    "advice-take-all",
                    Ui.button("Take all " + all.size(), Feather.CHECK, () -> model.take(all), Styles.SMALL));
            nodes.set(0, wide ? Ui.row(take, summary) : new VBox(6, summary, take));
        }
        if (!all.isEmpty()) {
            nodes.add(Ui.paragraph(advice.saved().plus(advice.added()).basis(), "caption"));
        }
        return nodes;
    }

    private Node card(Suggestion suggestion) {
        Button take = Ui.id(
                id("advice", suggestion),
                Ui.button(
                        suggestion.title(),
                        suggestion.drops() ? Feather.MINUS : Feather.PLUS,
                        () -> model.take(List.of(suggestion)),
                        Styles.SMALL,
                        suggestion.drops() ? "advice-drop" : "advice-add"));
        boolean last = suggestion.drops() && suggestion.row().concurrencies().size() == 1;
        String reason = suggestion.reason()
                + (last
                        ? " The " + (suggestion.row().entry().rows().size() == 1 ? "entry" : "row")
                                + " has no other concurrency, and goes too."
                        : "");
        Label figures = Ui.paragraph(
                suggestion.position().describe(suggestion.axes()) + ". " + suggestion.cost() + ".",
                "caption",
                "figures");
        String row = RowText.name(suggestion.row());
        Node card = wide
                ? Ui.row(take, Ui.grow(new VBox(Ui.paragraph(row + ". " + reason), figures)))
                : new VBox(Ui.row(take, Ui.label(row, "strong")), Ui.paragraph(reason), figures);
        return Ui.styled(card, "card", suggestion.position().isMeasured() ? "measured" : "estimated");
    }

    /** {@code advice-add-0-24}: the row's index and the concurrency. */
    static String id(String prefix, Suggestion suggestion) {
        return prefix + (suggestion.drops() ? "-drop-" : suggestion.addsRow() ? "-row-" : "-add-")
                + suggestion.row().index() + "-" + suggestion.conc();
    }
}
