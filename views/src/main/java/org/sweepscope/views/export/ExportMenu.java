package org.sweepscope.views.export;

import java.util.Map;
import javafx.embed.swing.SwingFXUtils;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sweepscope.views.shared.Ui;

/** A screen's Export menu. */
public final class ExportMenu extends MenuButton {
    private @Nullable ExportDialog dialog;

    public ExportMenu(ExportViewModel model) {
        super("Export", new FontIcon(Feather.DOWNLOAD));
        setId("export-menu");
        Ui.rigid(this);
        add(
                "export-setup",
                "Edit and export the figure…",
                () -> show(model, model.edit().orElse(null)));
        getItems().add(new SeparatorMenuItem());
        add("export-png", "Chart as PNG…", () -> model.export(FileType.PNG));
        add("export-svg", "Chart as SVG…", () -> model.export(FileType.SVG));
        add("export-pdf", "Chart as PDF…", () -> model.export(FileType.PDF));
        add(
                "copy-chart",
                "Copy the chart",
                () -> model.copyImage(image -> copy(DataFormat.IMAGE, SwingFXUtils.toFXImage(image, null))));
        getItems().add(new SeparatorMenuItem());
        add("export-csv", "Points as CSV…", () -> model.export(FileType.CSV));
        add("export-parquet", "Points as Parquet…", () -> model.export(FileType.PARQUET));
        add("copy-points", "Copy the points", () -> model.copyPoints(text -> copy(DataFormat.PLAIN_TEXT, text)));
        getItems().add(new SeparatorMenuItem());
        add("save-view", "Save the view…", () -> model.export(FileType.YAML));
        add("share-view", "Share…", () -> model.share(false));
        add("share-filtered", "Share without what the filters hide…", () -> model.share(true));
        if (model.explores()) {
            model.opened.subscribe((before, form) -> show(model, form));
            add("open-view", "Open a saved view…", model::openView);
            getItems().add(new SeparatorMenuItem());
            add("export-report", "HTML report…", model::writeReport);
            add("export-report-views", "HTML report of saved views…", model::writeReportOfViews);
        }
    }

    private void show(ExportViewModel model, @Nullable FigureForm form) {
        if (dialog != null) {
            dialog.close();
        }
        dialog = form == null || getScene() == null
                ? null
                : new ExportDialog(getScene().getWindow(), model, form);
        if (dialog != null) {
            dialog.show();
        }
    }

    private void add(String id, String text, Runnable action) {
        getItems().add(Ui.menuItem(id, text, action));
    }

    private static void copy(DataFormat format, Object content) {
        Clipboard.getSystemClipboard().setContent(Map.of(format, content));
    }
}
