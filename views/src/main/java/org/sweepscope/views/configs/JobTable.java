package org.sweepscope.views.configs;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.Comparator;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.collections.transformation.SortedList;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.views.shared.Tables;
import org.sweepscope.views.shared.Ui;

/** The selected entry's throughput jobs. Selecting one shows its row's sources. */
final class JobTable extends TableView<Job> {
    JobTable(ConfigsViewModel model) {
        setId("job-table");
        getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        setPrefHeight(100);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        setPlaceholder(Ui.label("The entry has no row that can be expanded into jobs.", "muted"));
        SortedList<Job> sorted = new SortedList<>(model.jobs);
        sorted.comparatorProperty().bind(comparatorProperty());
        setItems(sorted);
        column("Row", 55, job -> job.row().index() + 1);
        column("exp-name", 440, Job::expName);
        column(
                "Topology",
                110,
                job -> job.row().topology().map(Topology::family).orElse(""));
        column(
                        "Concurrency",
                        160,
                        job -> job.concurrencies().stream().map(String::valueOf).collect(Collectors.joining(", ")))
                .setComparator(Comparator.comparingInt(list -> Integer.parseInt(list.split(",", 2)[0])));
        column("Nodes", 70, job -> job.nodes().stream().boxed().findFirst().orElse(null));
        column("GPUs", 70, Job::gpus);
        getSelectionModel().selectedItemProperty().subscribe(job -> {
            if (job != null && isFocused()) {
                model.workspace.select(job.row());
            }
        });
    }

    private <T> TableColumn<Job, T> column(String title, int width, Function<Job, @Nullable T> value) {
        TableColumn<Job, T> column = Tables.column(title, width, value);
        column.setMinWidth(Math.min(width, 100));
        getColumns().add(column);
        return column;
    }
}
