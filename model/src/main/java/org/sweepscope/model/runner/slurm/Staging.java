package org.sweepscope.model.runner.slurm;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.bind.Binding;
import org.sweepscope.model.core.InertText;

/**
 * A submission's folder on the cluster: each task's recipe and settings, and the receipt of its one call of {@code srtctl}.
 *
 * <p>Whoever makes a task's receipt folder has claimed the task, and {@code mkdir} lets only one do so. The script that
 * submits claims it first. So does the script that looks for a task whose answer was lost: if that one gets the claim,
 * the task was never submitted, and a script that is still on its way no longer can.
 */
final class Staging {
    /** A call of {@code srtctl} takes seconds. One that has left no exit code after this long was killed. */
    private static final int ABANDONED_MINUTES = 60;

    /** Puts in {@code $config} the {@code srtslurm.yaml} that {@code srtctl} would read from here; empty when there is none. */
    static final String FIND_SETTINGS = """
            config=${SRTSLURM_CONFIG:-}
            for file in "$PWD"/{,../,../../}srtslurm.yaml; do
              if [ -z "$config" ] && [ -f "$file" ]; then config=$file; fi
            done
            """;

    private final Connection connection;
    private final String id;

    Staging(Connection connection, String id) {
        this.connection = connection;
        this.id = id;
    }

    String folder() {
        return connection.staging() + "/" + id;
    }

    /** Slurm's name for a task's job, by which it is found when its id is not known. */
    String jobName(int index) {
        return "sweepscope-" + id + "-" + (index + 1);
    }

    /**
     * Checks that {@code srtctl} is there, and looks for the user's own settings where it would. It prints their path and
     * then their text, or nothing when there are none.
     */
    String survey() {
        String missing = connection.srtctl()
                + " was not found. Put it on the PATH, or set 'srtctl' or 'setup' in the runner profile.";
        return changeDirectory()
                + FIND_SETTINGS
                + """
                command -v %s >/dev/null || { echo %s >&2; exit 1; }
                [ -z "$config" ] || { echo "$config"; cat "$config"; }
                """.formatted(Shell.path(connection.srtctl()), InertText.shellWord(missing));
    }

    /** Writes the recipes, and each text of settings under its name. */
    String upload(List<Binding.Bound> recipes, Map<String, String> settings) {
        StringBuilder script = new StringBuilder("mkdir -p %s || exit\n".formatted(Shell.path(folder())));
        recipes.forEach(recipe -> script.append(write(recipe.name() + ".yaml", recipe.yaml())));
        // The user's own settings, of which these are copies, may hold credentials for uploading logs.
        script.append("umask 077\n");
        settings.forEach((name, text) -> script.append(write(name, text)));
        return script.toString();
    }

    /** The text travels encoded, so that no shell reads it. */
    private String write(String name, String text) {
        return "echo %s | base64 -d >%s || exit\n"
                .formatted(Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8)), file(name));
    }

    /** One file for each call: given a folder, {@code srtctl} passes over a bad recipe and still exits 0. */
    String srtctl(int index, Binding.Bound recipe, String checkout) {
        List<String> words = new ArrayList<>();
        words.add("RUNNER_NAME=" + InertText.shellWord(jobName(index)));
        words.add("SBATCH_JOB_NAME=" + InertText.shellWord(jobName(index)));
        words.add("SRTSLURM_CONFIG=" + file(recipe.settings().labelledFile()));
        if (!checkout.isEmpty()) {
            words.add("INFMAX_WORKSPACE=" + InertText.shellWord(checkout));
        }
        words.addAll(List.of(
                Shell.path(connection.srtctl()),
                "apply",
                "-f",
                file(recipe.name() + ".yaml"),
                "--json",
                "--tags",
                InertText.shellWord("sweepscope," + id)));
        if (!connection.output().isEmpty()) {
            words.addAll(List.of("-o", Shell.path(connection.output())));
        }
        if (!connection.preflight()) {
            words.add("--no-preflight");
        }
        return String.join(" ", words);
    }

    /**
     * Submits a task and prints its {@link Receipt}. {@code srtctl} outlives a lost connection, since it fills the job's
     * folder only after {@code sbatch}.
     */
    String submit(int index, Binding.Bound recipe, String checkout) {
        return changeDirectory()
                + """
                r=%s
                if mkdir "$r"; then
                  (trap '' HUP; COLUMNS=1000 NO_COLOR=1 %s >"$r/out" 2>"$r/err"; echo $? >"$r/exit") >/dev/null 2>&1 &
                  wait $!
                fi
                """.formatted(receipt(recipe.name()), srtctl(index, recipe, checkout))
                + printReceipt();
    }

    /** Prints a task's {@link Receipt}, and makes sure that a task which has not been submitted never is. */
    String inquire(String name) {
        return """
                r=%s
                if mkdir "$r" 2>/dev/null; then echo %s >"$r/exit"; fi
                """.formatted(receipt(name), Receipt.WITHDRAWN) + printReceipt();
    }

    private static String printReceipt() {
        return Shell.inParts(
                "cat \"$r/exit\" 2>/dev/null",
                "cat \"$r/out\" 2>/dev/null",
                "head -c 200000 \"$r/err\" 2>/dev/null",
                "[ -d \"$r\" ] && [ -z \"$(find \"$r\" -prune -mmin +" + ABANDONED_MINUTES + ")\" ] && echo recent");
    }

    private String changeDirectory() {
        return connection.directory().isEmpty() ? "" : "cd " + Shell.path(connection.directory()) + " || exit\n";
    }

    private String file(String name) {
        return Shell.path(folder() + "/" + name);
    }

    private String receipt(String name) {
        return file(name + ".receipt");
    }
}
