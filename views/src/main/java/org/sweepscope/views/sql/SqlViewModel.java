package org.sweepscope.views.sql;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.sql.Cells;
import org.sweepscope.model.analysis.sql.Example;
import org.sweepscope.model.analysis.sql.QueryResult;
import org.sweepscope.model.analysis.sql.SqlSession;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Tasks;

/** The query, and its result or its error. */
public final class SqlViewModel {
    static final int ROW_CAP = 10_000;
    private static final String SECTION = "sql";

    private record Outcome(QueryResult result, boolean capped, String error) {}

    final StringProperty query = new SimpleStringProperty();
    final ObjectProperty<@Nullable QueryResult> result = new SimpleObjectProperty<>();
    final StringProperty error = new SimpleStringProperty("");
    final StringProperty status = new SimpleStringProperty("");
    final BooleanProperty busy = new SimpleBooleanProperty();

    private final Context context;
    private final ObservableValue<PointSource> source;
    private final SqlSession session;
    private Tasks.@Nullable Job job;

    public SqlViewModel(Context context, ObservableValue<PointSource> source) {
        this.context = context;
        this.source = source;
        session = new SqlSession(context.settings().home().prices());
        query.set(context.settings()
                .get(SECTION, String.class)
                .orElse(Example.ALL.get(0).query()));
        source.subscribe((before, now) -> {
            if (result.get() != null) {
                status.set("The results have changed since this ran. Run it again.");
            }
        });
    }

    void choose(Example example) {
        query.set(example.query());
        run();
    }

    void run() {
        if (busy.get() || !(source.getValue() instanceof ResultStore store)) {
            return;
        }
        String text = query.get();
        context.settings().put(SECTION, text);
        busy.set(true);
        result.set(null);
        error.set("");
        status.set("");
        context.tasks().run("The query", progress -> attempt(store, text, progress), this::show, () -> busy.set(false));
        List<Tasks.Job> running = context.tasks().running();
        job = busy.get() ? running.get(running.size() - 1) : null;
    }

    void cancel() {
        if (busy.get() && job != null) {
            job.cancel();
            status.set("Cancelled.");
        }
    }

    private Outcome attempt(ResultStore store, String text, Progress progress) {
        QueryResult rows = new QueryResult();
        try {
            return new Outcome(rows, session.run(store, text, ROW_CAP, rows, progress), "");
        } catch (SweepscopeException e) {
            return new Outcome(rows, false, String.valueOf(e.getMessage()));
        }
    }

    private void show(Outcome outcome) {
        error.set(outcome.error());
        if (outcome.error().isEmpty()) {
            String rows = Words.count(outcome.result().rows().size(), "row");
            result.set(outcome.result());
            status.set(
                    outcome.capped() ? "Only the first " + rows + " are shown. 'sweepscope sql' exports all." : rows);
        }
    }

    /** The rows with their header, as spreadsheets paste them. */
    String copy(List<List<@Nullable Object>> rows) {
        QueryResult shown = Objects.requireNonNull(result.get());
        context.tasks().tell("Copied " + Words.count(rows.size(), "row") + ".");
        return Stream.concat(
                        Stream.of(Cells.line(shown.columns(), '\t')),
                        rows.stream().map(row -> Cells.line(row, '\t')))
                .collect(Collectors.joining("\n", "", "\n"));
    }
}
