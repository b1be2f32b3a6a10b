package org.sweepscope.views.shell;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import org.sweepscope.views.runs.RunsViewModel;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** Which workspace and which results are open. The sample's two halves open and close together, so they never meet real data. */
final class OpenData {
    private static final String RECENT = "recent";
    private static final int MOST_RECENT = 8;

    final ObservableList<Path> recent = FXCollections.observableArrayList();

    /** Null while no workspace is open. */
    final ObservableValue<@Nullable Path> folder;

    private final Context context;
    private final Startup startup;
    private final RunsViewModel runs;
    private final WorkspaceViewModel workspace;
    private final @Nullable Path firstFolder;
    private final boolean opensWithResults;

    /** Opens the first results at once, so that they are read while the window is still being built. */
    OpenData(Context context, Startup startup, RunsViewModel runs, WorkspaceViewModel workspace) {
        this.context = context;
        this.startup = startup;
        this.runs = runs;
        this.workspace = workspace;
        folder = workspace.state().map(state -> state.editor().folder());
        context.settings()
                .get(RECENT, String[].class)
                .ifPresent(paths -> Stream.of(paths).map(Path::of).forEach(recent::add));
        boolean own = !isSampleDatabase(ownDatabase()) && (startup.database() != null || Files.exists(ownDatabase()));
        firstFolder = startup.workspace() != null ? startup.workspace() : lastFolder(own);
        if (startsOnSample()) {
            opensWithResults = Files.exists(startup.home().sampleDatabase());
            if (opensWithResults) {
                showSampleResults();
            }
        } else {
            opensWithResults = own;
            showOwnResults();
        }
        runs.database().subscribe((before, now) -> closeStraySample());
    }

    /** Once the user has results, the sample opens only when it is asked for. */
    private @Nullable Path lastFolder(boolean ownResults) {
        Optional<Path> last = recent.stream()
                .filter(each -> !ownResults || !isSample(each))
                .findFirst()
                .filter(Files::isDirectory);
        return last.orElse(ownResults ? null : startup.home().sampleWorkspace());
    }

    boolean startsOnSample() {
        return firstFolder != null && isSample(firstFolder);
    }

    /** Opens the first workspace. {@code withoutResults} runs if that is a checkout and there is nothing to chart. */
    void start(BooleanSupplier charted, Runnable withoutResults) {
        Path first = firstFolder;
        if (first == null) {
            return;
        }
        if (opensWithResults) {
            // The chart comes first: checking the workspace would take the cores from it.
            context.tasks().afterFrame(charted, isSample(first) ? () -> openSample(runs::refresh) : () -> open(first));
        } else if (isSample(first)) {
            openSample(this::showSampleResults);
        } else {
            open(first);
            withoutResults.run();
        }
    }

    boolean isSample(Path path) {
        return same(path, startup.home().sampleWorkspace());
    }

    boolean showsSampleResults() {
        return isSampleDatabase(runs.database().getValue());
    }

    private boolean isSampleDatabase(@Nullable Path database) {
        return database != null && same(database, startup.home().sampleDatabase());
    }

    private static boolean same(Path one, Path other) {
        return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }

    /** The open workspace, unless just one of it and the results is the sample's, as for a moment while they change. */
    Optional<WorkspaceViewModel.State> besideResults() {
        return Optional.ofNullable(workspace.state().getValue())
                .filter(state -> isSample(state.editor().folder()) == showsSampleResults());
    }

    private void closeStraySample() {
        Path open = folder.getValue();
        if (open != null && isSample(open) && !showsSampleResults() && workspace.mayLeave()) {
            workspace.close(now -> isSample(now) && !showsSampleResults());
        }
    }

    void openSample() {
        if (workspace.mayLeave()) {
            openSample(this::showSampleResults);
        }
    }

    private void openSample(Runnable showResults) {
        context.tasks()
                .run(
                        "Preparing the sample",
                        progress -> {
                            startup.installSample().run();
                            return startup.home().sampleWorkspace();
                        },
                        sample -> {
                            showResults.run();
                            open(sample);
                        });
    }

    private void showSampleResults() {
        showApart(startup.home().sampleDatabase());
    }

    /** Shows results that are not the user's. An import still goes to the user's own. */
    void showApart(Path database) {
        runs.openSample(database, ownDatabase());
    }

    void showOwnResults() {
        runs.open(ownDatabase());
    }

    private Path ownDatabase() {
        return Objects.requireNonNullElse(startup.database(), startup.home().database());
    }

    void chooseWorkspace() {
        context.dialogs().chooseFolder("Open an InferenceX checkout").ifPresent(this::openWorkspace);
    }

    void chooseSrtSlurm() {
        context.dialogs().chooseFolder("Choose a clone of srt-slurm").ifPresent(workspace::useSrtSlurm);
    }

    /** A folder that cannot be opened leaves the window as it is. */
    void openWorkspace(Path chosen) {
        if (isSample(chosen)) {
            openSample();
        } else if (workspace.mayLeave()) {
            workspace.open(chosen, () -> {
                remember(chosen);
                showOwnResults();
            });
        }
    }

    private void open(Path chosen) {
        workspace.open(chosen, () -> {
            remember(chosen);
            closeStraySample(); // An import may have ended meanwhile.
        });
    }

    private void remember(Path opened) {
        List<Path> newestFirst = Stream.concat(Stream.of(opened.toAbsolutePath().normalize()), recent.stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList();
        recent.setAll(newestFirst);
        context.settings().put(RECENT, recent.stream().map(Path::toString).toList());
    }
}
