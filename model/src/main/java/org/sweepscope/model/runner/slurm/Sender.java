package org.sweepscope.model.runner.slurm;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.sweepscope.model.bind.Binding;
import org.sweepscope.model.bind.Site;
import org.sweepscope.model.bind.SrtctlSettings;
import org.sweepscope.model.core.InertText;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.runner.JobState;
import org.sweepscope.model.runner.Proposal;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.Task;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlDocument;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/** Submits the recipes of one proposal, one after the other. */
final class Sender implements Proposal.Sending {
    private final Submission unsent;
    private final List<Binding.Bound> recipes;
    private final Site site;
    private final Shell shell;
    private final Staging staging;

    Sender(Submission unsent, List<Binding.Bound> recipes, Site site, Shell shell) {
        this.unsent = unsent;
        this.recipes = recipes;
        this.site = site;
        this.shell = shell;
        staging = new Staging(SlurmRunner.connection(unsent), unsent.id());
    }

    /** What {@link #send} does, in the words of the commands. */
    List<String> requests() {
        if (recipes.isEmpty()) {
            return List.of();
        }
        Connection connection = SlurmRunner.connection(unsent);
        List<String> requests = new ArrayList<>();
        if (!connection.local()) {
            requests.add(shell.command().stream().map(InertText::shellWord).collect(Collectors.joining(" ")));
        }
        requests.addAll(connection.setup().lines().toList());
        if (!connection.directory().isEmpty()) {
            requests.add("cd " + Shell.path(connection.directory()));
        }
        requests.add("# write " + Words.count(recipes.size(), "bound recipe") + " to " + staging.folder());
        for (SrtctlSettings settings : SrtctlSettings.of(recipes).values()) {
            requests.add("# write " + settings.labelledFile()
                    + " there: a copy of your srtslurm.yaml, with what it lacks of");
            requests.add("#   " + FlowText.of(settings.portable().plain()));
            if (!site.cluster().isEmpty()) {
                requests.add("# If you have no srtslurm.yaml, it also gets");
                requests.add("#   " + FlowText.of(settings.local().plain()));
            }
        }
        for (int i = 0; i < recipes.size(); i++) {
            requests.add(staging.srtctl(i, recipes.get(i), site.checkout()));
        }
        return List.copyOf(requests);
    }

    @Override
    public Submission send(Consumer<Submission> journal, Progress progress) {
        progress.report(
                -1, "Writing the recipes to " + SlurmRunner.connection(unsent).place());
        Submission now = upload(progress)
                .map(problem -> rest(unsent, 0, JobState.REFUSED, problem))
                .orElseGet(() -> submitAll(journal, progress));
        journal.accept(now);
        return now;
    }

    private Optional<String> upload(Progress progress) {
        try {
            Shell.Reply reply = shell.run(staging.survey(), progress);
            if (reply.ok()) {
                reply = shell.run(staging.upload(recipes, settingsFiles(ownSettings(reply.out()))), progress);
            }
            return reply.ok() ? Optional.empty() : Optional.of(reply.complaint());
        } catch (SweepscopeException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    /** From what {@link Staging#survey} printed. {@code srtctl} would only warn of a broken file, and submit without it. */
    private static Optional<YamlNode> ownSettings(String survey) {
        String[] pathAndText = survey.split("\n", 2);
        if (pathAndText.length < 2) {
            return Optional.empty();
        }
        YamlNode root = YamlDocument.parse(
                        Source.decode(pathAndText[0], pathAndText[1].getBytes(StandardCharsets.UTF_8)))
                .root();
        if (root.isSet() && !(root instanceof YamlMap)) {
            throw new UnreadableValue(root, SrtctlSettings.FILE, "a mapping");
        }
        return Optional.of(root);
    }

    /** An account or a volume of {@code runners.yaml} is used only where the profile says that this is that cluster. */
    private Map<String, String> settingsFiles(Optional<YamlNode> own) {
        Map<String, String> files = new LinkedHashMap<>();
        for (SrtctlSettings settings : SrtctlSettings.of(recipes).values()) {
            files.put(
                    settings.labelledFile(),
                    settings.under(own.orElse(site.cluster().isEmpty() ? FlowText.parse("{}") : settings.local())));
        }
        return files;
    }

    private Submission submitAll(Consumer<Submission> journal, Progress progress) {
        Submission now = unsent;
        for (int i = 0; i < recipes.size(); i++) {
            if (progress.cancelled()) {
                return rest(now, i, JobState.UNSENT, "Sending was stopped.");
            }
            Task task = now.tasks().get(i).with(JobState.UNSURE, "");
            progress.report((double) i / recipes.size(), "Submitting " + task.name());
            now = now.withTask(i, task);
            journal.accept(now);
            Optional<String> obstacle;
            try {
                Receipt receipt =
                        Receipt.of(shell.runToItsEnd(staging.submit(i, recipes.get(i), site.checkout()), progress));
                task = new Tracker(now, shell, progress).settle(i, task, receipt);
                obstacle = receipt.ignoredSettings();
            } catch (CancellationException e) {
                return rest(now, i + 1, JobState.UNSENT, "Sending was stopped.");
            } catch (SweepscopeException e) {
                task = task.with(
                        JobState.UNSURE, e.getMessage() + " It is looked for at the next refresh, and not sent again.");
                obstacle = Optional.of("The job before it got no answer.");
            }
            now = now.withTask(i, task);
            if (obstacle.isPresent()) {
                return rest(now, i + 1, JobState.UNSENT, obstacle.get());
            }
        }
        return now;
    }

    private static Submission rest(Submission submission, int from, JobState state, String why) {
        List<Task> tasks = new ArrayList<>(submission.tasks());
        tasks.subList(from, tasks.size()).replaceAll(task -> task.with(state, why));
        return submission.withTasks(tasks);
    }
}
