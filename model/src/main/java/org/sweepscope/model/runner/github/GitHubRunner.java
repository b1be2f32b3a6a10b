package org.sweepscope.model.runner.github;

import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.http.Http;
import org.sweepscope.model.core.http.PollMemory;
import org.sweepscope.model.github.Actions;
import org.sweepscope.model.github.GitHub;
import org.sweepscope.model.github.Pulls;
import org.sweepscope.model.github.Repository;
import org.sweepscope.model.github.RunReference;
import org.sweepscope.model.github.Token;
import org.sweepscope.model.github.WorkflowRun;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.fetch.Download;
import org.sweepscope.model.results.fetch.Endpoints;
import org.sweepscope.model.results.fetch.FetchScope;
import org.sweepscope.model.results.fetch.RunSource;
import org.sweepscope.model.runner.JobState;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.runner.Proposal;
import org.sweepscope.model.runner.Runner;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.Task;
import org.sweepscope.model.workspace.Workspace;

/** Upstream's runner: GitHub Actions, on a branch that holds the draft. */
public final class GitHubRunner implements Runner {
    public static final String ID = "github";

    /** The task that stands for a run as a whole. */
    static final String RUN = "workflow run";

    private static final String VARIANT = "Variant";
    private static final int FILES_NAMED = 5;

    private final Endpoints endpoints;
    private final Map<String, String> environment;
    private final GitHubOptions options;
    private final PollMemory memory;

    public GitHubRunner(Endpoints endpoints, Map<String, String> environment, GitHubOptions options) {
        this(endpoints, environment, options, new PollMemory());
    }

    /** {@code memory} is shared by the runners of successive polls. */
    public GitHubRunner(
            Endpoints endpoints, Map<String, String> environment, GitHubOptions options, PollMemory memory) {
        this.memory = memory;
        this.endpoints = endpoints;
        this.environment = environment;
        this.options = options;
    }

    @Override
    public Proposal propose(Order order, Progress progress) {
        Destination assumed = Destination.assumed(options, endpoints.repository(), order.id());
        Checkout checkout;
        Destination destination;
        try {
            checkout = Checkout.read(order.editor(), environment, progress);
            destination = Destination.of(checkout.git(), options, endpoints.repository(), order.id());
        } catch (SweepscopeException obstacle) {
            return withoutGit(order, assumed, obstacle);
        }
        Git git = checkout.git();
        String base = destination.mergeBase(git).orElse(checkout.head());
        NewEntries entries = NewEntries.of(
                order.workspace(),
                git.content(base, checkout.path(order.workspace().layout().changelog())),
                checkout.holds(base, order.workspace().layout().changelogFolder()));
        // A pull request holds all that its base branch lacks, whatever base the user reviews against.
        Order whole = order.since(base);
        Start start = start(whole, destination, entries, git.root());
        String message = PullRequest.title(order, entries) + "\n";

        List<String> requests = new ArrayList<>();
        if (!checkout.files().isEmpty()) {
            requests.add("Commit \"" + message.strip() + "\" on top of "
                    + checkout.head().substring(0, 10) + ", with\n  " + String.join("\n  ", checkout.files()));
        }
        requests.add("git "
                + String.join(" ", destination.push(checkout.files().isEmpty() ? checkout.head() : "<commit>", "")));
        requests.addAll(start.requests(endpoints.github()));

        Submission submission = unsent(order, destination, start);
        return new Proposal(
                where(destination, start),
                start.jobs(),
                requests,
                notes(whole, checkout, destination, base, start),
                obstacles(checkout, start),
                submission,
                (journal, sending) -> new Launch(
                                submission,
                                checkout.confirmed(sending),
                                destination,
                                github(endpoints.github()),
                                journal,
                                sending)
                        .run(message, start),
                start.remarks().preflight(),
                start.text());
    }

    /** The jobs and the request are still worth seeing. */
    private Proposal withoutGit(Order order, Destination destination, SweepscopeException obstacle) {
        Workspace workspace = order.workspace();
        Workspace base = order.editor().start().workspace();
        Start start = start(
                order,
                destination,
                NewEntries.of(
                        workspace,
                        base.changelog().map(file -> file.source().bytes()),
                        path -> base.file(path).isPresent()),
                order.editor().folder());
        List<String> obstacles = Stream.concat(
                        Stream.of(String.valueOf(obstacle.getMessage())), start.remarks().obstacles().stream())
                .toList();
        return new Proposal(
                where(destination, start),
                start.jobs(),
                start.requests(endpoints.github()),
                start.remarks().notes(),
                obstacles,
                unsent(order, destination, start),
                (journal, progress) -> {
                    throw obstacle;
                },
                start.remarks().preflight(),
                start.text());
    }

    private Start start(Order order, Destination destination, NewEntries entries, Path root) {
        boolean whole =
                order.entries().stream().allMatch(entry -> entry.variant().isEmpty())
                        && order.concurrencies().isEmpty()
                        && order.skipped().isEmpty()
                        && options.inputs().isEmpty();
        GitHubOptions.Via via = Objects.requireNonNullElse(
                options.via(),
                whole && order.keys().stream().allMatch(entries::names)
                        ? GitHubOptions.Via.PR
                        : GitHubOptions.Via.DISPATCH);
        return via == GitHubOptions.Via.PR
                ? new PullRequest(order, options, destination, entries, root)
                : new Dispatch(order, options, destination, Workflow.read(root, via.workflow));
    }

    private String where(Destination destination, Start start) {
        return "GitHub Actions of " + destination.repository() + ", by "
                + (start instanceof Dispatch
                        ? "workflow dispatch"
                        : options.ready() ? "pull request" : "draft pull request");
    }

    private Submission unsent(Order order, Destination destination, Start start) {
        Route route = new Route(
                endpoints.github(),
                destination.repository().toString(),
                start instanceof Dispatch ? GitHubOptions.Via.DISPATCH : GitHubOptions.Via.PR,
                destination.branch(),
                "",
                Instant.now(),
                0,
                1);
        Submission unsent = Submission.of(order, ID, route, List.of(Task.unsent(RUN, Map.of())));
        String variant = variants(start).stream().findFirst().orElse("");
        return variant.isEmpty() ? unsent : unsent.withFact(VARIANT, variant);
    }

    private static List<String> variants(Start start) {
        return start.jobs().stream()
                .map(job -> job.row().entry().variant())
                .distinct()
                .toList();
    }

    private static List<String> notes(
            Order order, Checkout checkout, Destination destination, String base, Start start) {
        List<String> notes = new ArrayList<>(start.remarks().notes());
        long ahead = Long.parseLong(checkout.git().run("rev-list", "--count", base + ".." + checkout.head()));
        if (ahead > 0) {
            notes.add("The branch also carries " + Words.count(ahead, "commit") + " of yours that " + destination.base()
                    + " lacks.");
        }
        Set<String> running = Stream.concat(
                        order.keys().stream(),
                        start.jobs().stream().map(job -> job.row().entry().key()))
                .collect(Collectors.toSet());
        notes.addAll(Passengers.notes(checkout, base, order.editor(), running));
        List<String> leftOut = checkout.leftOut();
        if (!leftOut.isEmpty()) {
            notes.add("Untracked files stay behind: "
                    + leftOut.stream().limit(FILES_NAMED).collect(Collectors.joining(", "))
                    + (leftOut.size() > FILES_NAMED ? " and " + (leftOut.size() - FILES_NAMED) + " more." : "."));
        }
        return notes;
    }

    private List<String> obstacles(Checkout checkout, Start start) {
        List<String> obstacles = new ArrayList<>(start.remarks().obstacles());
        if (variants(start).size() > 1) {
            obstacles.add(
                    "One run would hold several variants, whose results could not be told apart. Send them by workflow dispatch.");
        }
        if (Token.find(environment, endpoints.github()).isEmpty()) {
            obstacles.add("There is no GitHub token. " + Token.advice(endpoints.github()));
        }
        if (!checkout.files().isEmpty()
                && checkout.git().ask("var", "GIT_COMMITTER_IDENT").isEmpty()) {
            obstacles.add("git does not know who commits. Set user.name and user.email with 'git config'.");
        }
        return obstacles;
    }

    /** The id of the run that was last seen for a submission to GitHub. */
    public static Optional<String> runOf(Submission submission) {
        return submission.runner().equals(ID) ? RunFollower.lastRun(submission) : Optional.empty();
    }

    /** Whether a push or a label may start another run of a submission whose tasks have all ended. */
    public static boolean mayResume(Submission submission) {
        return submission.runner().equals(ID) && RunFollower.mayResume(submission);
    }

    @Override
    public Submission refresh(Submission submission, Progress progress) {
        if (submission.route(Route.class).commit().isEmpty()) {
            return submission;
        }
        Client client = client(submission, progress);
        return new RunFollower(client.actions(), progress)
                .refresh(submission, client.search().find(submission));
    }

    @Override
    public Submission cancel(Submission submission, Progress progress) {
        Client client = client(submission, progress);
        return new RunCanceller(client.actions(), client.search(), progress).cancel(submission);
    }

    @Override
    public Submission rerunFailed(Submission submission, Progress progress) {
        Client client = client(submission, progress);
        WorkflowRun run = newestRun(submission, client);
        if (!run.completed() || run.conclusion().equals("success")) {
            throw new SweepscopeException("Run " + run.id()
                    + (run.completed() ? " has no failed job." : " has not finished. GitHub reruns jobs only then."));
        }
        client.actions().rerunFailed(run.id(), progress);
        return submission
                .withRoute(submission.route(Route.class).following(run.id(), run.attempt() + 1))
                .withTasks(List.of(Task.unsent(RUN, Map.of()).with(JobState.QUEUED, RunFollower.WAITING)));
    }

    @Override
    public String log(Submission submission, Task task, int lines, Progress progress) {
        if (!task.remoteId().matches("\\d{1,18}") || task.state().active()) {
            throw new SweepscopeException("GitHub gives out a job's log once the job has ended."
                    + (task.location().isEmpty() ? "" : " Until then it is at " + task.location()));
        }
        List<String> all = client(submission, progress)
                .actions()
                .log(Long.parseLong(task.remoteId()), progress)
                .lines()
                .toList();
        return String.join("\n", all.subList(Math.max(0, all.size() - lines), all.size()));
    }

    @Override
    public List<Download> collect(Submission submission, Path downloads, Progress progress) {
        return collect(submission, downloads, FetchScope.RESULTS, progress);
    }

    @Override
    public List<Download> collect(Submission submission, Path downloads, FetchScope scope, Progress progress) {
        Route route = submission.route(Route.class);
        Repository repository = Repository.parse(route.repository());
        RunReference run = new RunReference(
                repository, newestRun(submission, client(submission, progress)).id(), OptionalInt.empty());
        Download download = new RunSource(
                        new Endpoints(endpoints.api(), route.api(), repository, endpoints.timeout()),
                        environment,
                        run,
                        scope)
                .download(downloads, progress);
        Map<String, String> labels = new HashMap<>(download.labels().values());
        Optional.ofNullable(submission.facts().get(VARIANT)).ifPresent(variant -> labels.put("variant", variant));
        return List.of(new Download(download.folder(), new Labels(labels), download.warnings()));
    }

    private static WorkflowRun newestRun(Submission submission, Client client) {
        RunSearch.Sighting seen = client.search().find(submission);
        if (seen.pushPending()) {
            throw new SweepscopeException("A commit has just been pushed to the pull request, and GitHub does not list"
                    + " its run yet. Try again in a moment.");
        }
        return seen.sweep().orElseThrow(() -> new SweepscopeException(RunFollower.noRun(submission, seen)));
    }

    private record Client(Actions actions, RunSearch search) {}

    private Client client(Submission submission, Progress progress) {
        Route route = submission.route(Route.class);
        GitHub github = github(route.api());
        Repository repository = Repository.parse(route.repository());
        Actions actions = new Actions(github, repository);
        return new Client(actions, new RunSearch(actions, new Pulls(github, repository), progress));
    }

    private GitHub github(URI api) {
        return new GitHub(api, new Http(endpoints.timeout(), memory), Token.find(environment, api));
    }
}
