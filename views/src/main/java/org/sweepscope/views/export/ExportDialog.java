package org.sweepscope.views.export;

import atlantafx.base.theme.Styles;
import javafx.beans.binding.Bindings;
import javafx.embed.swing.SwingFXUtils;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.views.shared.Ui;

/** Shows a {@link FigureForm}: the figure as it will be saved, beside its fields. It is a stage, so that a picker can cover it. */
final class ExportDialog extends Stage {
    private static final double WIDTH = 1200;
    private static final double HEIGHT = 700;
    private static final double SHARE_OF_OWNER = 0.85;

    private final ExportViewModel model;
    private final FigureForm form;

    ExportDialog(Window owner, ExportViewModel model, FigureForm form) {
        this.model = model;
        this.form = form;
        BorderPane content = new BorderPane(preview(), null, new FigureFields(form), buttons(), null);
        double width = length(WIDTH, owner.getWidth());
        double height = length(HEIGHT, owner.getHeight());
        Scene scene = new Scene(Ui.styled(new StackPane(content), "export-dialog"), width, height);
        scene.getStylesheets().addAll(owner.getScene().getStylesheets());
        scene.getRoot().getStylesheets().add(Ui.stylesheet(ExportDialog.class, "export.css"));
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                close();
            }
        });
        initOwner(owner);
        setTitle("Export the figure");
        setScene(scene);
    }

    /** A large window gives a large preview, in which the footer can be read. */
    private static double length(double usual, double owner) {
        return Math.min(owner, Math.max(usual, SHARE_OF_OWNER * owner));
    }

    private Node preview() {
        ImageView picture = Ui.id("export-preview", new ImageView());
        picture.setAccessibleText("The figure as it will be saved");
        picture.setPreserveRatio(true);
        StackPane table = Ui.grow(new StackPane(picture, Ui.callout(form.problem, "error")));
        table.setMinSize(0, 0);
        table.setPrefSize(0, 0);
        table.layoutBoundsProperty()
                .subscribe(room -> form.fit(
                        (int) (room.getWidth() * getOutputScaleX()), (int) (room.getHeight() * getOutputScaleY())));
        form.preview.subscribe(drawn -> {
            if (drawn != null) {
                picture.setImage(drawn.image()
                        .map(image -> SwingFXUtils.toFXImage(image, null))
                        .orElse(null));
                drawn.image().ifPresent(image -> picture.setFitWidth(image.getWidth() / getOutputScaleX()));
            }
        });
        Label legibility = Ui.callout(
                Bindings.createStringBinding(
                        () -> form.preview.get() == null
                                        || form.preview.get().image().isEmpty()
                                ? ""
                                : Printout.legibility(form.preview.get().textPoints())
                                        .orElse(""),
                        form.preview),
                "warning");
        return Ui.styled(
                new VBox(table, legibility, Ui.label(form.page.page.map(PageForm::measures), "caption")), "preview");
    }

    private Node buttons() {
        HBox saving = Ui.row(
                save("Saved view…", FileType.YAML),
                save("CSV…", FileType.CSV),
                save("PDF…", FileType.PDF),
                save("SVG…", FileType.SVG),
                Ui.styled(save("PNG…", FileType.PNG), Styles.ACCENT));
        saving.disableProperty().bind(form.invalid);
        Label said = Ui.label("", "muted");
        model.notice().when(showingProperty()).subscribe((before, now) -> said.setText(now));
        return Ui.styled(
                Ui.row(
                        Ui.id("figure-reset", Ui.button("Reset", Feather.ROTATE_CCW, form::reset)),
                        said,
                        Ui.spacer(),
                        Ui.rigid(saving),
                        Ui.id("figure-close", Ui.button("Close", Feather.X, this::close))),
                "actions");
    }

    private Button save(String text, FileType type) {
        return Ui.id(
                "figure-" + type.extension().substring(1),
                Ui.button(text, Feather.DOWNLOAD, () -> model.export(form.printout(), type)));
    }
}
