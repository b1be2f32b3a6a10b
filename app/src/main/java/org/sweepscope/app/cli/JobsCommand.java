package org.sweepscope.app.cli;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.SubmissionStore;
import org.sweepscope.model.runner.Task;
import org.sweepscope.model.runner.desk.Desk;
import org.sweepscope.model.runner.fronts.FrontsReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "jobs",
        sortOptions = false,
        description = "Lists the submitted sweeps as they stand now, or acts on one.")
final class JobsCommand extends Subcommand {
    enum Action {
        LIST,
        SHOW,
        LOG,
        CANCEL,
        RERUN,
        INGEST,
        FRONTS,
        FORGET
    }

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "ACTION",
            description =
                    "list (default), show, log, cancel, rerun (the failed jobs), ingest (the results), fronts (before and after, as Markdown) or forget (the record).")
    private Action action = Action.LIST;

    @Parameters(index = "1", arity = "0..1", paramLabel = "ID", description = "A submission's id, or the end of it.")
    private String id = "";

    @Option(
            names = "--task",
            paramLabel = "N",
            description =
                    "With log: the job's number in 'jobs show'. Default: the first that failed, else the first that has started.")
    private @Nullable Integer task;

    @Option(names = "--lines", paramLabel = "N", description = "With log: how many last lines. Default: 200.")
    private int lines = 200;

    @Option(names = "--offline", description = "With list and show: as last seen, asking no runner.")
    private boolean offline;

    @Mixin
    private ScopeOptions extent = new ScopeOptions();

    @Mixin
    private DatabaseOption database = new DatabaseOption();

    @Option(names = "--format", paramLabel = "text|json", description = "Default: text.")
    private TextOrJson format = TextOrJson.TEXT;

    @Override
    public Integer call() {
        if (id.isEmpty() != (action == Action.LIST)) {
            throw new SweepscopeException(
                    id.isEmpty()
                            ? "Name a submission. 'sweepscope jobs' lists them."
                            : "'jobs list' takes no id. Use 'jobs show ID'.");
        }
        if (extent.scope().full() && action != Action.INGEST) {
            throw new SweepscopeException("--full and --job go with 'jobs ingest'.");
        }
        if (lines < 1) {
            throw new SweepscopeException("--lines is 1 or more.");
        }
        Desk desk = desk(Map.of());
        Progress progress = new ProgressLines(err());
        if (action == Action.LIST) {
            return list(offline ? desk.list() : desk.refreshAll(progress));
        }
        Submission stored = desk.get(id);
        try {
            return act(desk, stored, progress);
        } catch (SweepscopeException e) {
            err().println("sweepscope: " + e.getMessage());
            return ExitCode.FAILED;
        }
    }

    private int act(Desk desk, Submission stored, Progress progress) {
        switch (action) {
            case LIST, SHOW -> show(offline ? stored : desk.refresh(id, progress));
            case CANCEL -> {
                Submission now = desk.cancel(id, progress);
                show(now);
                if (now.state().active()) {
                    err().println("It has been asked to stop, which takes a moment.");
                }
            }
            case RERUN -> show(desk.rerunFailed(id, progress));
            case LOG -> {
                Submission now = desk.refresh(id, progress);
                out().println(desk.log(now, chosen(now), lines, progress).stripTrailing());
            }
            case FRONTS -> out().print(FrontsReport.of(stored, database.existing(home())));
            case FORGET -> {
                desk.forget(id);
                err().println("Forgot " + stored.id() + "."
                        + (stored.state().active() ? " That does not stop it." : ""));
            }
            case INGEST -> {
                return ingest(desk, progress);
            }
        }
        return ExitCode.OK;
    }

    private int list(SubmissionStore.Listing listing) {
        listing.problems().forEach(problem -> err().println("warning: " + problem));
        if (format == TextOrJson.JSON) {
            printJson(Map.of(
                    "submissions",
                    listing.submissions().stream().map(JobsOutput::json).toList()));
        } else if (listing.submissions().isEmpty()) {
            err().println("Nothing has been submitted. See 'sweepscope submit --help'.");
        } else {
            JobsOutput.list(listing.submissions(), out());
        }
        return ExitCode.OK;
    }

    private void show(Submission submission) {
        if (format == TextOrJson.JSON) {
            printJson(JobsOutput.json(submission));
        } else {
            JobsOutput.details(submission, out());
        }
    }

    private Task chosen(Submission submission) {
        List<Task> tasks = submission.tasks();
        if (task != null && (task < 1 || task > tasks.size())) {
            throw new SweepscopeException(
                    "--task is from 1 to " + tasks.size() + ". 'sweepscope jobs show " + id + "' lists them.");
        }
        Task found = task != null ? tasks.get(task - 1) : submission.firstOfInterest();
        err().println("The log of " + found.name() + " (" + found.state().id() + "):");
        return found;
    }

    private int ingest(Desk desk, Progress progress) {
        DownloadImports imports = new DownloadImports(database.open(home()));
        desk.collect(id, extent.scope(), progress).forEach(download -> imports.add(download, progress));
        if (imports.report(this, format) != ExitCode.OK) {
            err().println("sweepscope: Submission " + id + " has no usable results.");
            return ExitCode.FAILED;
        }
        desk.markImported(id);
        return ExitCode.OK;
    }
}
