package org.sweepscope.model.scripts;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.scripts.Launchers.Start;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlMap;

/** The scripts behind a workspace's rows. Each file is read once; several threads may ask. */
public final class LaunchScripts {
    public static final String NO_LAUNCHER = "the checkout has no launcher for its runners";
    private static final Pattern AMD_TOOLS = Pattern.compile("amd_utils");

    private final Workspace workspace;
    private final String benchmarks;
    private final Launchers launchers;
    private final Map<Row, ScriptLink> links = new ConcurrentHashMap<>();
    private final Map<String, Optional<Source>> sources = new ConcurrentHashMap<>();
    private final Map<String, Optional<Script>> scripts = new ConcurrentHashMap<>();
    private volatile @Nullable Boolean any;

    public LaunchScripts(Workspace workspace) {
        this.workspace = workspace;
        benchmarks = workspace.layout().project() + "benchmarks";
        launchers = new Launchers(workspace, this::script);
    }

    public Launchers launchers() {
        return launchers;
    }

    public ScriptLink link(Row row) {
        return links.computeIfAbsent(row, this::find);
    }

    /** The script of a row that names no recipe. Where its runners differ, that of the first. */
    public Optional<Source> first(Row row) {
        return row.entry().llmd()
                ? Optional.empty()
                : link(row).paths().stream().findFirst().flatMap(this::source);
    }

    private ScriptLink find(Row row) {
        if (workspace.reference(row, false).isPresent() && !row.entry().llmd()) {
            return new ScriptLink.None();
        }
        if (!any()) {
            return new ScriptLink.NoScripts();
        }
        List<Start> starts = launchers.starts(row);
        boolean launched = !launchers.of(row.entry()).isEmpty();
        List<String> found = launched
                ? starts.stream()
                        .filter(Start::exists)
                        .map(Start::script)
                        .distinct()
                        .toList()
                : byUsualName(row).stream().toList();
        if (!found.isEmpty()) {
            return new ScriptLink.Found(found);
        }
        return starts.stream().anyMatch(Start::certain)
                ? new ScriptLink.Missing(
                        starts.stream().map(Start::script).distinct().toList())
                : new ScriptLink.Unknown(
                        launched ? "its launcher starts no script whose name can be read" : NO_LAUNCHER);
    }

    private boolean any() {
        Boolean known = any;
        if (known == null) {
            known = workspace.tree().files(benchmarks).stream().anyMatch(path -> path.endsWith(".sh"));
            any = known;
        }
        return known;
    }

    /** The script that is named after the row's labels, in any of the folders and spellings that upstream has had. */
    public Optional<String> byUsualName(Row row) {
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
                                        .map(ending -> benchmarks + "/" + folder + stem + framework + spec + ending))))
                .filter(workspace.tree()::isFile)
                .findFirst();
    }

    /** Every file but a recipe that says what the row runs: its scripts, setup scripts and configuration. */
    public List<String> files(Row row) {
        return Stream.of(link(row).paths(), setupScripts(row), configuration(row))
                .flatMap(List::stream)
                .toList();
    }

    /** The YAML files from which the row's script takes the server's arguments: AMD's {@code models.yaml}. */
    public List<String> configuration(Row row) {
        if (link(row).paths().stream()
                .flatMap(path -> source(path).stream())
                .filter(source -> source.text().contains(AMD_TOOLS.pattern()))
                .flatMap(source -> script(source.file()).stream())
                .noneMatch(script -> script.mentions(AMD_TOOLS))) {
            return List.of();
        }
        String folder = benchmarks + "/multi_node/amd_utils/";
        return Stream.of("models_" + row.entry().framework().replaceFirst("-.*", "") + ".yaml", "models.yaml")
                .map(name -> folder + name)
                .filter(workspace.tree()::isFile)
                .limit(1)
                .toList();
    }

    /** The model's part of its {@link #configuration}. A part for the row's scenario comes before the general one. */
    public Optional<YamlMap.Field> modelSettings(Row row) {
        String model = SlashPaths.name(row.entry().model());
        List<YamlMap.Field> parts = configuration(row).stream()
                .flatMap(path -> workspace.file(path).stream())
                .flatMap(file -> file.root().fields().stream())
                .toList();
        return Stream.of(model + (row.scenario() == Scenario.AGENTIC ? "-AgentX" : "-DI"), model)
                .flatMap(key -> parts.stream().filter(part -> part.name().equals(key)))
                .findFirst();
    }

    /** Those that the variants of the row's recipe name, and that the checkout has. */
    public List<String> setupScripts(Row row) {
        return workspace.recipe(row).variants().stream()
                .flatMap(recipe -> setupScript(recipe).stream())
                .distinct()
                .toList();
    }

    /** Setup scripts are kept among the recipes, or in the srt-slurm submodule. */
    public Optional<String> setupScript(Recipe recipe) {
        String name = recipe.at("setup_script").text();
        return Stream.of(workspace.layout().setupScripts(), submodule())
                .flatMap(folder -> Stream.of(folder + "/" + name, folder + "/patches/" + name))
                .filter(path ->
                        !name.isEmpty() && !name.contains("..") && source(path).isPresent())
                .findFirst();
    }

    /** Without the submodule, a setup script that is not found may still exist. */
    public boolean submoduleCheckedOut() {
        return workspace.tree().isFolder(submodule());
    }

    private String submodule() {
        return workspace.layout().project() + "utils/srt-slurm/configs";
    }

    public Optional<Script> script(String path) {
        return scripts.computeIfAbsent(path, unread -> source(path).map(Script::new));
    }

    /** Empty when the file is missing or cannot be read. */
    public Optional<Source> source(String path) {
        return sources.computeIfAbsent(path, unread -> {
            try {
                return workspace.tree().read(path).map(bytes -> new Source(path, new String(bytes, UTF_8)));
            } catch (SweepscopeException unreadable) {
                return Optional.empty();
            }
        });
    }
}
