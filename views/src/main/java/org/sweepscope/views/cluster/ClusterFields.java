package org.sweepscope.views.cluster;

import atlantafx.base.theme.Styles;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.sweepscope.model.runner.cluster.ProfileSetting;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.shared.WrappingField;

/** The profile's name, its common settings, and the others folded away. */
final class ClusterFields extends VBox {
    private final ClusterViewModel model;

    ClusterFields(ClusterViewModel model) {
        this.model = model;
        getStyleClass().add("fields");
        TextField name = Ui.id("cluster-name", bound(new TextField(), model.name));
        model.nameProblem.subscribe(problem -> {
            if (!problem.isEmpty()) {
                name.requestFocus();
            }
        });
        if (model.isNew()) {
            getChildren()
                    .add(row(
                            "Name",
                            name,
                            "Commands take the profile named default without being told.",
                            model.nameProblem));
        }
        getChildren().addAll(rows(true));

        TitledPane more =
                Ui.id("cluster-more", new TitledPane("More settings", Ui.styled(new VBox(rows(false)), "fields")));
        more.setAnimated(false);
        more.setExpanded(false);
        model.problems.subscribe(problems -> {
            if (problems.keySet().stream().anyMatch(setting -> !setting.common())) {
                more.setExpanded(true);
            }
        });
        getChildren().add(more);
    }

    private Node[] rows(boolean common) {
        return Stream.of(ProfileSetting.values())
                .filter(setting -> setting.common() == common)
                .map(this::row)
                .toArray(Node[]::new);
    }

    private Node row(ProfileSetting setting) {
        StringProperty text = model.text(setting);
        Control control = switch (setting.shape()) {
            case LINE, WORDS -> bound(new TextField(), text);
            case LINES, PAIRS -> bound(area(), text);
            case SWITCH -> box(setting.help(), text);
        };
        control.setId("cluster-" + setting.key());
        return row(setting.title(), control, control instanceof CheckBox ? "" : setting.help(), model.problem(setting));
    }

    /** A mistake takes the place of the help, so that the fields below do not move while the user types. */
    private static Node row(String title, Control control, String help, ObservableValue<String> problem) {
        Label label = Ui.label(title, "field-title");
        label.setLabelFor(control);
        Label note = Ui.id(control.getId() + "-note", Ui.paragraph("", "caption"));
        problem.subscribe(text -> {
            note.setText(text.isEmpty() ? help : text);
            note.pseudoClassStateChanged(Styles.STATE_DANGER, !text.isEmpty());
            control.pseudoClassStateChanged(Styles.STATE_DANGER, !text.isEmpty());
        });
        return new HBox(
                8,
                label,
                Ui.grow(new VBox(2, control, Ui.shownWhen(note.textProperty().isNotEmpty(), note))));
    }

    private static <T extends TextInputControl> T bound(T field, StringProperty text) {
        field.textProperty().bindBidirectional(text);
        return field;
    }

    /** It grows with its lines, and Tab leaves it as it does every other field. */
    private static TextArea area() {
        TextArea area = new WrappingField(2);
        area.setWrapText(false);
        area.prefRowCountProperty().bind(area.textProperty().map(text -> Math.max(2, text.split("\n", -1).length)));
        return area;
    }

    private static CheckBox box(String title, StringProperty text) {
        CheckBox box = new CheckBox(title);
        box.setSelected(Boolean.parseBoolean(text.get()));
        box.selectedProperty().subscribe(on -> text.set(String.valueOf(on)));
        return box;
    }
}
