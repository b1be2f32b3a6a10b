package org.sweepscope.model.scripts;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;

/** The scripts behind a workspace's rows. Each file is read once; several threads may ask. */
public final class LaunchScripts {
    private final Workspace workspace;
    private final String benchmarks;
    private final boolean any;
    private final Map<Row, ScriptLink> links = new ConcurrentHashMap<>();
    private final Map<String, Optional<Source>> sources = new ConcurrentHashMap<>();

    public LaunchScripts(Workspace workspace) {
        this.workspace = workspace;
        benchmarks = workspace.layout().project() + "benchmarks/";
        any = workspace.tree().files(workspace.layout().project() + "benchmarks").stream()
                .anyMatch(path -> path.endsWith(".sh"));
    }

    public ScriptLink link(Row row) {
        return links.computeIfAbsent(row, this::find);
    }

    private ScriptLink find(Row row) {
        Entry entry = row.entry();
        if (workspace.reference(row, false).isPresent() && !entry.llmd()) {
            return new ScriptLink.None();
        }
        if (!any) {
            return new ScriptLink.NoScripts();
        }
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
                                        .map(ending -> benchmarks + folder + stem + framework + spec + ending))))
                .filter(workspace.tree()::isFile)
                .findFirst()
                .<ScriptLink>map(path -> new ScriptLink.Found(List.of(path)))
                .orElse(new ScriptLink.Unknown("the name of its script cannot be read"));
    }

    /** Every file but a recipe that says what the row runs: its scripts, setup scripts and configuration. */
    public List<String> files(Row row) {
        return Stream.of(link(row).paths(), setupScripts(row), configuration(row))
                .flatMap(List::stream)
                .toList();
    }

    /** The YAML files from which the row's script takes the server's arguments: AMD's {@code models.yaml}. */
    public List<String> configuration(Row row) {
        if (!row.entry().multinode()
                || !row.entry().gpu().startsWith("mi")
                || link(row).paths().isEmpty()) {
            return List.of();
        }
        String folder = benchmarks + "multi_node/amd_utils/";
        return Stream.of("models_" + row.entry().framework().replaceFirst("-.*", "") + ".yaml", "models.yaml")
                .map(name -> folder + name)
                .filter(workspace.tree()::isFile)
                .limit(1)
                .toList();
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
