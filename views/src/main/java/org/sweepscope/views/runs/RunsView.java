package org.sweepscope.views.runs;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.views.shared.Selection;
import org.sweepscope.views.shared.Ui;

/** The imports on the left and the selected one on the right; or else the submissions. */
public final class RunsView extends BorderPane {
    private final RunsViewModel model;
    private final ListView<ImportReport> imports = Ui.id("imports", Ui.styled(new ListView<>(), "plain"));
    private final BorderPane importsPage = new BorderPane();
    private final SplitPane split;

    public RunsView(RunsViewModel model, Supplier<Node> submissions) {
        this.model = model;
        setTop(header());
        List<Node> made = new ArrayList<>();
        model.showingSubmissions.subscribe(showing -> {
            if (showing && made.isEmpty()) {
                made.add(submissions.get());
            }
            setCenter(showing ? made.get(0) : importsPage);
        });
        imports.setCellFactory(Ui.cells(RunsView::cell));
        imports.setAccessibleText("Imports");
        imports.setOnKeyPressed(event -> {
            ImportReport report = model.selected.get();
            if (event.getCode() == KeyCode.DELETE && report != null) {
                model.remove(report);
            }
        });
        Node side = Ui.styled(new StackPane(imports), "side-pane");
        StackPane details = new StackPane();
        split = new SplitPane(side, details);
        split.setDividerPositions(0.3);
        SplitPane.setResizableWithParent(side, false);

        model.listing.subscribe(this::show);
        Selection.link(imports, model.selected, model.selected::set);
        model.selected.subscribe(report -> details.getChildren()
                .setAll(
                        report == null
                                ? new Pane()
                                : new ImportPane(report, () -> model.correct(report), () -> model.remove(report))));
    }

    private Node header() {
        Label database = Ui.label("", "caption");
        database.textProperty().bind(model.databaseName);
        database.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        return Ui.styled(
                Ui.row(
                        Ui.rigid(Ui.label("Runs", "screen-title")),
                        Ui.rigid(new HBox(
                                page("Imports", false, Styles.LEFT_PILL),
                                page("Submissions", true, Styles.RIGHT_PILL))),
                        database,
                        Ui.spacer(),
                        Ui.id("import-files", filesButton()),
                        Ui.id("import-folder", folderButton())),
                "pane-header");
    }

    private Node page(String title, boolean submissions, String shape) {
        ToggleButton button =
                Ui.id("show-" + title.toLowerCase(Locale.ROOT), Ui.styled(new ToggleButton(title), shape));
        model.showingSubmissions.subscribe(showing -> button.setSelected(showing == submissions));
        button.setOnAction(event -> {
            model.showingSubmissions.set(submissions);
            button.setSelected(true);
        });
        return button;
    }

    private Button filesButton(String... styleClasses) {
        return Ui.button("Import files…", Feather.FILE_PLUS, model::chooseFiles, styleClasses);
    }

    private Button folderButton() {
        return Ui.button("Import folder…", Feather.FOLDER_PLUS, model::chooseFolder);
    }

    private void show(RunsViewModel.@Nullable Listing listing) {
        Selection.refill(imports, listing == null ? List.of() : listing.imports(), model.selected.get());
        if (listing == null) {
            importsPage.setCenter(Ui.label("Reading the database…", "muted"));
        } else if (!listing.problem().isEmpty()) {
            importsPage.setCenter(
                    Ui.emptyState(Feather.ALERT_TRIANGLE, "The database cannot be read", listing.problem()));
        } else if (listing.imports().isEmpty()) {
            importsPage.setCenter(Ui.emptyState(
                    Feather.INBOX,
                    "No results yet",
                    "Import a run's artifacts (agg_bmk.json, or its zip as downloaded) or a saved response of the InferenceX API.",
                    filesButton(Styles.ACCENT),
                    folderButton()));
        } else {
            importsPage.setCenter(split);
        }
    }

    private static Node cell(ImportReport report) {
        FlowPane badges = new FlowPane(
                6, 4, Ui.badge(Words.count(report.added(), "point") + " added", report.added() > 0 ? "ok" : "neutral"));
        if (!report.skipped().isEmpty()) {
            badges.getChildren()
                    .add(Ui.badge(report.skipped().size() + " skipped", report.usable() ? "warning" : "error"));
        }
        if (!report.warnings().isEmpty()) {
            badges.getChildren().add(Ui.badge(Words.count(report.warnings().size(), "warning"), "warning"));
        }
        return new VBox(
                4,
                Ui.row(
                        Ui.label(RunsViewModel.title(report), "strong"),
                        Ui.spacer(),
                        Ui.rigid(Ui.label(Ui.time(report.time()), "caption"))),
                badges);
    }
}
