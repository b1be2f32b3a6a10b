package org.sweepscope.views.export;

import atlantafx.base.theme.Styles;
import java.awt.Color;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.views.chart.AxisUnit;
import org.sweepscope.views.chart.Drawing;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.chart.Styling;
import org.sweepscope.views.shared.Picker;
import org.sweepscope.views.shared.Ui;

/** The export dialog's fields. */
final class FigureFields extends TabPane {
    private final FigureForm form;

    FigureFields(FigureForm form) {
        this.form = form;
        getStyleClass().add("fields");
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        addTab(
                "Words",
                labelled("Title", words("figure-title", form.title.text, 2)),
                labelled("Subtitle", words("figure-subtitle", form.subtitle.text, 3)),
                labelled("Footer", words("figure-footer", form.footer.text, 6)),
                Ui.paragraph("The data's credit always stays, and so does the mark on synthetic data.", "caption"),
                Ui.heading("Show"),
                parts());
        addTab(
                "Size and axes",
                labelled("Size", presets()),
                Ui.row(
                        labelled("Width", field("export-width", form.page.width, "")),
                        labelled("Height", field("export-height", form.page.height, "")),
                        labelled("PNG scale", field("export-scale", form.page.scale, ""))),
                problem("page-problem", form.page.problem),
                labelled("Theme", themes()),
                ends("X", form.x),
                ends("Y", form.y));
        addTab("Series", series());
        addTab("Notes", notes());
    }

    private void addTab(String title, Node... rows) {
        Tab tab = new Tab(title, Ui.scrolling(Ui.styled(new VBox(rows), "form")));
        tab.setId("figure-tab-" + getTabs().size());
        getTabs().add(tab);
    }

    private static Node labelled(String name, Node control) {
        Label label = Ui.label(name, "caption");
        label.setLabelFor(control);
        VBox box = new VBox(3, label, control);
        HBox.setHgrow(box, Priority.ALWAYS);
        return box;
    }

    private static <T extends TextInputControl> T bound(String id, T input, StringProperty text) {
        input.textProperty().bindBidirectional(text);
        return Ui.id(id, input);
    }

    private static TextField field(String id, StringProperty text, String prompt) {
        TextField field = bound(id, new TextField(), text);
        field.setPromptText(prompt);
        field.setPrefColumnCount(4);
        return field;
    }

    private static TextArea words(String id, StringProperty text, int rows) {
        TextArea area = bound(id, new TextArea(), text);
        area.setWrapText(true);
        area.setPrefRowCount(rows);
        // A text area would take Tab as a letter, and moves on only with Ctrl held.
        area.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.TAB && !key.isControlDown()) {
                key.consume();
                area.fireEvent(
                        new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, key.isShiftDown(), true, false, false));
            }
        });
        return area;
    }

    private static Node problem(String id, StringProperty text) {
        return Ui.id(id, Ui.callout(text, "error"));
    }

    private Node parts() {
        FlowPane boxes = new FlowPane(16, 8);
        Stream.of(Styling.Part.values()).filter(form.parts()::contains).forEach(part -> {
            String name = part.name().toLowerCase(Locale.ROOT);
            CheckBox box =
                    new CheckBox(part.name().charAt(0) + name.substring(1).replace('_', ' '));
            form.styling().subscribe(styling -> box.setSelected(styling.shows(part)));
            box.setOnAction(event -> form.show(part, box.isSelected()));
            boxes.getChildren().add(Ui.id("show-" + name, box));
        });
        return boxes;
    }

    private Node presets() {
        ComboBox<PagePreset> box = Ui.id("export-preset", new ComboBox<>());
        box.getItems().setAll(PagePreset.values());
        box.setConverter(Ui.names(PagePreset::title));
        box.setMaxWidth(Double.MAX_VALUE);
        form.page.page.subscribe(page -> box.setValue(form.page.preset().orElse(null)));
        box.valueProperty().subscribe((before, now) -> {
            if (now != null && !form.page.preset().equals(Optional.of(now))) {
                form.page.choose(now);
            }
        });
        return box;
    }

    private Node themes() {
        ComboBox<Optional<Palette>> box = Ui.id("export-theme", new ComboBox<>());
        box.getItems().setAll(List.of(Optional.empty(), Optional.of(Palette.LIGHT), Optional.of(Palette.DARK)));
        box.setConverter(Ui.names(theme ->
                theme.map(palette -> palette == Palette.DARK ? "Dark" : "Light").orElse("As the window")));
        box.setMaxWidth(Double.MAX_VALUE);
        box.setValue(Optional.ofNullable(form.page.theme.get()));
        box.valueProperty().subscribe((before, now) -> form.page.theme.set(now.orElse(null)));
        return box;
    }

    private static Node ends(String axis, FigureForm.Ends ends) {
        if (ends.unit instanceof AxisUnit.Unranged) {
            return new VBox();
        }
        String id = axis.toLowerCase(Locale.ROOT);
        String hint = ends.unit.hint();
        return new VBox(
                8,
                Ui.row(
                        labelled(
                                axis + " from" + (hint.isEmpty() ? "" : " (" + hint + ")"),
                                field(id + "-from", ends.from, "Fit the data")),
                        labelled(axis + " to", field(id + "-to", ends.to, "Fit the data"))),
                problem(id + "-problem", ends.problem));
    }

    private Node series() {
        VBox rows = new VBox(6);
        form.preview.map(FigurePreview::series).orElse(List.of()).subscribe(series -> {
            rows.getChildren()
                    .setAll(series.stream().map(each -> series(each, series)).toList());
            if (series.isEmpty()) {
                rows.getChildren().add(Ui.paragraph("This figure has no series to name or colour.", "muted"));
            }
        });
        return rows;
    }

    private Node series(Drawing.Series series, List<Drawing.Series> all) {
        String key = series.key();
        CheckBox shown = new CheckBox();
        shown.setAccessibleText("Show " + series.name());
        TextField name = Ui.grow(Ui.styled(new TextField(), "series-name"));
        name.setPromptText(series.name());
        name.setAccessibleText("Name of " + series.name());
        ColorPicker color = Ui.rigid(new ColorPicker());
        color.setAccessibleText("Colour of " + series.name());
        // The picker's own swatches lack the chart's colours, so there would be no way to swap two or to go back to
        // one.
        color.getCustomColors()
                .setAll(all.stream()
                        .map(each -> forScreen(each.color()))
                        .distinct()
                        .toList());
        form.styling().subscribe(styling -> {
            shown.setSelected(styling.shows(key));
            color.setValue(forScreen(styling.color(key, series.color())));
            if (!name.isFocused()) {
                name.setText(styling.name(key, series.name()));
            }
        });
        shown.setOnAction(event -> form.show(key, shown.isSelected()));
        name.textProperty().subscribe((before, now) -> {
            if (name.isFocused()) {
                form.rename(key, now.equals(series.name()) ? "" : now);
            }
        });
        color.valueProperty().subscribe((before, now) -> {
            if (!now.equals(forScreen(form.styling().get().color(key, series.color())))) {
                form.recolor(key, new Color((float) now.getRed(), (float) now.getGreen(), (float) now.getBlue()));
            }
        });
        return Ui.row(shown, color, name);
    }

    private static javafx.scene.paint.Color forScreen(Color color) {
        return javafx.scene.paint.Color.rgb(color.getRed(), color.getGreen(), color.getBlue());
    }

    private List<Drawing.Anchor> anchors() {
        FigurePreview drawn = form.preview.get();
        return drawn == null ? List.of() : drawn.anchors();
    }

    private Node notes() {
        VBox rows = new VBox(10);
        Runnable show = () ->
                rows.getChildren().setAll(form.noted.stream().map(this::note).toList());
        form.noted.subscribe(show);
        Node add = Ui.id("add-note", Ui.button("Add a note to a point…", Feather.PLUS, () -> pickPoint(rows)));
        Node none = Ui.paragraph("This figure has no points that take a note.", "muted");
        VBox tab = new VBox(10);
        form.preview.map(drawn -> drawn.anchors().isEmpty()).orElse(true).subscribe(without -> {
            show.run();
            tab.getChildren().setAll(rows, without ? none : add);
        });
        return tab;
    }

    private void pickPoint(VBox rows) {
        Picker.show(
                this,
                "Add a note to a point",
                anchors().stream()
                        .filter(anchor -> !form.noted.contains(anchor.key()))
                        .map(anchor -> new Picker.Item(anchor.label(), "", Feather.CROSSHAIR, () -> {
                            form.note(anchor.key(), "");
                            rows.getChildren()
                                    .get(rows.getChildren().size() - 1)
                                    .lookup(".note-text")
                                    .requestFocus();
                        }))
                        .toList());
    }

    private Node note(String key) {
        String point = anchors().stream()
                .filter(anchor -> anchor.key().equals(key))
                .map(Drawing.Anchor::label)
                .findFirst()
                .orElse("A point that is not in this figure");
        TextField text =
                Ui.grow(Ui.styled(new TextField(form.styling().get().notes().getOrDefault(key, "")), "note-text"));
        text.setAccessibleText("Note on " + point);
        text.textProperty().subscribe((before, now) -> form.note(key, now));
        Node remove = Ui.iconButton("Remove this note", Feather.TRASH_2, () -> form.removeNote(key));
        return new VBox(3, Ui.paragraph(point, "caption"), Ui.row(text, Ui.styled(remove, Styles.DANGER)));
    }
}
