package org.sweepscope.model.runner.slurm;

import static org.sweepscope.model.runner.slurm.HostNeeds.item;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.sweepscope.model.bind.Preflight;
import org.sweepscope.model.bind.Preflight.Item;
import org.sweepscope.model.bind.Preflight.Status;
import org.sweepscope.model.bind.Site;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.Words;

/** Tries a profile before there is a job: it logs in once, looks for all that the profile names, and changes nothing. */
@Internal
public final class ConnectionCheck {
    private final Connection connection;
    private final Site site;
    private final HostQuestions questions;

    private ConnectionCheck(SlurmProfile profile) {
        connection = profile.connection();
        site = profile.site();
        questions = new HostQuestions(connection);
    }

    /** The programs that it starts get {@code environment} over this process's own variables. */
    public static Preflight of(SlurmProfile profile, Map<String, String> environment, Progress progress) {
        ConnectionCheck check = new ConnectionCheck(profile);
        List<Supplier<Item>> items = check.ask();
        try {
            check.questions.send(environment, progress);
        } catch (Shell.NoAnswer e) {
            return new Preflight(List.of(
                    item(Status.MISSING, "Login", String.valueOf(e.getMessage())),
                    item(Status.NOT_CHECKED, "Everything else", "Nothing can be looked for until the login works.")));
        }
        return new Preflight(items.stream().map(Supplier::get).distinct().toList());
    }

    private List<Supplier<Item>> ask() {
        HostNeeds needs = new HostNeeds(connection, questions);
        Supplier<String> user = questions.ask("id -un");
        List<Supplier<Item>> items = new ArrayList<>();
        items.add(
                () -> item(Status.FOUND, "Login", "Commands run as " + user.get() + " on " + connection.place() + "."));
        items.addAll(needs.tools());
        items.add(clusterFile());
        items.add(partition());
        if (!site.allocation().account().isEmpty()) {
            items.add(account(site.allocation().account()));
        }
        items.add(writable("staging", connection.staging()));
        if (!connection.output().isEmpty()) {
            items.add(writable("output", connection.output()));
        }
        if (!site.checkout().isEmpty()) {
            items.add(needs.workspace(site.checkout()));
        } else if (!connection.local()) {
            items.add(
                    () -> item(
                            Status.MISSING,
                            "Workspace",
                            "No job can run a benchmark script of the checkout. Set 'workspace' to the checkout's path on the cluster."));
        }
        site.mounts().keySet().forEach(path -> items.add(needs.mount(path, site.checkout())));
        site.models().values().forEach(path -> items.add(needs.model(path)));
        site.containers().values().stream()
                .filter(file -> file.startsWith("/"))
                .forEach(file -> items.add(needs.image(file)));
        return items;
    }

    private Supplier<Item> clusterFile() {
        Supplier<String> file = questions.ask("[ -z \"$config\" ] || readlink -f -- \"$config\"");
        return () -> file.get().isEmpty()
                ? item(
                        Status.NOT_CHECKED,
                        "srtslurm.yaml",
                        "There is none where srtctl starts, so its defaults apply. To use one, set 'directory' to its folder.")
                : item(Status.FOUND, "srtslurm.yaml", "srtctl reads " + file.get() + ".");
    }

    /** {@code sinfo} marks the default partition with a star. A job may name several, of which Slurm takes any. */
    private Supplier<Item> partition() {
        Supplier<String> answer = questions.ask("sinfo -a -h -o %P");
        String wanted = site.allocation().partition();
        return () -> {
            List<String> known =
                    answer.get().replace("*", "").lines().distinct().toList();
            if (known.isEmpty()) {
                return item(
                        Status.NOT_CHECKED,
                        "Partition",
                        "sinfo listed no partitions. Slurm may not be loaded, or its controller may be down.");
            }
            String listed = " The cluster has " + Words.list(known) + ".";
            if (wanted.isEmpty()) {
                return item(Status.NOT_CHECKED, "Partition", "The profile names none, so srtctl chooses." + listed);
            }
            List<String> unknown = Stream.of(wanted.split(",", -1))
                    .filter(name -> !known.contains(name))
                    .toList();
            return unknown.isEmpty()
                    ? item(Status.FOUND, "Partition", "Slurm knows " + wanted + ".")
                    : item(Status.MISSING, "Partition", "Slurm does not know " + Words.list(unknown) + "." + listed);
        };
    }

    /** An account that is not the user's is not known to fail, since a cluster need not enforce its accounts. */
    private Supplier<Item> account(String wanted) {
        Supplier<String> answer = questions.ask("sacctmgr -n -P show associations user=\"$(id -un)\" format=account");
        return () -> {
            List<String> own = answer.get().lines().distinct().toList();
            return own.stream().anyMatch(wanted::equalsIgnoreCase)
                    ? item(Status.FOUND, "Account", wanted + " is one of your accounts.")
                    : item(
                            Status.NOT_CHECKED,
                            "Account",
                            "sbatch may refuse " + wanted + ". sacctmgr lists "
                                    + (own.isEmpty() ? "no account" : "only " + Words.list(own)) + " for you.");
        };
    }

    /** The folder is made when it is first needed, so the nearest one above it that exists decides. */
    private Supplier<Item> writable(String setting, String folder) {
        Supplier<String> answer = questions.ask(
                "nearest " + Shell.path(folder) + "; [ -d \"$above/\" ] && [ -w \"$above/\" ] && echo yes");
        String subject = "Folder for " + setting;
        return () -> answer.get().isEmpty()
                ? item(
                        Status.MISSING,
                        subject,
                        "You cannot write to " + folder + " on " + connection.place() + ". Set '" + setting
                                + "' to a folder of yours.")
                : item(Status.FOUND, subject, "You can write to " + folder + ".");
    }
}
