package org.sweepscope.app.cli;

import java.io.Console;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.edit.ChangelogEntry;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.WholeChange;
import org.sweepscope.model.results.fetch.Endpoints;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.desk.Desk;
import org.sweepscope.model.runner.desk.SubmitPlan;
import org.sweepscope.model.runner.desk.Target;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "submit",
        sortOptions = false,
        description =
                "Sends entries to GitHub Actions or to Slurm, after showing the plan. With neither --yes nor a terminal, it only shows the plan.")
@SuppressWarnings("NullAway.Init")
final class SubmitCommand extends Subcommand {
    enum Kind {
        GITHUB,
        SLURM
    }

    @Parameters(index = "0", paramLabel = "WORKSPACE", description = "The root of a checkout.")
    private Path folder;

    @Parameters(
            index = "1..*",
            arity = "0..*",
            paramLabel = "KEY",
            description = "The entries to run. Default: those that your change touches.")
    private List<String> keys = new ArrayList<>();

    @Option(names = "--runner", required = true, paramLabel = "github|slurm", description = "Where to run them.")
    private Kind kind;

    @Option(
            names = {"-y", "--yes"},
            description = "Send without asking.")
    private boolean yes;

    @Option(
            names = "--conc",
            arity = "1..*",
            split = ",",
            paramLabel = "N",
            description = "Run these concurrencies only.")
    private List<Integer> concurrencies = new ArrayList<>();

    @Option(
            names = "--describe",
            paramLabel = "TEXT",
            description = "Add a changelog entry to what is sent. Your files stay as they are.")
    private @Nullable String description;

    @Option(names = "--allow-errors", description = "Send although the entries have errors.")
    private boolean allowErrors;

    @Option(
            names = "--again",
            description = "Send although an earlier submission of these entries may be running unseen.")
    private boolean again;

    @Option(names = "--profile", paramLabel = "NAME", description = "The runner profile of a Slurm cluster.")
    private String profile = "";

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The longest silence of GitHub. Default: 60.")
    private String timeout = "";

    @Mixin
    private DatabaseOption database = new DatabaseOption();

    @Option(names = "--format", paramLabel = "text|json", description = "Default: text.")
    private TextOrJson format = TextOrJson.TEXT;

    @ArgGroup(exclusive = false, heading = "%nWith --runner github:%n")
    private @Nullable GitHubSubmitOptions github;

    @Override
    public Integer call() {
        if (kind == Kind.SLURM ? github != null : !profile.isEmpty()) {
            throw new SweepscopeException(
                    kind == Kind.SLURM
                            ? "The options for GitHub do not go with --runner slurm."
                            : "--profile goes with --runner slurm.");
        }
        GitHubSubmitOptions options = Objects.requireNonNullElseGet(github, GitHubSubmitOptions::new);
        Desk desk = desk(Map.of(Endpoints.Key.GITHUB, options.url(), Endpoints.Key.TIMEOUT, timeout));
        Editor editor = Editor.open(recovered(folder), null);
        if (description != null) {
            editor = ChangelogEntry.describe(editor, keys, description, null);
        }
        Progress progress = new ProgressLines(err());
        SubmitPlan plan = desk.plan(
                Order.of(editor, WholeChange.keysOr(keys, editor), concurrencies),
                kind == Kind.SLURM ? new Target.OnSlurm(profile) : new Target.OnGitHub(options.options()),
                database.existing(home()),
                progress);
        SubmitPlan.Overrides overrides = new SubmitPlan.Overrides(allowErrors, again);

        boolean json = format == TextOrJson.JSON;
        if (!json || !yes) {
            SubmitOutput.print(plan, overrides, json ? err() : out());
            out().flush();
        }
        Optional<Submission> sent = plan.sendable(overrides) && (yes || agreed())
                ? Optional.of(desk.send(plan, overrides, progress))
                : Optional.empty();
        if (json) {
            printJson(SubmitOutput.json(plan, sent));
        }
        if (sent.isEmpty()) {
            err().println("Nothing was sent."
                    + (plan.sendable(overrides) && terminal().isEmpty() ? " Add --yes to send it." : ""));
            return yes || !(plan.errors().isEmpty() || allowErrors) ? ExitCode.FAILED : ExitCode.OK;
        }
        if (!json) {
            out().println();
            JobsOutput.details(sent.get(), out());
        }
        boolean whole = sent.get().sentWhole();
        err().println(
                        whole
                                ? "Follow it with 'sweepscope jobs'."
                                : "Not all of it is known to have started. 'sweepscope jobs' looks again.");
        return whole ? ExitCode.OK : ExitCode.FAILED;
    }

    private static boolean agreed() {
        return terminal()
                .map(console -> console.readLine("Send it? [y/N] "))
                .filter(answer -> answer.strip().matches("(?i)y(es)?"))
                .isPresent();
    }

    /** Java 22 to 24 give a console even to a pipe. */
    @SuppressWarnings("SystemConsoleNull")
    private static Optional<Console> terminal() {
        return Optional.ofNullable(System.console()).filter(console -> {
            try {
                return Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
            } catch (ReflectiveOperationException olderJava) {
                return true;
            }
        });
    }
}
