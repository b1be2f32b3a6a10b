package org.sweepscope.model.runner.github;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;

/** Checks a pull request's label, base branch and draft state against the workflow that is to start its sweep. */
final class SweepTrigger {
    private static final String LABEL = "Sweep label";
    private static final String BASE = "Base branch";

    private final Destination destination;
    private final Remarks remarks;
    private final String name;
    private final Optional<Workflow> workflow;

    SweepTrigger(Path root, Destination destination, Remarks remarks) {
        this.destination = destination;
        this.remarks = remarks;
        name = destination.fork() ? Workflow.FOR_FORKS : GitHubOptions.Via.PR.workflow;
        workflow = Workflow.read(root, name);
    }

    /** Gives the label to use. */
    String check(GitHubOptions options) {
        List<String> own = workflow.map(Workflow::sweepLabels).orElse(List.of());
        List<String> known = own.isEmpty() ? GitHubOptions.LABELS : own;
        String label = options.label().isEmpty() ? known.get(0) : options.label();
        boolean read = workflow.filter(file -> file.labels().contains(label)).isPresent();
        if (!read && !GitHubOptions.LABELS.contains(label)) {
            throw new SweepscopeException(
                    "The label '" + label + "' starts no sweep. These do: " + Words.list(known) + ".");
        }
        if (own.contains(label)) {
            remarks.found(LABEL, label + " starts " + name + ".");
        } else if (read) {
            remarks.notChecked(
                    LABEL,
                    name + " reads the label " + label + ", but that may only modify a sweep. These start one: "
                            + Words.list(known) + ".");
        } else if (own.isEmpty()) {
            remarks.notChecked(LABEL, "The checkout has no " + name + " that names its sweep labels.");
        } else {
            remarks.obstacle("This checkout's " + name + " does not know the label " + label
                    + ", so no sweep would start. Choose one of " + Words.list(own) + ".");
        }
        workflow.ifPresentOrElse(
                this::checkBase,
                () -> remarks.note("The checkout has no " + Workflow.FOLDER + name
                        + ". Unless the base branch has it, the pull request starts no sweep."));
        noteWaits(label, !options.ready());
        return label;
    }

    private void checkBase(Workflow file) {
        String base = destination.base();
        if (file.problem().isPresent()) {
            remarks.notChecked(BASE, file.problem().get());
        } else if (file.runsAgainst(base)) {
            remarks.found(BASE, name + " runs for pull requests against " + base + ".");
        } else {
            remarks.obstacle("This checkout's " + name + " does not run for pull requests against " + base
                    + ", so no sweep would start. "
                    + (file.runsAgainst("main") ? "Choose main" : "Choose another branch")
                    + " as the base, or dispatch instead.");
        }
    }

    private void noteWaits(String label, boolean draft) {
        if (destination.fork()) {
            remarks.note("The branch goes to the fork " + destination.pushedTo()
                    + ". Its sweep starts when a maintainer adds the label " + label
                    + ", and each later push needs the label again.");
            if (draft) {
                remarks.note(RunFollower.awaitingLabel(true));
            }
        } else if (draft && workflow.filter(Workflow::skipsDrafts).isPresent()) {
            remarks.note("This checkout's " + name
                    + " skips draft pull requests: the sweep will wait until you mark it ready for review.");
        }
    }
}
