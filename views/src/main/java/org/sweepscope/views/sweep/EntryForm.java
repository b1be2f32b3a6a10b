package org.sweepscope.views.sweep;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.yaml.YamlPath;
import org.sweepscope.views.shared.Ui;

/** What all rows of an entry share: its image, router, engine arguments and other fields. */
final class EntryForm extends VBox {
    private final SweepViewModel model;
    private final String key;
    private final Label summary = Ui.label("", "caption");
    private final NoticeLine notices;
    private final LiveField image;
    private final LiveField router;
    private final Label routerName = Ui.rigid(Ui.label("", "caption"));
    private final FieldList fields;

    EntryForm(SweepViewModel model, Entry entry, Consumer<Finding> openFinding) {
        this.model = model;
        key = entry.key();
        getStyleClass().addAll("card", "sweep-form");
        setId("entry-form");
        notices = new NoticeLine(model, "entry", openFinding);
        summary.setMinWidth(0);
        image = Ui.id(
                "entry-image", new LiveField("Image", text -> model.recipes.setImage(key, text, notices::refuse)));
        router = Ui.id(
                "entry-router-version",
                new LiveField("Router version", text -> model.recipes.setRouterVersion(key, text, notices::refuse)));
        Stream.of(image, router)
                .forEach(field -> field.setTooltip(
                        new Tooltip("Enter sets it in the master and in every recipe that repeats it.")));
        fields = new FieldList(model, key, YamlPath.ROOT, notices::refuse);
        GridPane grid = new GridPane(6, 5);
        grid.addRow(0, Ui.label("image", "caption", "form-label"), image);
        GridPane.setHgrow(image, Priority.ALWAYS);
        if (hasRouter(entry)) {
            grid.addRow(1, Ui.label("router", "caption", "form-label"), Ui.row(Ui.grow(router), routerName));
        }
        Button arguments = Ui.id(
                "engine-arguments",
                Ui.button("Engine arguments", Feather.TERMINAL, this::chooseArgument, Styles.SMALL, Styles.FLAT));
        getChildren()
                .addAll(
                        Ui.styled(
                                Ui.row(
                                        Ui.rigid(Ui.label("Entry", "strong")),
                                        summary,
                                        Ui.spacer(),
                                        arguments,
                                        Ui.id("entry-fields", fields.toggle)),
                                "form-title"),
                        grid,
                        fields,
                        notices);
    }

    /** Entries with the same shape can keep their form. */
    static List<Object> shape(Entry entry) {
        return List.of(entry.key(), hasRouter(entry));
    }

    private static boolean hasRouter(Entry entry) {
        return entry.rows().stream().anyMatch(row -> row.get(MasterField.ROUTER).isSet());
    }

    void display(Entry entry) {
        summary.setText(String.join(" · ", entry.framework(), entry.precision(), entry.runner()));
        image.display(entry.image());
        router.display(ofRouters(entry, "version"));
        routerName.setText(ofRouters(entry, "name"));
        fields.display(Field.of(entry));
        notices.display(model.findings(entry), Optional.empty());
    }

    private static String ofRouters(Entry entry, String field) {
        return entry.rows().stream()
                .map(row -> row.get(MasterField.ROUTER).get(field).text())
                .filter(text -> !text.isEmpty())
                .distinct()
                .collect(Collectors.joining(", "));
    }

    private void chooseArgument() {
        RecipeActions.chooseArgument(this, model, model.rows(key), "in all rows of the entry");
    }
}
