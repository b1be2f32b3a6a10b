package org.sweepscope.model.runner.github;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.http.RemoteException;
import org.sweepscope.model.github.Pulls;
import org.sweepscope.model.github.Request;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.workspace.ParsedFile;

/** Opens a pull request, fills in the changelog's link and adds the label last, so that the sweep starts once, on the final commit. */
final class PullRequest implements Start {
    private static final String LOWEST_ONLY = "sweep-enabled";
    private static final String NUMBER = "<number>";
    private static final int LONGEST_TITLE = 100;

    private final Destination destination;
    private final NewEntries entries;
    private final String label;
    private final Request opening;
    private final List<Job> jobs;
    private final List<String> notes = new ArrayList<>();
    private final List<String> obstacles = new ArrayList<>();

    PullRequest(
            Order order,
            GitHubOptions options,
            Destination destination,
            NewEntries entries,
            Optional<ParsedFile> workflow) {
        if (!order.concurrencies().isEmpty() || !options.inputs().isEmpty()) {
            throw new SweepscopeException(
                    "A pull request runs whole entries, and takes no concurrencies or inputs. Dispatch instead.");
        }
        this.destination = destination;
        this.entries = entries;
        label = options.label().isEmpty() ? GitHubOptions.LABELS.get(0) : options.label();
        if (!GitHubOptions.LABELS.contains(label)
                && workflow.filter(file -> file.source().text().contains("'" + label + "'"))
                        .isEmpty()) {
            throw new SweepscopeException(
                    "The label '" + label + "' starts no sweep. These do: " + Words.list(GitHubOptions.LABELS) + ".");
        }
        String text = Stream.concat(
                        entries.description().stream(), order.keys().stream().map(key -> "`" + key + "`"))
                .map(line -> "- " + line)
                .collect(Collectors.joining("\n"));
        opening = Pulls.opening(
                destination.repository(),
                destination.head(),
                destination.base(),
                title(order, entries),
                text,
                !options.ready());
        List<String> missing =
                order.keys().stream().filter(key -> !entries.names(key)).toList();
        jobs = missing.isEmpty() ? entries.jobs(order.workspace(), label.equals(LOWEST_ONLY)) : order.jobs();
        if (!missing.isEmpty()) {
            obstacles.add("A pull request runs what its new changelog entries name, and none names "
                    + Words.list(missing) + ". Describe the change to add one.");
        }
        addNotes(order, options, workflow);
    }

    /** Also the commit's subject. */
    static String title(Order order, NewEntries entries) {
        String line = entries.description().stream()
                .findFirst()
                .orElse("Sweep " + Words.list(order.keys()))
                .replaceAll("\\s+", " ")
                .strip();
        return line.codePointCount(0, line.length()) <= LONGEST_TITLE
                ? line
                : line.substring(0, line.offsetByCodePoints(0, LONGEST_TITLE - 1)) + "…";
    }

    private void addNotes(Order order, GitHubOptions options, Optional<ParsedFile> workflow) {
        List<String> others = jobs.stream()
                .map(job -> job.row().entry().key())
                .filter(key -> !order.keys().contains(key))
                .distinct()
                .toList();
        if (!others.isEmpty()) {
            notes.add("The changelog's new entries also run " + Words.list(others) + ". Those jobs are counted.");
        }
        notes.add(
                entries.appendOnly()
                        ? "An append-only entry runs only its new points, so fewer jobs than counted may run."
                        : "The workflow adds eval jobs to those counted.");
        if (workflow.isEmpty()) {
            notes.add("The checkout has no .github/workflows/" + GitHubOptions.Via.PR.workflow
                    + ". Unless the base branch has it, the pull request starts no sweep.");
        }
        if (!options.ready()
                && workflow.filter(file -> file.source().text().contains("pull_request.draft"))
                        .isPresent()) {
            notes.add("This checkout's " + GitHubOptions.Via.PR.workflow
                    + " skips draft pull requests: the sweep will wait until you mark it ready for review.");
        }
        if (destination.fork()) {
            notes.add("The branch goes to the fork " + destination.pushedTo()
                    + ". GitHub gives the workflows of a fork no secrets, and the label needs a maintainer's rights.");
        }
    }

    private String link(String number) {
        return "https://github.com/" + destination.repository() + "/pull/" + number;
    }

    @Override
    public List<Job> jobs() {
        return jobs;
    }

    @Override
    public List<String> requests(URI api) {
        return List.of(
                opening.describe(api),
                "Commit 'pr-link: " + link(NUMBER) + "' to "
                        + entries.changelog().file() + ", and push it to " + destination.branch(),
                Pulls.labelling(destination.repository(), NUMBER, label).describe(api));
    }

    @Override
    public List<String> notes() {
        return notes;
    }

    @Override
    public List<String> obstacles() {
        return obstacles;
    }

    @Override
    public void send(Launch launch) {
        Pulls.Pull pull = open(new Pulls(launch.github(), destination.repository()), launch.progress());
        String number = String.valueOf(pull.number());
        launch.reached(
                "Pull request",
                pull.url(),
                "Pull request " + number + " is open; the label " + label + " starts its sweep.");
        launch.amend("Link the changelog entry to its pull request", entries.linked(link(number)));
        launch.trigger(Pulls.labelling(destination.repository(), number, label));
    }

    private Pulls.Pull open(Pulls pulls, Progress progress) {
        progress.report(-1, "Opening the pull request");
        try {
            return pulls.open(opening, progress);
        } catch (RemoteException e) {
            if (e.refused()) {
                throw e;
            }
            return pulls.from(destination.head(), progress).orElseThrow(() -> e);
        }
    }
}
