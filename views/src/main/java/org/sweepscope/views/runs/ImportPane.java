package org.sweepscope.views.runs;

import atlantafx.base.theme.Styles;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.views.shared.Ui;

/** One import: where it came from, what it added, and what it left out and why. */
final class ImportPane extends VBox {
    private static final int MAX_PATHS = 4;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT);

    private record Line(boolean skipped, ImportReport.Note note) {}

    ImportPane(ImportReport report, Runnable correct, Runnable remove) {
        super(12);
        setPadding(new Insets(14, 16, 0, 16));
        Button correctLabels = Ui.id("correct-import", Ui.button("Correct labels…", Feather.EDIT_2, correct));
        correctLabels.setDisable(report.added() + report.duplicates() == 0);
        getChildren()
                .addAll(
                        Ui.row(
                                Ui.label(RunsViewModel.title(report), Styles.TITLE_4),
                                Ui.spacer(),
                                correctLabels,
                                Ui.id(
                                        "remove-import",
                                        Ui.button(
                                                "Remove…",
                                                Feather.TRASH_2,
                                                remove,
                                                Styles.DANGER,
                                                Styles.BUTTON_OUTLINED))),
                        origin(report),
                        Ui.row(
                                figure(report.added(), "points added"),
                                figure(report.duplicates(), "duplicates"),
                                figure(report.evals(), "eval scores"),
                                figure(report.skipped().size(), "skipped")),
                        Ui.heading("Warnings and skipped input"),
                        notes(report));
    }

    static String time(ImportReport report) {
        return TIME.format(report.time().atZone(ZoneId.systemDefault()));
    }

    private static Node origin(ImportReport report) {
        VBox box = new VBox(4);
        report.paths().stream()
                .limit(MAX_PATHS)
                .forEach(path -> box.getChildren().add(Ui.paragraph(path, "mono")));
        if (report.paths().size() > MAX_PATHS) {
            box.getChildren().add(Ui.label("and " + (report.paths().size() - MAX_PATHS) + " more", "caption"));
        }
        String labels = report.labels().values().isEmpty()
                ? ""
                : ", labelled " + Words.list(report.labels().values().entrySet());
        box.getChildren().add(Ui.paragraph("Imported " + time(report) + labels, "caption"));
        return box;
    }

    private static Node figure(long number, String meaning) {
        VBox card = Ui.styled(
                new VBox(
                        Ui.label(String.format(Locale.ROOT, "%,d", number), Styles.TITLE_3),
                        Ui.label(meaning, "caption")),
                "card");
        card.setPrefWidth(150);
        return card;
    }

    private static Node notes(ImportReport report) {
        ListView<Line> list = Ui.id("import-notes", Ui.styled(new ListView<>(), "plain"));
        report.warnings().forEach(note -> list.getItems().add(new Line(false, note)));
        report.skipped().forEach(note -> list.getItems().add(new Line(true, note)));
        if (list.getItems().isEmpty()) {
            return Ui.label("None. Every row was read.", "muted");
        }
        list.setAccessibleText("Warnings and skipped input");
        list.setCellFactory(Ui.cells(line -> cell(report, line)));
        VBox.setMargin(list, new Insets(-6, -12, 0, -12));
        return Ui.grow(list);
    }

    private static Node cell(ImportReport report, Line line) {
        Label source = Ui.label(withinImport(report, line.note().source()), "strong");
        source.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        source.setTooltip(new Tooltip(line.note().source()));
        Label badge = line.skipped() ? Ui.badge("skipped", "neutral") : Ui.badge("warning", "warning");
        Text reason = new Text(line.note().reason());
        reason.setStyle("-fx-fill: -color-fg-muted");
        return new VBox(3, Ui.row(badge, source), new TextFlow(reason));
    }

    /** The name from the imported file or folder on, as the rest is shown above. */
    private static String withinImport(ImportReport report, String source) {
        return report.paths().stream()
                .filter(source::startsWith)
                .findFirst()
                .map(path -> source.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1))
                .orElse(source);
    }
}
