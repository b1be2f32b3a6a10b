package org.sweepscope.views.shell;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.link.Rivals;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.runner.desk.Desk;
import org.sweepscope.model.runner.desk.Runners;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.views.advice.AdvicePane;
import org.sweepscope.views.advice.AdviceViewModel;
import org.sweepscope.views.compare.CompareLinks;
import org.sweepscope.views.compare.CompareView;
import org.sweepscope.views.compare.CompareViewModel;
import org.sweepscope.views.configs.ConfigsView;
import org.sweepscope.views.configs.ConfigsViewModel;
import org.sweepscope.views.editor.TextTab;
import org.sweepscope.views.explore.ExploreView;
import org.sweepscope.views.explore.ExploreViewModel;
import org.sweepscope.views.export.ExportViewModel;
import org.sweepscope.views.export.SavedPrintouts;
import org.sweepscope.views.fetch.FetchViewModel;
import org.sweepscope.views.grid.GridView;
import org.sweepscope.views.grid.GridViewModel;
import org.sweepscope.views.link.LinkedResults;
import org.sweepscope.views.link.Navigation;
import org.sweepscope.views.point.PointView;
import org.sweepscope.views.point.PointViewModel;
import org.sweepscope.views.rank.RankView;
import org.sweepscope.views.rank.RankViewModel;
import org.sweepscope.views.review.ReviewView;
import org.sweepscope.views.review.ReviewViewModel;
import org.sweepscope.views.runs.RunsView;
import org.sweepscope.views.runs.RunsViewModel;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.sql.SqlConsole;
import org.sweepscope.views.sql.SqlViewModel;
import org.sweepscope.views.submit.JobsView;
import org.sweepscope.views.submit.JobsViewModel;
import org.sweepscope.views.submit.SubmitViewModel;
import org.sweepscope.views.submit.SweepExport;
import org.sweepscope.views.sweep.SweepView;
import org.sweepscope.views.sweep.SweepViewModel;
import org.sweepscope.views.workspace.PullRequestNodes;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** The view models of all screens, and how they lead to each other. */
final class Workbench implements Navigation {
    final Context context;
    final RunsViewModel runs;
    final ExploreViewModel explore;
    final RankViewModel rank;
    final WorkspaceViewModel workspace;
    final OpenData data;
    final Welcome welcome;
    final FetchViewModel fetch;
    final JobsViewModel jobs;
    final SubmitViewModel submit;
    final ObjectProperty<Screen> screen = new SimpleObjectProperty<>(Screen.EXPLORE);
    final ObjectProperty<SweepExport.@Nullable Written> exported = new SimpleObjectProperty<>();

    private final Startup startup;
    private final LinkedResults linked;
    private final ObjectProperty<Rivals> rivals = new SimpleObjectProperty<>(Rivals.CURVE);
    private final CompareViewModel compare;
    private final ConfigsViewModel configs;
    private final PointViewModel explained;
    private final ReviewViewModel review;
    private final SweepViewModel sweep;
    private Consumer<@Nullable Span> showText = place -> {};

    Workbench(Context context, Startup startup) {
        this.context = context;
        this.startup = startup;
        runs = new RunsViewModel(context);
        workspace = new WorkspaceViewModel(context);
        data = new OpenData(context, startup, runs, workspace);
        welcome = new Welcome(context.settings(), data.startsOnSample());
        runs.source().subscribe((before, now) -> {
            if (!data.showsSampleResults()) {
                welcome.dismiss();
            }
        });
        fetch = new FetchViewModel(
                context,
                startup.home().downloads(),
                System.getenv(),
                download -> runs.importPaths(List.of(download.folder()), download.labels(), () -> {}));
        explore = new ExploreViewModel(context, runs.source());
        explore.onCorrect(runs::correct);
        explore.export().readsFrom(runs.source()::getValue, data::showApart);
        explore.export().reportFindings(() -> data.besideResults().map(WorkspaceViewModel.State::report));
        explore.export().reportChange(() -> data.besideResults().map(WorkspaceViewModel.State::change));
        linked = new LinkedResults(workspace, runs.source());
        explore.link(linked, rivals, this);
        rank = new RankViewModel(context, explore.figure(), runs.source(), linked.history());
        compare = new CompareViewModel(
                context,
                explore.figure(),
                new CompareLinks(runs.source(), linked.history(), explore::revealCurve, this::explain));
        explore.export().reportSaved(() -> SavedPrintouts.of(startup.home(), linked));
        configs = new ConfigsViewModel(linked);
        explained = new PointViewModel(context, linked.points(), linked.history(), explore.figure());
        screen.subscribe(shown -> {
            if (shown == Screen.POINT
                    && explained.isEmpty()
                    && explore.selected().get() != null) {
                explained.add(explore.selected().get().point());
            }
        });
        review = new ReviewViewModel(linked);
        sweep = new SweepViewModel(workspace);
        Desk desk = new Desk(startup.home(), new Runners(context.settings(), System.getenv(), Map.of()));
        jobs = new JobsViewModel(
                context,
                desk,
                runs.source(),
                (download, afterwards) -> runs.importPaths(List.of(download.folder()), download.labels(), afterwards));
        submit = new SubmitViewModel(workspace, desk, runs.source(), sent -> {
            jobs.added(sent);
            runs.showSubmissions();
            screen.set(Screen.RUNS);
        });
    }

    /** Exports the chart of the screen that shows, or else Explore's. */
    ExportViewModel export() {
        return switch (screen.get()) {
            case COMPARE -> compare.export();
            case RANK -> rank.export();
            default -> explore.export();
        };
    }

    /** Called once per screen, when it is first shown. */
    Node createView(Screen shown) {
        return switch (shown) {
            case EXPLORE -> new ExploreView(explore, runs::chooseFiles);
            case COMPARE -> new CompareView(compare, () -> screen.set(Screen.EXPLORE));
            case CONFIGS -> onceOpen(() -> new ConfigsView(configs, this, () -> editText(null)));
            case REVIEW -> onceOpen(() -> new ReviewView(review, () -> screen.set(Screen.CONFIGS), this::editFinding));
            case SWEEP -> onceOpen(this::sweepView);
            case RUNS -> new RunsView(runs, () -> new JobsView(jobs, () -> screen.set(Screen.SWEEP)));
            case POINT ->
                new PointView(
                        explained,
                        this,
                        new PointView.Remedies(
                                () -> screen.set(Screen.EXPLORE), runs::chooseFolder, fetch::showForJobOf));
            case RANK -> new RankView(rank, explore, this, () -> screen.set(Screen.EXPLORE));
            case SQL -> new SqlConsole(new SqlViewModel(context, runs.source()));
        };
    }

    private Node sweepView() {
        SweepView view = new SweepView(sweep, this::showFinding);
        view.onEditText(this::editText);
        GridView grid = new GridView(new GridViewModel(linked), this, this::showFinding);
        grid.shownIn(view.addGrid(grid));
        TextTab text = new TextTab(workspace);
        Tab textTab = view.addTab("Text", text);
        textTab.selectedProperty().subscribe(selected -> {
            if (selected) {
                text.start();
            }
        });
        view.onFinishTyping(text::finishTyping);
        showText = place -> {
            view.showTab(textTab);
            view.applyCss(); // Its tabs are not in the scene before that, and cannot take the focus.
            text.open(place);
        };
        view.showFront(linked);
        view.setAdvice(AdvicePane.scrolling(
                new AdviceViewModel(linked, workspace.entry().map(AdviceViewModel.Subject::of), rivals)));
        view.addActions(
                Ui.id("export-sweep", Ui.button("Export sweep…", Feather.PACKAGE, this::exportSweep)),
                Ui.id("submit", Ui.button("Submit…", Feather.SEND, submit::show)));
        return PullRequestNodes.unlessReadOnly(workspace, view);
    }

    private void editFinding() {
        review.openFinding().ifPresent(finding -> {
            workspace.select(finding);
            editText(finding.place());
        });
    }

    /** Shows the place in the text editor, or with null the selected row. */
    private void editText(@Nullable Span place) {
        screen.set(Screen.SWEEP);
        if (!workspace.readOnly().getValue()) {
            showText.accept(place);
        }
    }

    private void exportSweep() {
        SweepExport.run(workspace, startup.home(), exported::set);
    }

    private Node onceOpen(Supplier<Node> view) {
        ObservableValue<Boolean> open = workspace.state().map(state -> true).orElse(false);
        return new StackPane(
                Ui.madeWhen(open, view),
                Ui.madeWhen(
                        open.flatMap(is -> workspace.working().map(working -> !is && working)),
                        () -> Ui.emptyState(
                                Feather.LOADER, "Opening the workspace", "Its files are being read and checked.")),
                Ui.madeWhen(
                        open.flatMap(is -> workspace.working().map(working -> !is && !working)),
                        () -> Ui.emptyState(
                                Feather.FOLDER,
                                "No workspace is open",
                                "Open an InferenceX checkout, or drop its folder here.",
                                Ui.button("Open a checkout…", Feather.FOLDER, data::chooseWorkspace, Styles.ACCENT),
                                Ui.button("Open the sample", Feather.PLAY, data::openSample))));
    }

    @Override
    public void showRow(RowId row) {
        open(row, Screen.CONFIGS);
    }

    @Override
    public void editRow(RowId row) {
        open(row, Screen.SWEEP);
    }

    private void open(RowId id, Screen target) {
        Optional.ofNullable(workspace.state().getValue())
                .flatMap(state -> state.workspace().row(id))
                .ifPresent(workspace::select);
        screen.set(target);
    }

    @Override
    public void showPoint(Point point) {
        explore.reveal(point);
        screen.set(Screen.EXPLORE);
    }

    @Override
    public void explain(List<Point> points) {
        explained.open(points);
        screen.set(Screen.POINT);
    }

    @Override
    public void explainAlso(Point point) {
        explained.add(point);
        screen.set(Screen.POINT);
    }

    @Override
    public void showFinding(Finding finding) {
        review.open(finding);
        screen.set(Screen.REVIEW);
    }

    void start() {
        context.settings().problem().ifPresent(context.tasks()::tell);
        data.start(() -> explore.figure().getValue() != null, () -> screen.set(Screen.CONFIGS));
    }

    void drop(List<Path> paths) {
        context.tasks().run("Looking at the files", progress -> Drops.action(paths, this), Runnable::run);
    }
}
