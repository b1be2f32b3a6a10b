package org.sweepscope.model.scripts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.scripts.ScriptReading.Step;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.Source;

/**
 * What a file spells out about one job's measurement: the arguments of its server and client, its exported environment,
 * the keys of the configuration that it writes, and the packages that it installs.
 */
public final class StatedSettings {
    private static final String VALUE = "([^\\s'\"\\\\]*)";
    private static final Pattern FLAG =
            Pattern.compile("(?<![\\w-])(--[A-Za-z][\\w.-]*)=?((?:(?!\\s-|\\s\\d?[>&|]|\\n)[^\\n])*)");
    private static final Pattern VARIABLE = Pattern.compile("(?<![^\\s'\"])([A-Z][A-Z\\d_]*)=" + VALUE);
    private static final Pattern KEY =
            Pattern.compile("(?m)^[ \\t]*([\\w-]+):[ \\t]+(?![\\s'\"]*(?:--|[A-Z\\d_]+=))([^\\n#]*)");
    private static final Pattern INSTALL = Pattern.compile("\\bpip3? install\\s");
    private static final Pattern PACKAGE = Pattern.compile("([\\w.-]+)(?:==|@)" + VALUE);
    private static final Pattern CONTAINER = Pattern.compile("\\bdocker run\\s");

    /** Where things are kept, what they are called, how long they are waited for, what is logged, which workflow asks and how answers are parsed rarely bear on results. */
    private static final Pattern BOOKKEEPING = Pattern.compile(
            "(?i)(?<![a-z])(?:log|logs|logging|loglevel|verbose|port|host(?!.(?:cache|mem|size))|dir|"
                    + "home|filename|timeout|pid|monitor|metrics|parser|tool.choice|eval|swebench|python[a-z]*)(?![a-z])|"
                    + "^(?:--)?(?:model|tokenizer|served.model)(?:.path|.name)?$|^HF_|^(?:IS_MULTINODE|RUNNER_|SCENARIO_|EXP_NAME)");

    private final Map<String, Set<String>> values = new TreeMap<>();

    /** Adds what the script states for the row's jobs at one concurrency. */
    public void addScript(Source script, Row row, int concurrency) {
        Map<String, String> job = new HashMap<>(ScriptRecipes.shape(row));
        job.putAll(ScriptRecipes.variables(row));
        job.put("CONC", row.entry().multinode() ? ShellValue.UNKNOWN : String.valueOf(concurrency));
        job.put("MODEL_NAME", SlashPaths.name(row.entry().model()));
        new ScriptReading(new Script(script), job, path -> Optional.empty())
                .steps()
                .forEach(this::add);
        // A script that hands on one of the job's own variables sets nothing.
        job.forEach((name, value) -> values.remove(name, Set.of(value)));
    }

    /** Adds a model's block of YAML, whose values are flags, variables or plain settings. Those for MTP count only where the row speculates. */
    public void addBlock(String yaml, Row row) {
        String text = yaml.replaceAll("(?m)(?:^|\\s)#.*", "");
        String used = row.speculates() ? text : text.replaceAll("(?m)^\\s*mtp_\\w+:.*", "");
        List.of(FLAG, VARIABLE, KEY).forEach(pattern -> add(pattern, used));
    }

    private void add(Step step) {
        String text = step.words().text();
        if (Script.prints(step.command())) {
            return;
        }
        boolean measures = ServerStart.measures(text);
        if (measures) {
            add(FLAG, text);
        }
        if (measures || text.startsWith("export ") || CONTAINER.matcher(text).find()) {
            add(VARIABLE, text);
        }
        if (INSTALL.matcher(text).find()) {
            add(PACKAGE, text);
        }
        if (text.startsWith("cat ")) {
            add(KEY, step.input().text());
        }
    }

    private void add(Pattern pattern, String text) {
        pattern.matcher(text).results().forEach(found -> {
            String name = found.group(1);
            String value = found.group(2)
                    .replaceAll("['\"\\\\]", "")
                    .replaceAll("\\s+", " ")
                    .strip();
            // A flag says something by being there. Anything else does so only with a value.
            boolean says = pattern == FLAG || (!value.isEmpty() && !value.contains(ShellValue.UNKNOWN));
            if (!bookkeeping(name)) {
                values.computeIfAbsent(name, unseen -> new TreeSet<>()).add(says ? value : ShellValue.UNKNOWN);
            }
        });
    }

    /** Whether a flag, variable or key of that name rarely bears on results. */
    public static boolean bookkeeping(String name) {
        return BOOKKEEPING.matcher(name).find();
    }

    /** The names of those that are sure to differ: only one side has them, or both spell out their values. */
    public Set<String> differences(StatedSettings other) {
        Set<String> names = new TreeSet<>(values.keySet());
        names.addAll(other.values.keySet());
        names.removeIf(
                name -> !differ(name, values.getOrDefault(name, Set.of()), other.values.getOrDefault(name, Set.of())));
        return names;
    }

    /** Whether it is on this side at all. */
    public boolean has(String name) {
        return values.containsKey(name);
    }

    private static boolean differ(String name, Set<String> one, Set<String> other) {
        if (one.isEmpty() || other.isEmpty()) {
            return name.startsWith("--") || (literal(one) && literal(other));
        }
        return literal(one) && literal(other) && !one.equals(other);
    }

    private static boolean literal(Set<String> values) {
        return values.stream().noneMatch(value -> value.contains(ShellValue.UNKNOWN));
    }
}
