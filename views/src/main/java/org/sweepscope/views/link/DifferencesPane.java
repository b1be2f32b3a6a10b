package org.sweepscope.views.link;

import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.history.ConfigDifferences;
import org.sweepscope.model.history.ConfigDifferences.DifferingSetting;
import org.sweepscope.model.history.ConfigDifferences.EntryCommit;
import org.sweepscope.views.shared.Ui;

/** What differs between the configs of several sides, and the commits that lie between them. It does not scroll. */
@Internal
public final class DifferencesPane extends VBox {
    private static final int SETTINGS_AT_FIRST = 30;
    private static final int LONGEST_VALUE = 240;
    private static final int SHORT_COMMIT = 7;

    public DifferencesPane() {
        super(8);
        getStyleClass().add("differences");
    }

    /**
     * Replaces what is shown.
     *
     * @param sides the title of each side's column
     * @param whenEmpty stands in for an empty table; only the caller knows whether nothing differs or nothing is known
     */
    public void show(List<String> sides, ConfigDifferences differences, String whenEmpty) {
        getChildren()
                .setAll(
                        Ui.heading("Settings that differ"),
                        differences.settings().isEmpty()
                                ? Ui.paragraph(whenEmpty, "muted")
                                : settings(sides, differences.settings()));
        if (!differences.changes().isEmpty()) {
            getChildren().add(Ui.heading("Changed at the same time"));
            differences.changes().forEach(change -> getChildren().add(commit(change)));
        }
    }

    /** A line for each setting, and a column for each side. */
    public static Node settings(List<String> sides, List<DifferingSetting> settings) {
        GridPane table = Ui.styled(new GridPane(14, 3), "differing-settings");
        for (int column = 0; column <= sides.size(); column++) {
            ColumnConstraints width = new ColumnConstraints();
            width.setPercentWidth(100.0 / (sides.size() + 1));
            width.setHgrow(Priority.ALWAYS);
            table.getColumnConstraints().add(width);
            table.add(Ui.paragraph(column == 0 ? "Setting" : sides.get(column - 1), "caption"), column, 0);
        }
        int shown = Math.min(settings.size(), SETTINGS_AT_FIRST);
        addLines(table, settings.subList(0, shown));
        if (shown < settings.size()) {
            Hyperlink more = Ui.styled(new Hyperlink("Show all " + settings.size()), "caption-link");
            more.setOnAction(event -> {
                table.getChildren().remove(more);
                addLines(table, settings.subList(shown, settings.size()));
            });
            table.addRow(table.getRowCount(), more);
        }
        return table;
    }

    private static void addLines(GridPane table, List<DifferingSetting> settings) {
        int row = table.getRowCount();
        for (DifferingSetting setting : settings) {
            table.addRow(row, cell(setting.path(), "strong"));
            for (String value : setting.values()) {
                table.addRow(row, value.isEmpty() ? cell("not set", "muted") : cell(value, "mono"));
            }
            row++;
        }
    }

    private static Label cell(String text, String styleClass) {
        Label cell = Ui.paragraph(text, "small", styleClass);
        if (text.length() > LONGEST_VALUE) {
            cell.setText(Words.shortened(text, LONGEST_VALUE));
            cell.setTooltip(new Tooltip(text));
        }
        GridPane.setValignment(cell, VPos.TOP);
        return cell;
    }

    /** The date, the pull request and the commit, over the changelog's text. */
    public static Node commit(EntryCommit commit) {
        HBox title = Ui.row(Ui.rigid(Ui.label(commit.date().toString(), "strong")));
        if (commit.pr() != null) {
            title.getChildren().add(Ui.badge("Pull request " + commit.pr(), "info"));
        }
        title.getChildren().add(Ui.label(shortName(commit.commit()), "mono", "caption"));
        return Ui.styled(new VBox(2, title, Ui.paragraph(commit.description(), "small")), "entry-commit");
    }

    public static String shortName(String commit) {
        return commit.substring(0, Math.min(commit.length(), SHORT_COMMIT));
    }
}
