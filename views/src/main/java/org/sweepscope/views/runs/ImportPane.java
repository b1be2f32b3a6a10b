package org.sweepscope.views.runs;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import java.util.stream.Collectors;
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
import org.sweepscope.model.results.NoteGroup;
import org.sweepscope.views.shared.Ui;

/** One import: where it came from, what it added, and what it left out and why. */
final class ImportPane extends VBox {
    private static final int MAX_PATHS = 4;
    private static final int MAX_IN_TOOLTIP = 30;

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
                        Ui.heading("Skipped input and warnings"),
                        notes(report));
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
        box.getChildren().add(Ui.paragraph("Imported " + Ui.time(report.time()) + labels, "caption"));
        return box;
    }

    private static Node figure(long number, String meaning) {
        return Ui.figure(String.format(Locale.ROOT, "%,d", number), meaning);
    }

    private static Node notes(ImportReport report) {
        ListView<NoteGroup> list = Ui.id("import-notes", Ui.styled(new ListView<>(), "plain"));
        list.getItems().addAll(report.groups());
        if (list.getItems().isEmpty()) {
            return Ui.label("None. Every row was read.", "muted");
        }
        list.setAccessibleText("Skipped input and warnings");
        list.setCellFactory(Ui.cells(line -> cell(report, line)));
        VBox.setMargin(list, new Insets(-6, -12, 0, -12));
        return Ui.grow(list);
    }

    private static Node cell(ImportReport report, NoteGroup line) {
        Label source = Ui.label(withinImport(report, line.sources().get(0)), "caption");
        source.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        int others = line.sources().size() - 1;
        Label more = Ui.rigid(Ui.label(others == 0 ? "" : "and " + Words.count(others, "more file"), "caption"));
        Tooltip all = new Tooltip(line.places().stream().limit(MAX_IN_TOOLTIP).collect(Collectors.joining("\n")));
        source.setTooltip(all);
        more.setTooltip(all);
        Label badge = Ui.badge(
                line.kind().title(),
                switch (line.kind()) {
                    case NEEDS_MAPPING, NEEDS_LABELS, SKIPPED -> "error";
                    case WARNING -> "warning";
                    case NO_RESULTS -> "neutral";
                });
        Text reason = new Text(line.plainReason());
        reason.setStyle("-fx-fill: -color-fg-default");
        return new VBox(3, new TextFlow(reason), Ui.row(badge, source, more));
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
