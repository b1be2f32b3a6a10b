package org.sweepscope.views.runs;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.ImportAttempt;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.NoteGroup;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.labels.LikeFiles;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Tasks;

/** Owns the open results database: imports into it, lists and removes imports, and tells other screens of changes. */
public final class RunsViewModel {
    private static final int REASONS_IN_DIALOG = 3;
    private static final PointSource NO_POINTS = new PointSource() {
        @Override
        public Map<Benchmark, Integer> benchmarks() {
            return Map.of();
        }

        @Override
        public List<Point> points(Benchmark benchmark) {
            return List.of();
        }
    };

    /** {@code problem} is empty unless the database cannot be read. */
    record Listing(List<ImportReport> imports, String problem) {}

    private final Context context;
    private final Tasks.Lane lane;
    private final ObjectProperty<PointSource> source = new SimpleObjectProperty<>(NO_POINTS);
    private final ObjectProperty<@Nullable Path> file = new SimpleObjectProperty<>();
    private @Nullable ResultStore store;
    private @Nullable Path insteadOfSample;
    private String revision = "";

    /** Null while the first listing of a database is being read. */
    final ObjectProperty<@Nullable Listing> listing = new SimpleObjectProperty<>();

    final ObjectProperty<@Nullable ImportReport> selected = new SimpleObjectProperty<>();
    final StringProperty databaseName = new SimpleStringProperty("");

    final BooleanProperty showingSubmissions = new SimpleBooleanProperty();

    public RunsViewModel(Context context) {
        this.context = context;
        this.lane = context.tasks().lane("Reading the imports");
    }

    /** Takes a new value whenever another database is opened, or the open one changes. */
    public ObservableValue<PointSource> source() {
        return source;
    }

    /** The open database's file; null before the first is opened. */
    public ObservableValue<@Nullable Path> database() {
        return file;
    }

    /** Shows the sample's synthetic results until something is imported, which goes to {@code own}. */
    public void openSample(Path sample, Path own) {
        open(sample);
        insteadOfSample = own;
    }

    public void open(Path database) {
        insteadOfSample = null;
        store = storeAt(database);
        databaseName.set(store.file().toString());
        selected.set(null);
        listing.set(null);
        file.set(database);
        reload(store);
    }

    /** Picks up what other processes have done. It costs one look at the file's size and time. */
    public void refresh() {
        if (store != null && !store.revision().equals(revision)) {
            reload(store);
        }
    }

    public void showSubmissions() {
        showingSubmissions.set(true);
    }

    public void chooseFiles() {
        importPaths(context.dialogs()
                .chooseFiles(
                        "Import results",
                        "Results",
                        List.of(
                                "*.json",
                                "*.jsonl",
                                "*.csv",
                                "*.tsv",
                                "*.xlsx",
                                "*.parquet",
                                "*.gz",
                                "*.zip",
                                "*.tar",
                                "*.tgz",
                                "*.xz",
                                "*.txz")));
    }

    public void chooseFolder() {
        context.dialogs().chooseFolder("Import a folder of results").ifPresent(folder -> importPaths(List.of(folder)));
    }

    public void importPaths(List<Path> paths) {
        importPaths(paths, () -> {});
    }

    /** {@code afterwards} runs once {@link #source()} has changed, and not if the import fails or is cancelled. */
    public void importPaths(List<Path> paths, Runnable afterwards) {
        importPaths(paths, Labels.NONE, afterwards);
    }

    /** Imports files whose source knows more about them than they say. */
    public void importPaths(List<Path> paths, Labels labels, Runnable afterwards) {
        if (paths.isEmpty()) {
            return;
        }
        ResultStore target = insteadOfSample == null ? opened() : storeAt(insteadOfSample);
        Consumer<ImportReport> done = report -> {
            // Only now, so that an import that fails or is cancelled leaves the window as it was.
            if (insteadOfSample != null) {
                open(insteadOfSample);
            }
            if (target.file().equals(opened().file())) {
                selected.set(report);
                reload(target);
            }
            announce(report);
            afterwards.run();
        };
        if (!labels.values().isEmpty()) {
            context.tasks().run("Import", progress -> target.ingest(paths, labels, progress), done);
            return;
        }
        importOrAsk(target, paths, done);
    }

    private void importOrAsk(ResultStore target, List<Path> paths, Consumer<ImportReport> done) {
        context.tasks().run("Import", progress -> target.ingestUnlessUnsure(paths, progress), attempt -> {
            if (attempt instanceof ImportAttempt.Done imported) {
                done.accept(imported.report());
            } else if (attempt instanceof ImportAttempt.NeedsMappings unknown) {
                new TableQuestions(context)
                        .ask(unknown.tables(), mappings -> importOrAsk(target.withMappings(mappings), paths, done));
            } else if (attempt instanceof ImportAttempt.NeedsLabels open) {
                List<LikeFiles> groups = LikeFiles.among(open.files());
                context.dialogs()
                        .askLabels(LabelForms.toImport(groups))
                        .ifPresentOrElse(
                                answer -> context.tasks()
                                        .run(
                                                "Import",
                                                progress -> target.ingestAnswered(
                                                        paths, LabelForms.byFile(groups, answer), progress),
                                                done),
                                () -> context.tasks().tell("Import was cancelled."));
            }
        });
    }

    /** Asks for the right labels or GPU count of a point or its deployment, and offers to restore the original. */
    public void correct(Point point) {
        correcting().ofPoint(point);
    }

    void correct(ImportReport report) {
        correcting().ofImport(report.id());
    }

    private Correcting correcting() {
        return new Correcting(context, opened(), () -> reload(opened()));
    }

    void remove(ImportReport report) {
        ResultStore target = opened();
        boolean agreed = context.dialogs()
                .confirm(
                        "Remove the import of " + title(report) + "?",
                        "Its points leave the database, except those that another import also holds. The files stay.",
                        "Remove");
        if (agreed) {
            context.tasks().run("Removing the import", progress -> target.remove(report.id()), removed -> {
                reload(opened());
                context.tasks().tell("Removed the import of " + title(report) + ".");
            });
        }
    }

    /** "agg_bmk.json", or "run_1 and 2 more". */
    static String title(ImportReport report) {
        List<String> paths = report.paths();
        String first = paths.isEmpty() ? "" : paths.get(0).replaceFirst(".*[/\\\\](?=.)", "");
        return paths.size() > 1 ? first + " and " + (paths.size() - 1) + " more" : first;
    }

    private ResultStore opened() {
        return Objects.requireNonNull(store, "No database has been opened");
    }

    private void announce(ImportReport report) {
        boolean notes = !report.skipped().isEmpty() || !report.warnings().isEmpty();
        context.tasks().tell(report.summary() + (notes ? " The Runs screen has notes on this import." : ""));
        if (!report.usable()) {
            List<NoteGroup> groups = report.groups();
            String reasons = groups.stream()
                    .limit(REASONS_IN_DIALOG)
                    .map(NoteGroup::line)
                    .collect(Collectors.joining("\n\n"));
            int more = groups.size() - REASONS_IN_DIALOG;
            context.dialogs()
                    .error(
                            "Nothing was imported",
                            reasons + (more > 0 ? "\n\nThe Runs screen lists " + more + " more." : ""));
        }
    }

    private void reload(ResultStore current) {
        revision = current.revision();
        source.set(storeAt(current.file()));
        lane.run(() -> list(current), this::show);
    }

    private ResultStore storeAt(Path file) {
        return new ResultStore(file, context.tasks().telling());
    }

    private static Listing list(ResultStore store) {
        try {
            return new Listing(store.imports(), "");
        } catch (SweepscopeException e) {
            return new Listing(List.of(), String.valueOf(e.getMessage()));
        }
    }

    private void show(Listing next) {
        ImportReport before = selected.get();
        List<ImportReport> imports = next.imports();
        listing.set(next);
        selected.set(imports.stream()
                .filter(report -> before != null && report.id() == before.id())
                .findFirst()
                .or(() -> imports.stream().findFirst())
                .orElse(null));
    }
}
