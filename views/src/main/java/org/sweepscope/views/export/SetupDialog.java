package org.sweepscope.views.export;

import java.util.List;
import java.util.Objects;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.layout.GridPane;
import javafx.stage.Modality;
import javafx.stage.Window;
import javafx.util.StringConverter;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.shared.Ui;

/** Asks for the size and theme of exported charts. */
final class SetupDialog extends Dialog<ButtonType> {
    private static final List<String> THEMES = List.of("As the window", "Light", "Dark");
    private static final double MAX_SCALE = 30;

    SetupDialog(Window owner, ExportViewModel model) {
        ExportViewModel.Setup setup = model.setup();
        Spinner<Integer> width = typed("export-width", new Spinner<>(Page.MIN_WIDTH, Page.MAX_SIDE, setup.width(), 50));
        Spinner<Integer> height =
                typed("export-height", new Spinner<>(Page.MIN_HEIGHT, Page.MAX_SIDE, setup.height(), 50));
        Spinner<Double> scale = typed("export-scale", new Spinner<>(Page.MIN_SCALE, MAX_SCALE, setup.scale(), 0.5));
        ComboBox<String> theme = Ui.id("export-theme", new ComboBox<>(FXCollections.observableArrayList(THEMES)));
        theme.setMaxWidth(Double.MAX_VALUE);
        theme.getSelectionModel().select(setup.palette() == null ? 0 : setup.palette() == Palette.LIGHT ? 1 : 2);
        Label pixels = new Label();
        pixels.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> "A PNG will have " + Math.round(width.getValue() * scale.getValue()) + " × "
                                + Math.round(height.getValue() * scale.getValue()) + " pixels.",
                        width.valueProperty(),
                        height.valueProperty(),
                        scale.valueProperty()));

        GridPane form = new GridPane(12, 8);
        form.addColumn(0, new Label("Width"), new Label("Height"), new Label("PNG scale"), new Label("Theme"));
        form.addColumn(1, width, height, scale, theme);
        form.add(pixels, 0, 4, 2, 1);
        initOwner(owner);
        initModality(Modality.NONE);
        setTitle("Size and theme of exports");
        getDialogPane().setContent(form);
        getDialogPane().getButtonTypes().addAll(ButtonType.OK, ButtonType.CANCEL);
        setOnHidden(event -> {
            if (ButtonType.OK.equals(getResult())) {
                int chosen = theme.getSelectionModel().getSelectedIndex();
                model.setUp(new ExportViewModel.Setup(
                        width.getValue(),
                        height.getValue(),
                        scale.getValue(),
                        chosen == 0 ? null : Palette.of(chosen == 2)));
            }
        });
    }

    /** A spinner throws on text that is no number, and turns null on none; this one keeps its value instead. */
    private static <T> Spinner<T> typed(String id, Spinner<T> spinner) {
        StringConverter<T> strict = spinner.getValueFactory().getConverter();
        spinner.getValueFactory().setConverter(new StringConverter<>() {
            @Override
            public String toString(T value) {
                return strict.toString(value);
            }

            @Override
            public T fromString(String text) {
                try {
                    return Objects.requireNonNullElse(strict.fromString(text), spinner.getValue());
                } catch (RuntimeException e) {
                    return spinner.getValue();
                }
            }
        });
        spinner.setEditable(true);
        return Ui.id(id, spinner);
    }
}
