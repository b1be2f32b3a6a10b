package org.sweepscope.model.scripts;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.scripts.ScriptReading.Step;
import org.sweepscope.model.scripts.ScriptRecipe.Topic;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/** What the scripts of a workspace's rows run. Rows with the same variables share one reading. */
public final class ScriptRecipes {
    /** Its functions wait for servers and run clients. They set nothing of the server's, and are long. */
    private static final String LIBRARY = "benchmark_lib.sh";

    /** Starts the containers of AMD's multinode jobs. */
    public static final String CONTAINER_JOB = "job.slurm";

    private static final String DRAFTS = "DECODE_MTP_SIZE";

    private final LaunchScripts scripts;
    private final Map<List<Object>, List<ScriptRecipe>> readings = new ConcurrentHashMap<>();
    private final Map<Row, List<ScriptRecipe>> rows = new ConcurrentHashMap<>();

    public ScriptRecipes(LaunchScripts scripts) {
        this.scripts = scripts;
    }

    /**
     * One for each server that the row's jobs may start, and none if no server command is found. Most scripts settle
     * the topics for a whole entry. The others are read again for the row, and then for each of its concurrencies.
     */
    public List<ScriptRecipe> of(Row row, List<Topic> topics) {
        List<ScriptRecipe> general = rows.computeIfAbsent(row, unseen -> read(row, false, ShellValue.UNKNOWN));
        if (settled(general, topics) || !scripts.configuration(row).isEmpty()) {
            return general;
        }
        List<ScriptRecipe> own = read(row, true, ShellValue.UNKNOWN);
        List<Integer> concurrencies = row.entry().multinode() ? List.of() : row.readableConcurrencies();
        return settled(own, topics) || concurrencies.isEmpty()
                ? own
                : concurrencies.stream()
                        .flatMap(conc -> read(row, true, conc.toString()).stream())
                        .toList();
    }

    private static boolean settled(List<ScriptRecipe> servers, List<Topic> topics) {
        return servers.stream().allMatch(server -> server.settles(topics));
    }

    /** Whether a command of the script is about one of the topics. */
    public boolean concerns(String path, List<Topic> topics) {
        return scripts.script(path).stream()
                .flatMap(script -> script.commands().stream())
                .filter(command -> !Script.prints(command))
                .anyMatch(command -> topics.stream().anyMatch(topic -> topic.occursIn(command.text())));
    }

    private List<ScriptRecipe> read(Row row, boolean withShape, String concurrency) {
        Map<String, String> job = variables(row);
        shape(row).forEach((name, value) -> job.putIfAbsent(name, withShape ? value : ShellValue.UNKNOWN));
        job.put("CONC", concurrency);
        List<String> configuration = scripts.configuration(row);
        if (!configuration.isEmpty()) {
            return readConfigured(row, job, configuration.get(0)).stream()
                    .map(server -> server.doubting(handedIn(configuration.get(0))))
                    .toList();
        }
        return scripts.link(row).paths().stream()
                .flatMap(path -> scripts.script(path).stream())
                .flatMap(script -> readAlone(script, job).stream())
                .toList();
    }

    /** AMD's containers get only the variables that the job file names. Those are set outside the server's script. */
    private List<Topic> handedIn(String configuration) {
        String job = beside(configuration, CONTAINER_JOB).map(Script::file).orElse(null);
        return job != null && concerns(job, List.of(Topic.ACCEPTANCE)) ? List.of(Topic.ACCEPTANCE) : List.of();
    }

    private List<ScriptRecipe> readAlone(Script script, Map<String, String> job) {
        return readings.computeIfAbsent(List.of(script.file(), job), unseen -> {
            List<Step> steps = steps(script, job);
            List<ServerStart> servers = servers(steps);
            int last = servers.size() - 1;
            return (last > 0 && servers.get(last).certain() ? List.of(servers.get(last)) : servers)
                    .stream()
                            .map(server -> server.recipe(steps, ShellValue.EMPTY))
                            .toList();
        });
    }

    /**
     * AMD's multinode jobs start one script on every node, whose last server is the decode worker. It takes its flags
     * from a YAML file through Python, so they are read from there.
     */
    private List<ScriptRecipe> readConfigured(Row row, Map<String, String> job, String file) {
        String framework = row.entry().framework();
        String name = SlashPaths.name(row.entry().model());
        String drafts = job.getOrDefault(DRAFTS, "0");
        YamlNode model = scripts.modelSettings(row).map(YamlMap.Field::value).orElse(null);
        Optional<Script> server = Stream.of("server_" + framework.replaceFirst("-.*", "") + ".sh", "server.sh")
                .flatMap(each -> beside(file, each).stream())
                .findFirst();
        if (server.isEmpty() || model == null) {
            return List.of();
        }
        job.keySet().retainAll(List.of("IS_AGENTIC", "EVAL_ONLY", "RUN_EVAL", "MODEL_PREFIX", "SPEC_DECODING"));
        job.putAll(Map.of("MODEL_NAME", name, "ENGINE", framework, "NODE_RANK", ShellValue.UNKNOWN, DRAFTS, drafts));
        job.put("IS_MTP", String.valueOf(!drafts.equals("0")));
        return readings.computeIfAbsent(List.of(file, job), unseen -> {
            List<Step> steps = new ArrayList<>(steps(server.get(), job));
            Optional<ServerStart> decode = servers(steps).stream().reduce((earlier, later) -> later);
            beside(file, "bench.sh").ifPresent(client -> steps.addAll(steps(client, job)));
            return decode.map(command -> command.recipe(steps, flags(model, row))).stream()
                    .toList();
        });
    }

    private static ShellValue flags(YamlNode model, Row row) {
        Row.Setting drafts = row.settings().get(DRAFTS);
        List<ShellValue> flags = new ArrayList<>();
        for (YamlMap.Field field : model.fields()) {
            ShellValue value = ShellValue.of(field.value().text(), field.value().span());
            if (field.name().matches("(base|decode)_flags|env")) {
                flags.add(value);
            } else if (field.name().equals("mtp_flags")
                    && drafts != null
                    && !drafts.value().equals("0")) {
                // ATOM's flags end with the one that takes the draft length. For SGLang the script adds it.
                String flag = value.text().endsWith("--num-speculative-tokens") ? "" : "--speculative-num-steps ";
                flags.add(value);
                flags.add(ShellValue.of(flag + drafts.value(), drafts.item().span()));
            }
        }
        return ShellValue.join(flags, model.span());
    }

    private static List<ServerStart> servers(List<Step> steps) {
        return steps.stream().flatMap(step -> ServerStart.of(step).stream()).toList();
    }

    private List<Step> steps(Script script, Map<String, String> job) {
        return new ScriptReading(
                        script, job, path -> path.endsWith(LIBRARY) ? Optional.empty() : beside(script.file(), path))
                .steps();
    }

    /** The start of an included path is computed, and nearly always the script's own folder. */
    private Optional<Script> beside(String file, String path) {
        String found = Path.of(file).resolveSibling(path).normalize().toString().replace('\\', '/');
        return found.startsWith("..") ? Optional.empty() : scripts.script(found);
    }

    /** What upstream's workflow sets for each of the row's throughput jobs. */
    public static Map<String, String> variables(Row row) {
        Map<String, String> job = Launchers.labels(row);
        row.settings().forEach((name, setting) -> job.put(name, setting.value()));
        return job;
    }

    /** The variables in which the rows of one entry differ. */
    public static Map<String, String> shape(Row row) {
        Worker worker = row.workers().get(0);
        boolean agentic = row.scenario() == Scenario.AGENTIC;
        Map<String, String> job = new HashMap<>();
        job.put("TP", String.valueOf(worker.size(Dimension.TP)));
        job.put("EP_SIZE", String.valueOf(worker.size(Dimension.EP)));
        job.put("DCP_SIZE", String.valueOf(worker.size(Dimension.DCP)));
        job.put("DP_ATTENTION", String.valueOf(worker.dpAttention()));
        job.put("KV_OFFLOADING", row.offloading());
        job.put("KV_OFFLOAD_BACKEND", row.offloadBackend().text());
        job.put("ISL", agentic ? ShellValue.UNKNOWN : row.get(MasterField.ISL).text());
        job.put("OSL", agentic ? ShellValue.UNKNOWN : row.get(MasterField.OSL).text());
        return job;
    }
}
