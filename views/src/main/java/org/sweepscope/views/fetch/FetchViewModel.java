package org.sweepscope.views.fetch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.http.Origin;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.fetch.ApiSource;
import org.sweepscope.model.results.fetch.Download;
import org.sweepscope.model.results.fetch.Endpoints;
import org.sweepscope.model.results.fetch.FetchScope;
import org.sweepscope.model.results.fetch.ResultSource;
import org.sweepscope.model.results.fetch.RunSource;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Tasks;

/** Downloads what the user names, and hands it on to be imported. */
public final class FetchViewModel {
    private static final String SECTION = "fetch";

    /** As kept in the settings. */
    record Remembered(@Nullable String model, boolean history) {}

    private record Outcome(List<Download> downloads, List<String> problems) {}

    final BooleanProperty fromRun = new SimpleBooleanProperty();
    final StringProperty model = new SimpleStringProperty("");
    final BooleanProperty history = new SimpleBooleanProperty();
    final StringProperty run = new SimpleStringProperty("");
    final BooleanProperty full = new SimpleBooleanProperty();
    final StringProperty jobs = new SimpleStringProperty("");
    final BooleanProperty open = new SimpleBooleanProperty();
    final BooleanProperty busy = new SimpleBooleanProperty();
    /** Why nothing was fetched. */
    final StringProperty problem = new SimpleStringProperty("");
    /** What is missing from a fetch that was imported. */
    final StringProperty warning = new SimpleStringProperty("");
    /** Where the request will go. */
    final StringProperty server = new SimpleStringProperty("");

    private final Context context;
    private final Path folder;
    private final Map<String, String> environment;
    private final Consumer<Download> importer;
    private final ObjectProperty<Tasks.@Nullable Job> job = new SimpleObjectProperty<>();

    public FetchViewModel(
            Context context, Path downloads, Map<String, String> environment, Consumer<Download> importer) {
        this.context = context;
        this.folder = downloads;
        this.environment = environment;
        this.importer = importer;
        context.settings().get(SECTION, Remembered.class).ifPresent(last -> {
            model.set(Objects.toString(last.model(), ""));
            history.set(last.history());
        });
        fromRun.subscribe(this::reset);
    }

    /** Opens the dialog filled in for the logs and requests of the job that measured the point. */
    public void showForJobOf(Point point) {
        fromRun.set(true);
        run.set(Objects.toString(point.run().url(), Objects.toString(point.run().id(), "")));
        full.set(true);
        jobs.set(point.deployment().gpu() + " conc" + point.conc());
        show();
    }

    public void show() {
        reset();
        open.set(true);
    }

    private void reset() {
        problem.set("");
        warning.set("");
        try {
            Endpoints endpoints = endpoints();
            server.set(
                    fromRun.get()
                            ? "From " + Origin.of(endpoints.github()) + "; an id alone is a run of "
                                    + endpoints.repository()
                                    + ". The token comes from GH_TOKEN, GITHUB_TOKEN or gh (for GitHub Enterprise Server, from GH_ENTERPRISE_TOKEN), and is never stored."
                            : "From " + Origin.of(endpoints.api())
                                    + ", with the model's eval scores. No account is needed.");
        } catch (SweepscopeException e) {
            problem.set(e.getMessage());
        }
    }

    private Endpoints endpoints() {
        return Endpoints.of(context.settings(), environment, Map.of());
    }

    ObservableValue<String> activity() {
        return job.flatMap(Tasks.Job::message).orElse("");
    }

    void fetch() {
        if (busy.get()) {
            return;
        }
        reset();
        boolean ofRun = fromRun.get();
        String name = Objects.toString(ofRun ? run.get() : model.get(), "");
        boolean allDates = history.get();
        FetchScope scope = new FetchScope(full.get(), jobs.get());
        context.settings().put(SECTION, new Remembered(model.get(), allDates));
        busy.set(true);
        context.tasks().run("Fetch", progress -> download(ofRun, name, allDates, scope, progress), this::finish, () -> {
            busy.set(false);
            job.set(null);
        });
        List<Tasks.Job> running = context.tasks().running();
        if (busy.get()) {
            job.set(running.get(running.size() - 1));
        }
    }

    private Outcome download(boolean ofRun, String name, boolean allDates, FetchScope scope, Progress progress) {
        List<ResultSource> sources;
        try {
            sources = ofRun
                    ? RunSource.parse(name, endpoints(), environment, scope)
                    : List.of(new ApiSource(endpoints(), name, allDates));
        } catch (SweepscopeException e) {
            return new Outcome(List.of(), List.of(String.valueOf(e.getMessage())));
        }
        Outcome outcome = new Outcome(new ArrayList<>(), new ArrayList<>());
        for (ResultSource source : sources) {
            try {
                Download download = source.download(folder, progress);
                outcome.downloads().add(download);
                download.warnings().forEach(note -> outcome.problems().add(note.source() + ": " + note.reason()));
            } catch (SweepscopeException e) {
                outcome.problems().add(String.valueOf(e.getMessage()));
            }
        }
        progress.throwIfCancelled();
        return outcome;
    }

    private void finish(Outcome outcome) {
        outcome.downloads().forEach(importer);
        int most = 5;
        int more = outcome.problems().size() - most;
        String problems = outcome.problems().stream().limit(most).collect(Collectors.joining("\n"))
                + (more > 0 ? "\nAnd " + more + " more." : "");
        if (outcome.downloads().isEmpty()) {
            problem.set(problems);
        } else if (problems.isEmpty()) {
            open.set(false);
        } else {
            warning.set("Fetched only in part.\n" + problems);
        }
    }

    /** Also stops a download. */
    void close() {
        Optional.ofNullable(job.get()).ifPresent(Tasks.Job::cancel);
        open.set(false);
    }

    public ObservableValue<Boolean> showing() {
        return open;
    }
}
