package org.sweepscope.model.history;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Workspace;

/** The shell script that launches a row without a recipe. It is read as text, and never run. */
final class LaunchScript {
    /** Holds the lines that are neither options nor variables. */
    static final String OTHER_LINES = "script.lines";

    /** Commands whose options are not the server's or the client's. */
    private static final Pattern HOUSEKEEPING =
            Pattern.compile("(?:(?:python3? -m |uv )?pip3?|apt(?:-get)?|git|hf|curl|wget|echo|sed)\\s");

    private static final Pattern VARIABLE = Pattern.compile("(?:export\\s+)?([A-Za-z_]\\w*)=(.*)");
    private static final Pattern OPTION = Pattern.compile(
            "(?<![^\\s\"'(])--([A-Za-z][\\w.-]*)(?:[= ]\\s*((?!--)(?:\"[^\"]*\"|'[^']*'|\\([^)]*\\)+|[^\\s\"'&|;<>()])+))?");

    private LaunchScript() {}

    /** Launchers build the name from the row's labels. Folders and endings changed over time. */
    static Optional<String> of(Workspace workspace, Row row) {
        Entry entry = row.entry();
        String stem = entry.modelPrefix() + "_" + entry.precision() + "_" + entry.gpu();
        List<String> folders = entry.multinode()
                ? List.of(row.scenario() == Scenario.FIXED ? "multi_node/" : "multi_node/agentic/", "multi_node/", "")
                : row.scenario() == Scenario.FIXED
                        ? List.of("single_node/fixed_seq_len/", "single_node/", "")
                        : List.of("single_node/agentic/");
        return folders.stream()
                .flatMap(folder -> Stream.of("_" + entry.framework(), "")
                        .filter(framework -> !framework.isEmpty() || !entry.multinode())
                        .flatMap(framework -> (row.speculates() ? Stream.of("_mtp", "") : Stream.of(""))
                                .flatMap(spec -> Stream.of(".sh", "_slurm.sh", "_docker.sh")
                                        .map(ending -> folder + stem + framework + spec + ending))))
                .map(path -> workspace.layout().project() + "benchmarks/" + path)
                .filter(workspace.tree()::isFile)
                .findFirst();
    }

    /** Options and variables by name. One that the script sets in several places has each value. */
    static Map<String, String> settings(String script) {
        Map<String, String> settings = new TreeMap<>();
        for (String written : script.lines().toList()) {
            String line = written.replaceFirst("(^|\\s)#(?!SBATCH).*", "")
                    .replaceFirst("\\\\\\s*$", "")
                    .strip();
            Matcher option = OPTION.matcher(line);
            String rest = HOUSEKEEPING.matcher(line).lookingAt()
                    ? line
                    : option.replaceAll(found -> {
                                add(
                                        settings,
                                        "script.args." + found.group(1),
                                        found.group(2) == null ? "true" : found.group(2));
                                return "";
                            })
                            .strip()
                            .replaceAll("\\s+", " ");
            Matcher variable = VARIABLE.matcher(rest);
            if (variable.matches()) {
                add(settings, "script.env." + variable.group(1), variable.group(2));
            } else if (rest.chars().anyMatch(Character::isLetter)) {
                settings.merge(OTHER_LINES, rest, (lines, next) -> lines + "\n" + next);
            }
        }
        return settings;
    }

    private static void add(Map<String, String> settings, String path, String value) {
        String bare = value.replaceFirst("^([\"'])(.*)\\1$", "$2").strip();
        if (!bare.isEmpty()) {
            settings.merge(path, bare, SettingsTable::either);
        }
    }
}
