package org.sweepscope.model.runner.github;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.http.RemoteException;
import org.sweepscope.model.github.Pulls;
import org.sweepscope.model.github.Request;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.runner.PullRequestText;
import org.sweepscope.model.workspace.Entry;

/** Opens a pull request, fills in the changelog's link and adds the label last, so that the sweep starts once, on the final commit. */
final class PullRequest implements Start {
    private static final String LOWEST_ONLY = "sweep-enabled";
    private static final String NUMBER = "<number>";
    private static final int LONGEST_TITLE = 100;

    /** GitHub's limits, in characters. */
    private static final int TITLE_LIMIT = 256;

    private static final int BODY_LIMIT = 65_536;

    private final Remarks remarks = new Remarks();
    private final Destination destination;
    private final NewEntries entries;
    private final String label;
    private final PullRequestText text;
    private final Request opening;
    private final List<Job> jobs;

    /** {@code root} is that of the repository. */
    PullRequest(Order order, GitHubOptions options, Destination destination, NewEntries entries, Path root) {
        if (!order.concurrencies().isEmpty() || !options.inputs().isEmpty()) {
            throw new SweepscopeException(
                    "A pull request runs whole entries, and takes no concurrencies or inputs. Dispatch instead.");
        }
        this.destination = destination;
        this.entries = entries;
        label = new SweepTrigger(root, destination, remarks).check(options);
        text = text(order, options.text());
        opening = Pulls.opening(
                destination.repository(),
                destination.head(),
                destination.base(),
                text.title(),
                text.body(),
                !options.ready());
        List<String> missing =
                order.keys().stream().filter(key -> !entries.names(key)).toList();
        jobs = missing.isEmpty() ? entries.jobs(order.workspace(), label.equals(LOWEST_ONLY)) : order.jobs();
        if (!missing.isEmpty()) {
            remarks.obstacle("A pull request runs what its new changelog entries name, and none names "
                    + Words.list(missing) + ". Describe the change to add one.");
        }
        if (entries.filed().size() + Math.min(1, entries.appended().size()) > 1) {
            remarks.obstacle("A pull request has one changelog file, but this one would add entries in "
                    + Words.list(Stream.concat(
                                    entries.files().stream(),
                                    entries.appended().stream()
                                            .limit(1)
                                            .map(item -> entries.changelog().file()))
                            .toList())
                    + ". Merge them into one file in "
                    + entries.layout().changelogFolder() + ".");
        }
        if (!order.skipped().isEmpty()) {
            remarks.obstacle("A pull request runs whole entries, so the skipped jobs would run too."
                    + " Dispatch instead, or skip none.");
        }
        List<Job> evals = entries.evals(order.workspace());
        // A fork's sweep is run by the workflow of a dispatch.
        new MatrixLimit(
                        destination.fork() ? GitHubOptions.Via.DISPATCH : GitHubOptions.Via.PR,
                        Stream.concat(jobs.stream(), evals.stream()).toList())
                .report(!entries.appendOnly(), remarks);
        long videoRows = entries.videoRows(order.workspace());
        if (videoRows > 0) {
            remarks.notChecked(
                    "Video jobs",
                    "The sweep runs " + Words.count(videoRows, "video row")
                            + ". Sweepscope cannot expand video rows, so their jobs and GPU-hours are not counted.");
        } else if (jobs.isEmpty() && evals.isEmpty()) {
            remarks.nothingToRun("Check the scenario-type of the new changelog entries.");
        }
        addNotes(order);
    }

    private PullRequestText text(Order order, PullRequestText given) {
        String title = given.title().isBlank()
                ? title(order, entries)
                : given.title().replaceAll("\\s+", " ").strip();
        String body = given.body().isBlank()
                ? PullRequestBody.of(order.editor(), swept(order), entries.description())
                : given.body();
        limit("title", title, TITLE_LIMIT);
        limit("body", body, BODY_LIMIT);
        return new PullRequestText(title, body);
    }

    /** The changelog may name more entries than the user did. */
    private List<String> swept(Order order) {
        return Stream.concat(
                        order.keys().stream(),
                        order.workspace().entries().stream().map(Entry::key).filter(entries::names))
                .distinct()
                .toList();
    }

    private void limit(String part, String value, int most) {
        int length = value.codePointCount(0, value.length());
        if (length > most) {
            remarks.obstacle("The pull request's " + part + " has " + Words.count(length, "character")
                    + ", and GitHub takes " + Words.count(most, "character") + ". Shorten it.");
        }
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

    private void addNotes(Order order) {
        List<String> others = jobs.stream()
                .map(job -> job.row().entry().key())
                .filter(key -> !order.keys().contains(key))
                .distinct()
                .toList();
        if (!others.isEmpty()) {
            remarks.note("The changelog's new entries also run " + Words.list(others) + ". Those jobs are counted.");
        }
        remarks.note(
                entries.appendOnly()
                        ? "An append-only entry runs only its new points, so fewer jobs than counted may run."
                        : "The workflow adds eval jobs to those counted.");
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
        List<String> requests = new ArrayList<>(List.of(
                opening.describe(api),
                entries.numbering(NUMBER, link(NUMBER)) + ", and push it to " + destination.branch()));
        if (!destination.fork()) {
            requests.add(
                    Pulls.labelling(destination.repository(), NUMBER, label).describe(api));
        }
        return requests;
    }

    @Override
    public Remarks remarks() {
        return remarks;
    }

    @Override
    public PullRequestText text() {
        return text;
    }

    @Override
    public void send(Launch launch) {
        Pulls.Pull pull = open(new Pulls(launch.github(), destination.repository()), launch.progress());
        String number = String.valueOf(pull.number());
        launch.reached(
                RunSearch.PULL,
                pull.url(),
                "Pull request " + number + " is open; the label " + label + " starts its sweep.");
        launch.amend(entries.numbered(pull.number(), link(number)));
        if (destination.fork()) {
            launch.awaitMaintainer(opening.body().path("draft").asBoolean());
        } else {
            launch.trigger(Pulls.labelling(destination.repository(), number, label));
        }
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
