package org.sweepscope.views.sweep;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sweepscope.model.yaml.YamlPath;
import org.sweepscope.views.shared.Ui;

/** The further fields of an entry or a row, to change, remove or add to. Its controls exist only while it is open. */
final class FieldList extends VBox {
    final ToggleButton toggle =
            Ui.rigid(Ui.styled(new ToggleButton("", new FontIcon(Feather.SLIDERS)), Styles.BUTTON_ICON, Styles.FLAT));

    private final SweepViewModel model;
    private final String key;
    private final YamlPath owner;
    private final Consumer<String> refused;
    private final Map<YamlPath, LiveField> inputs = new LinkedHashMap<>();
    private List<Field> fields = List.of();

    /** {@code owner} leads from the entry to the mapping that new fields go into. */
    FieldList(SweepViewModel model, String key, YamlPath owner, Consumer<String> refused) {
        this.model = model;
        this.key = key;
        this.owner = owner;
        this.refused = refused;
        getStyleClass().add("field-list");
        toggle.setTooltip(new Tooltip("All fields"));
        toggle.setAccessibleText("All fields");
        Ui.shownWhen(toggle.selectedProperty(), this);
        toggle.selectedProperty().subscribe(() -> display(fields));
    }

    void display(List<Field> now) {
        fields = now;
        if (!toggle.isSelected()) {
            return;
        }
        if (getChildren().isEmpty() || !now.stream().map(Field::path).toList().equals(List.copyOf(inputs.keySet()))) {
            build();
        }
        now.forEach(field -> Objects.requireNonNull(inputs.get(field.path())).display(field.text()));
    }

    private void build() {
        inputs.clear();
        GridPane grid = new GridPane(8, 4);
        for (Field field : fields) {
            LiveField input = Ui.id(
                    "field-" + field.label().replaceAll("\\W+", "-"),
                    new LiveField(field.label(), text -> model.set(key, field.path(), text, refused)));
            GridPane.setHgrow(input, Priority.ALWAYS);
            grid.addRow(
                    inputs.size(),
                    Ui.rigid(Ui.label(field.label(), "caption")),
                    input,
                    Ui.iconButton("Remove " + field.label(), Feather.X, () -> model.unset(key, field.path(), refused)));
            inputs.put(field.path(), input);
        }
        TextField added = Ui.id("new-field", new TextField());
        added.setPromptText(
                owner.steps().isEmpty() ? "Add a field: kv-p2p-transfer = nixl" : "Add a field: spec-decoding = mtp");
        added.setAccessibleText("New field");
        Runnable add = () -> model.add(key, owner, added.getText(), refused);
        added.setOnAction(event -> add.run());
        grid.add(added, 0, inputs.size(), 2, 1);
        grid.add(Ui.iconButton("Add the field", Feather.PLUS, add), 2, inputs.size());
        getChildren().setAll(grid);
    }
}
