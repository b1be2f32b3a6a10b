package org.sweepscope.model.scripts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.scripts.LauncherRoute.Step;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Span;

/** The files {@code runners/launch_*.sh}, one of which starts each job. */
public final class Launchers {
    /**
     * A launcher's start of a script.
     *
     * @param certain the job's labels decide every test on the way to it
     */
    public record Start(String script, boolean exists, boolean certain, Span command) {}

    private static final Pattern SCRIPT = Pattern.compile("(?<![\\w-])benchmarks/[\\w./+-]+\\.sh(?![\\w$.])");
    private static final Pattern ONLY_NAMES =
            Pattern.compile("(?:source|\\.|cp|chmod|ls|cat|export|\\[+) |\\w+=(?!\\$\\(bash )");
    private static final Pattern OF_THE_JOB = Pattern.compile(
            "IMAGE|ISL|OSL|TP|CONC\\w*|\\w+_SIZE|DP_ATTENTION|MAX_MODEL_LEN|(?:PREFILL|DECODE|KV|RUNNER)_\\w+");

    private final Workspace workspace;
    private final Function<String, Optional<Script>> scripts;
    private final String fixedFolder;
    private final Map<Script, Set<String>> words = new ConcurrentHashMap<>();
    private final Map<Script, Map<String, List<LauncherLine>>> lines = new ConcurrentHashMap<>();
    private final Map<List<Object>, List<Step>> routes = new ConcurrentHashMap<>();

    Launchers(Workspace workspace, Function<String, Optional<Script>> scripts) {
        this.workspace = workspace;
        this.scripts = scripts;
        String folder = workspace.layout().project() + "benchmarks/single_node/fixed_seq_len";
        fixedFolder = workspace.tree().isFolder(folder) ? "fixed_seq_len/" : "";
    }

    /** Those that the checkout has for the entry's runners. */
    public List<Script> of(Entry entry) {
        return workspace.runners().fleets(entry.runner()).stream()
                .flatMap(fleet -> named(fleet).stream())
                .toList();
    }

    public Optional<Script> named(String fleet) {
        return scripts.apply(workspace.layout().launcher(fleet));
    }

    /** What the launcher does for the row's throughput jobs. */
    public List<Step> steps(Script launcher, Row row) {
        return steps(launcher, row, Set.of());
    }

    /** As {@link #steps(Script, Row)}, with some variables taken as not set unless they describe the job. */
    public List<Step> steps(Script launcher, Row row, Set<String> unset) {
        Map<String, String> job = variables(row);
        unset.stream().filter(name -> !OF_THE_JOB.matcher(name).matches()).forEach(name -> job.putIfAbsent(name, ""));
        // Rows that differ only in what the launcher never reads share a route.
        job.keySet().retainAll(words.computeIfAbsent(launcher, Launchers::wordsOf));
        return routes.computeIfAbsent(
                List.of(launcher, job),
                unseen ->
                        LauncherRoute.steps(lines.computeIfAbsent(launcher, LauncherLine::byFunction), job, this::has));
    }

    private static Set<String> wordsOf(Script launcher) {
        return Set.copyOf(List.of(launcher.source().text().split("\\W+", -1)));
    }

    /** The scripts that the row's launchers start, as far as their names can be read. */
    public List<Start> starts(Row row) {
        return of(row.entry()).stream()
                .flatMap(launcher -> steps(launcher, row).stream())
                .flatMap(step -> start(step).stream())
                .toList();
    }

    /** Whether a launcher may give the key another value in the row's recipe, with {@code sed}, before it submits that. */
    public boolean rewrites(Row row, String key) {
        Pattern substitution =
                Pattern.compile("sed -[iE] .*\\bs[/|#].*(?<![\\w-])" + Pattern.quote(key) + ":.*(?:CONFIG_|\\.ya?ml)");
        return of(row.entry()).stream()
                .filter(launcher -> launcher.source().text().contains(key + ":"))
                .flatMap(launcher -> steps(launcher, row).stream())
                .anyMatch(step -> !step.text().endsWith("srtslurm.yaml")
                        && substitution.matcher(step.text()).find());
    }

    private Optional<Start> start(Step step) {
        Matcher script = SCRIPT.matcher(step.text());
        return step.text().contains("benchmarks/")
                        && script.find()
                        && !ONLY_NAMES.matcher(step.text()).lookingAt()
                ? Optional.of(new Start(
                        workspace.layout().project() + script.group(),
                        has(script.group()),
                        step.conditions().isEmpty(),
                        step.span()))
                : Optional.empty();
    }

    private boolean has(String path) {
        return workspace.tree().isFile(workspace.layout().project() + path);
    }

    /** What upstream's workflows export to both the launcher and the script of a throughput job. */
    static Map<String, String> labels(Row row) {
        Entry entry = row.entry();
        Map<String, String> job = new HashMap<>();
        job.put("MODEL", entry.model());
        job.put("MODEL_PREFIX", entry.modelPrefix());
        job.put("PRECISION", entry.precision());
        job.put("FRAMEWORK", entry.framework());
        job.put("SPEC_DECODING", row.publishedSpec());
        job.put("IS_AGENTIC", row.scenario() == Scenario.AGENTIC ? "1" : "0");
        job.put("RUN_EVAL", "false");
        job.put("EVAL_ONLY", "false");
        return job;
    }

    private Map<String, String> variables(Row row) {
        Entry entry = row.entry();
        Map<String, String> job = labels(row);
        job.put("GITHUB_WORKSPACE", LauncherVariables.CHECKOUT);
        job.put("EXP_NAME", entry.modelPrefix() + "_$WORKLOAD");
        job.put("DISAGG", String.valueOf(entry.disagg()));
        job.put("IS_MULTINODE", entry.multinode() ? "true" : "");
        job.put("SCENARIO_TYPE", row.scenario().key());
        job.put("SCENARIO_SUBDIR", row.scenario() == Scenario.AGENTIC ? "agentic/" : fixedFolder);
        job.put("CONFIG_FILE", "");
        row.settings().forEach((name, setting) -> job.put(name, setting.value()));
        return job;
    }
}
