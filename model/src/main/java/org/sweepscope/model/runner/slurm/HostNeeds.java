package org.sweepscope.model.runner.slurm;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.sweepscope.model.bind.Preflight.Item;
import org.sweepscope.model.bind.Preflight.Status;
import org.sweepscope.model.runner.slurm.HostQuestions.Seen;

/** The things that a job needs on a host. Each method asks its questions, and its item can be had once they are sent. */
final class HostNeeds {
    private final Connection connection;
    private final HostQuestions questions;

    HostNeeds(Connection connection, HostQuestions questions) {
        this.connection = connection;
        this.questions = questions;
    }

    static Item item(Status status, String subject, String detail) {
        return new Item(status, subject, detail, List.of());
    }

    /** What every submission needs. */
    List<Supplier<Item>> tools() {
        List<Supplier<Item>> tools = new ArrayList<>();
        tools.add(program("srtctl", connection.srtctl(), "Set 'srtctl' in the runner profile to its path."));
        tools.add(program(
                "sbatch",
                "sbatch",
                connection.local()
                        ? "Set 'host' in the runner profile to the login node, or load Slurm in 'setup'."
                        : "Load Slurm in the runner profile's 'setup', as with 'module load slurm'."));
        if (!connection.directory().isEmpty()) {
            Supplier<Seen> seen = questions.look(connection.directory());
            tools.add(() -> seen.get() == Seen.FOLDER
                    ? found("Directory", connection.directory())
                    : item(
                            Status.MISSING,
                            "Directory",
                            "There is no folder " + connection.directory() + " on " + connection.place()
                                    + " for srtctl to start in. Correct 'directory' in the runner profile."));
        }
        return tools;
    }

    Supplier<Item> model(String path) {
        if (path.startsWith("hf:")) {
            return notChecked(
                    "Model",
                    path.substring(3) + " comes from the Hugging Face cache, or is downloaded when the job starts."
                            + " To use weights on the cluster, give their folder under 'models' in the runner profile.");
        }
        if (!path.matches("(?s)[/~$].*")) {
            return notChecked(
                    "Model",
                    "'" + path + "' is an alias, which srtctl looks up under model_paths in srtslurm.yaml."
                            + " To have it checked, give its folder under 'models' in the runner profile.");
        }
        return path("Model", path, List.of(Seen.FOLDER), "", "Correct it under 'models' in the runner profile.");
    }

    Supplier<Item> image(String file) {
        return path("Image", file, List.of(Seen.FILE), "", "Correct it under 'containers' in the runner profile.");
    }

    Supplier<Item> workspace(String folder) {
        return path(
                "Workspace",
                folder,
                List.of(Seen.FOLDER),
                "",
                "Clone the checkout there, or correct 'workspace' in the runner profile.");
    }

    Supplier<Item> mount(String path, String workspace) {
        boolean inCheckout = !workspace.isEmpty() && path.startsWith(workspace + "/");
        return path(
                "Mount",
                path,
                List.of(Seen.FOLDER, Seen.FILE),
                inCheckout ? workspace : "",
                inCheckout
                        ? "Bring the checkout there up to date."
                        : "Create it, or correct it in the recipe or under 'mounts' in the runner profile.");
    }

    /**
     * A path that the compute nodes read.
     *
     * @param within a shared folder that holds it, or empty. Where the host sees that folder, what it lacks is missing
     *     even though the profile says that the nodes see more than the host.
     */
    Supplier<Item> path(String subject, String path, List<Seen> wanted, String within, String wayOut) {
        if (!path.startsWith("/") || path.contains("$") || path.contains("{")) {
            return notChecked(subject, path + " is not a fixed absolute path, so only the job can tell what it names.");
        }
        Supplier<Seen> answer = questions.look(path);
        Supplier<Seen> folder = within.isEmpty() ? () -> Seen.UNKNOWN : questions.look(within);
        String on = " on " + connection.place();
        return () -> {
            Seen seen = answer.get();
            if (wanted.contains(seen)) {
                return found(subject, path);
            }
            if (seen == Seen.UNKNOWN) {
                return item(Status.NOT_CHECKED, subject, path + " lies in a folder that you may not enter" + on + ".");
            }
            if (seen != Seen.ABSENT) {
                String kinds = seen == Seen.FILE
                        ? " is a file" + on + ", not a folder. "
                        : " is a folder" + on + ", not a file. ";
                return item(Status.MISSING, subject, path + kinds + wayOut);
            }
            String absent = path + " is not" + on + ". ";
            if (folder.get() == Seen.FOLDER) {
                return item(Status.MISSING, subject, absent + wayOut);
            }
            return connection.preflight()
                    ? item(
                            Status.MISSING,
                            subject,
                            absent + wayOut + " If only the compute nodes see it, turn the profile's 'preflight' off.")
                    : item(
                            Status.NOT_CHECKED,
                            subject,
                            absent + "The profile's 'preflight' is off, so the compute nodes may still see it.");
        };
    }

    /** A file that no mount of the recipe supplies, so that it must be in {@code srtctl}'s own configs folder. */
    Supplier<Item> inConfigs(String subject, String name) {
        Supplier<Seen> seen = questions.lookInConfigs(name);
        Supplier<String> folder = questions.ask("echo \"$configs\"");
        return () -> switch (seen.get()) {
            case FILE -> found(subject, folder.get() + "/" + name);
            case UNKNOWN ->
                item(
                        Status.NOT_CHECKED,
                        subject,
                        name + " must be in srtctl's own configs folder, which could not be located on "
                                + connection.place() + ". To have it checked, set srtctl_root in srtslurm.yaml.");
            default ->
                item(
                        Status.MISSING,
                        subject,
                        name + " is not in " + folder.get() + " on " + connection.place()
                                + ", and the recipe does not mount it, so the job would run without it."
                                + " Copy it there, or use the srtctl revision that the checkout names.");
        };
    }

    static Supplier<Item> notChecked(String subject, String detail) {
        return () -> item(Status.NOT_CHECKED, subject, detail);
    }

    private Supplier<Item> program(String subject, String name, String wayOut) {
        Supplier<String> file = questions.ask("command -v -- " + Shell.path(name));
        return () -> file.get().isEmpty()
                ? item(Status.MISSING, subject, name + " was not found on " + connection.place() + ". " + wayOut)
                : found(subject, file.get());
    }

    private Item found(String subject, String path) {
        return item(Status.FOUND, subject, path + " is on " + connection.place() + ".");
    }
}
