package org.sweepscope.model.check.policy;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.check.policy.PatchScan.Patch;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.scripts.LaunchScripts;
import org.sweepscope.model.scripts.Script;
import org.sweepscope.model.scripts.ScriptReading;
import org.sweepscope.model.scripts.ScriptRecipes;
import org.sweepscope.model.scripts.ShellValue;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.Span;

/** The patches that a row's jobs can reach. Each file is scanned once, and conditions are read only where it has a patch. */
final class ReachedPatches {
    /** It is {@code certain} when a job reaches it under no condition that cannot be read. */
    record Reached(Patch patch, boolean certain) {}

    private final LaunchScripts scripts;
    private final Map<String, List<Patch>> scanned = new HashMap<>();
    private final Map<String, Map<String, Script>> included = new HashMap<>();
    private final Map<List<Object>, List<Reached>> readings = new HashMap<>();

    ReachedPatches(LaunchScripts scripts) {
        this.scripts = scripts;
    }

    /** The scripts with which the row's containers start. AMD's multinode jobs start one beside their models file. */
    List<Script> starts(Row row) {
        Stream<String> servers = scripts.configuration(row).stream().map(file -> SlashPaths.folder(file) + "server.sh");
        return Stream.of(scripts.link(row).paths().stream(), scripts.setupScripts(row).stream(), servers)
                .flatMap(paths -> paths)
                .flatMap(path -> scripts.script(path).stream())
                .toList();
    }

    List<Reached> of(Row row, Script start) {
        Map<String, Script> others = included.computeIfAbsent(start.file(), first -> includes(start, new HashMap<>()));
        List<Patch> patches = Stream.concat(Stream.of(start), others.values().stream())
                .distinct()
                .flatMap(script -> scanned.computeIfAbsent(script.file(), first -> scan(script)).stream())
                .toList();
        if (patches.isEmpty()) {
            return List.of();
        }
        Map<Span, Patch> byPlace =
                patches.stream().collect(Collectors.toMap(Patch::place, patch -> patch, (a, b) -> a));
        Function<Map<String, String>, List<Reached>> reading =
                job -> readings.computeIfAbsent(List.of(start.file(), job), first -> read(start, job, others, byPlace));
        List<Integer> concurrencies = row.concurrencies();
        // Reading is slow, and few patches depend on a job's shape or concurrency. So those are first left open.
        for (boolean withShape : List.of(false, true)) {
            List<Reached> general = reading.apply(job(row, withShape, ShellValue.UNKNOWN));
            if (general.stream().allMatch(Reached::certain)) {
                return general;
            }
        }
        return concurrencies.stream()
                .flatMap(conc -> reading.apply(job(row, true, conc.toString())).stream())
                .distinct()
                .toList();
    }

    private static List<Reached> read(
            Script start, Map<String, String> job, Map<String, Script> others, Map<Span, Patch> patches) {
        Set<Reached> reached = new LinkedHashSet<>();
        for (var step : new ScriptReading(start, job, path -> Optional.ofNullable(others.get(path))).steps()) {
            Patch patch = patches.get(step.command().span());
            if (patch != null) {
                reached.add(new Reached(patch, step.certain()));
            }
        }
        return List.copyOf(reached);
    }

    private static Map<String, String> job(Row row, boolean withShape, String concurrency) {
        Map<String, String> job = ScriptRecipes.variables(row);
        ScriptRecipes.shape(row).forEach((name, value) -> job.put(name, withShape ? value : ShellValue.UNKNOWN));
        job.put("CONC", concurrency);
        job.put("ENGINE", row.entry().framework());
        job.put("MODEL_NAME", row.entry().model().replaceFirst(".*/", ""));
        job.put("NODE_RANK", ShellValue.UNKNOWN);
        return job;
    }

    /** All that the script sources or starts at any depth, by the path as it is written. */
    private Map<String, Script> includes(Script script, Map<String, Script> found) {
        for (Script.Include include : script.includes()) {
            named(script.file(), include.path())
                    .flatMap(source -> scripts.script(source.file()))
                    .filter(other -> found.putIfAbsent(include.path(), other) == null)
                    .ifPresent(other -> includes(other, found));
        }
        return found;
    }

    private List<Patch> scan(Script script) {
        return new PatchScan(script.commands(), path -> named(script.file(), path)).patches();
    }

    /** A path starts with a computed folder, so its end is tried from the script's folder and each one above. */
    private Optional<Source> named(String script, String path) {
        String end = path.replaceFirst("^.*(?:[)}]|\\$\\w+|\\.\\.)/", "").replaceFirst("^\\.?/", "");
        for (String folder = SlashPaths.folder(script);
                ;
                folder = SlashPaths.folder(folder.substring(0, folder.length() - 1))) {
            Optional<Source> file = scripts.source(folder + end);
            if (file.isPresent()) {
                return file;
            }
            if (folder.isEmpty()) {
                return scripts.source(SlashPaths.folder(script) + SlashPaths.name(end));
            }
        }
    }
}
