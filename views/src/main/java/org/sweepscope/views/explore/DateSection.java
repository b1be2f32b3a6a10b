package org.sweepscope.views.explore;

import atlantafx.base.theme.Styles;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.sweepscope.model.analysis.DateSpan;
import org.sweepscope.views.shared.Ui;

/** The days whose runs count. An empty field leaves that end open. */
final class DateSection extends VBox {
    DateSection(ExploreViewModel model) {
        ValueField since =
                field("date-since", "Only results measured on or after this day", model.choices()::typeSince);
        ValueField asOf = field("date-as-of", "The results as they stood on this day", model.choices()::typeAsOf);
        getStyleClass().add("facet");
        getChildren()
                .addAll(
                        Ui.heading("Date"),
                        row("Since", since),
                        problemOf(since),
                        row("As of", asOf),
                        problemOf(asOf),
                        Ui.id("date-span", Ui.paragraph(model.measuredDays(), "caption")));
        model.onShown(shown -> {
            DateSpan dates = shown.view().dates();
            since.show(Objects.toString(dates.since(), ""));
            asOf.show(Objects.toString(dates.asOf(), ""));
        });
    }

    private static ValueField field(String id, String purpose, Consumer<String> typed) {
        ValueField field = Ui.grow(new ValueField(id, purpose, typed));
        field.setPromptText("yyyy-mm-dd");
        return field;
    }

    private static HBox row(String name, ValueField field) {
        Label label = Ui.label(name, "date-label");
        label.setLabelFor(field);
        return Ui.row(label, field);
    }

    private static Label problemOf(ValueField field) {
        return Ui.shownWhen(field.problem().isNotEmpty(), Ui.paragraph(field.problem(), "caption", Styles.DANGER));
    }
}
