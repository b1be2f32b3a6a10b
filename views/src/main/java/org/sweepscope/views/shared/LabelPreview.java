package org.sweepscope.views.shared;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Preview;

/** What labels make of each file or point. It marks what the typed ones change, and what is still unknown. */
final class LabelPreview extends TableView<LabelPreview.Change> {
    /** {@code before} is with nothing typed. */
    record Change(String source, Preview before, Preview after) {}

    private record Shown(String text, String style, String tip) {}

    private static final String CHANGED = "-fx-text-fill: -color-accent-fg; -fx-font-weight: bold;";
    private static final String OPEN = "-fx-text-fill: -color-warning-fg;";

    LabelPreview() {
        getStyleClass().add(Styles.DENSE);
        setAccessibleText("Preview");
        setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        column(
                "File",
                215,
                false,
                row -> new Shown(row.source().replaceFirst(".*[/\\\\](?=.*[/\\\\])", ""), "", row.source()));
        column(
                "Model",
                105,
                false,
                row -> row.after() instanceof Preview.Unusable unusable
                        ? new Shown("skipped", OPEN, unusable.reason())
                        : shown(row, point -> point.deployment().model()));
        fact("GPU", 82, false, point -> point.deployment().gpu());
        fact("Framework", 118, false, point -> framework(point.deployment()));
        fact("Precision", 93, false, point -> point.deployment().precision());
        fact("Workload", 94, false, point -> point.workload().id());
        fact("Layout", 144, false, point -> point.deployment().topology().layout());
        fact("GPUs", 60, true, point -> String.valueOf(point.deployment().gpus()));
        fact("Conc.", 66, true, point -> String.valueOf(point.conc()));
        fact(
                "tok/s/GPU",
                95,
                true,
                point -> Double.isNaN(point.tputPerGpu())
                        ? ""
                        : String.format(Locale.ROOT, "%,.1f", point.tputPerGpu()));
    }

    /** Both lists are of the same files or points, in the same order. */
    void show(List<LabelForm.Line> before, List<LabelForm.Line> after) {
        getItems()
                .setAll(IntStream.range(0, after.size())
                        .mapToObj(i -> new Change(
                                after.get(i).source(),
                                before.get(i).preview(),
                                after.get(i).preview()))
                        .toList());
    }

    private static String framework(Deployment deployment) {
        return deployment.framework()
                + (deployment.spec().equals("none") ? "" : " " + deployment.spec())
                + (deployment.offload().equals("none") ? "" : ", offload " + deployment.offload());
    }

    private void fact(String title, double width, boolean number, Function<Preview.Usable, String> text) {
        column(title, width, number, row -> shown(row, text));
    }

    private static Shown shown(Change row, Function<Preview.Usable, String> text) {
        String now = row.after() instanceof Preview.Usable point ? text.apply(point) : "";
        if (row.before() instanceof Preview.Usable point && !text.apply(point).equals(now)) {
            return new Shown(now, CHANGED, now + ", in place of " + text.apply(point));
        }
        return new Shown(now, now.contains(Deployment.UNKNOWN) ? OPEN : "", now);
    }

    private void column(String title, double width, boolean number, Function<Change, Shown> value) {
        TableColumn<Change, Shown> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(value.apply(cell.getValue())));
        column.setCellFactory(own -> new TableCell<>() {
            private final Tooltip tip = new Tooltip();

            @Override
            protected void updateItem(@Nullable Shown item, boolean empty) {
                super.updateItem(item, empty);
                Shown shown = item == null ? new Shown("", "", "") : item;
                setText(shown.text());
                setStyle(shown.style() + (number ? "-fx-alignment: center-right;" : ""));
                setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
                tip.setText(shown.tip());
                setTooltip(shown.tip().isEmpty() ? null : tip);
            }
        });
        if (number) {
            column.getStyleClass().add(Tweaks.ALIGN_RIGHT);
        }
        column.setPrefWidth(width);
        column.setSortable(false);
        getColumns().add(column);
    }
}
