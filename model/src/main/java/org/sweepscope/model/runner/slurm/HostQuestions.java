package org.sweepscope.model.runner.slurm;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.sweepscope.model.core.InertText;
import org.sweepscope.model.core.Progress;

/** Gathers commands that only read, so that one login answers them all. An answer can be had after {@link #send}. */
final class HostQuestions {
    /** What is at a path. It is unknown below a folder that the user may not enter. */
    enum Seen {
        FOLDER,
        FILE,
        ABSENT,
        UNKNOWN
    }

    /**
     * Changes to the profile's directory, and finds as {@code srtctl} does its {@code srtslurm.yaml} ({@code $config})
     * and the folder that it mounts at /configs ({@code $configs}). Each is empty where it cannot be told.
     * {@code nearest} puts in {@code $above} the longest start of a path that exists.
     */
    private static final String PRELUDE = """
            set +eu
            nearest() {
              above=$1
              while [ -n "$above" ] && [ ! -e "$above" ]; do
                case $above in */*) above=${above%%/*} ;; *) above=. ;; esac
              done
            }
            seen() {
              nearest "$1"
              if [ -d "$1" ]; then echo FOLDER
              elif [ -e "$1" ]; then echo FILE
              elif [ -d "$above/" ] && [ ! -x "$above/" ]; then echo UNKNOWN
              else echo ABSENT
              fi
            }
            cd %s >/dev/null 2>&1
            %s
            [ -f "$config" ] || config=
            root= configs=
            [ -z "$config" ] || root=$(sed -n 's/^srtctl_root: *//p' "$config" | sed 's/ *#.*//; s/ *$//' | tr -d "\\"'\\r")
            if [ -z "$root" ]; then
              root=$(readlink -f -- "$(command -v -- %s)")
              root=${root%%/*/bin/*}
              [ -d "$root/src/srtctl" ] || root=
            fi
            [ -z "$root" ] || [ ! -d "$root/configs" ] || configs=$root/configs""";

    private final Connection connection;
    private final Map<String, Integer> commands = new LinkedHashMap<>();
    private List<String> answers = List.of();

    HostQuestions(Connection connection) {
        this.connection = connection;
    }

    /** What the command prints. A command that is asked twice runs once. */
    Supplier<String> ask(String command) {
        commands.putIfAbsent(command, commands.size() + 1);
        int index = commands.get(command);
        return () -> answers.get(index).strip();
    }

    Supplier<Seen> look(String path) {
        return seen("seen " + Shell.path(path));
    }

    /** In the folder that {@code srtctl} itself mounts at /configs. An empty file there is what a mount left behind. */
    Supplier<Seen> lookInConfigs(String name) {
        return seen(
                "file=\"$configs\"/" + InertText.shellWord(name)
                        + "; [ -n \"$configs\" ] && if [ -f \"$file\" ] && [ ! -s \"$file\" ]; then echo ABSENT; else seen \"$file\"; fi");
    }

    /** @throws Shell.NoAnswer when the host cannot be reached, or its answer is not whole */
    void send(Map<String, String> environment, Progress progress) {
        List<String> script = new ArrayList<>(commands.keySet());
        script.add(
                0,
                PRELUDE.formatted(
                        connection.directory().isEmpty() ? "." : Shell.path(connection.directory()),
                        Staging.FIND_SETTINGS,
                        Shell.path(connection.srtctl())));
        script.add("true");
        Shell.Reply reply =
                new Shell(connection, environment).run(Shell.inParts(script.toArray(String[]::new)), progress);
        answers = Shell.parts(reply);
        if (answers.size() != script.size()) {
            throw new Shell.NoAnswer("The answer from " + connection.place() + " was cut short: " + reply.complaint());
        }
    }

    private Supplier<Seen> seen(String command) {
        Supplier<String> answer = ask(command);
        return () -> switch (answer.get()) {
            case "FOLDER" -> Seen.FOLDER;
            case "FILE" -> Seen.FILE;
            case "ABSENT" -> Seen.ABSENT;
            default -> Seen.UNKNOWN;
        };
    }
}
