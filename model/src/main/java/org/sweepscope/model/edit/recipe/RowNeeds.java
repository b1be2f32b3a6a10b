package org.sweepscope.model.edit.recipe;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.engine.Resize;
import org.sweepscope.model.engine.Resources;
import org.sweepscope.model.matrix.DramBudget;
import org.sweepscope.model.matrix.NodeCount;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlList;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;

/** What must change for a recipe variant to run what a row declares, and what then follows in the row. */
final class RowNeeds {
    static final YamlPath ENV = YamlPath.parse("benchmark.env");
    static final YamlPath CONC = ENV.key("CONC");
    private static final String GPUS = MasterField.GPUS_PER_WORKER.key();

    final List<Setting> inRecipe = new ArrayList<>();

    /** With paths from the row. */
    final List<Setting> inRow = new ArrayList<>();

    private final Row row;

    /** What follows within the row itself. Throws {@link UnreadableValue} for a row that is malformed. */
    RowNeeds(Workspace workspace, Row row) {

        this.row = row;
        for (Worker worker : row.workers()) {
            if (worker.statesGpus() && worker.gpus() != worker.derivedGpus()) {
                inRow.add(new Setting(
                        (worker.block().isEmpty() ? YamlPath.ROOT : YamlPath.ROOT.key(worker.block())).key(GPUS),
                        worker.derivedGpus()));
            }
            String name = worker.block().equals("decode") ? "DECODE_NODES" : "PREFILL_NODES";
            Row.Setting nodes = row.settings().get(name);
            if (nodes != null && !nodes.value().equals(String.valueOf(NodeCount.packed(workspace, row, worker)))) {
                inRow.add(variable(row, name, String.valueOf(NodeCount.packed(workspace, row, worker))));
            }
        }
    }

    /** {@code spread} are the roles whose workers each get nodes of their own. */
    RowNeeds(Workspace workspace, Row row, Recipe recipe, Set<Role> spread) {
        this(workspace, row);
        Map<RecipeRole, Shape> shapes = new LinkedHashMap<>();
        for (RecipeRole role : recipe.roles()) {
            Worker worker = row.worker(role.role())
                    .filter(declared -> declared.count() > 0)
                    .orElseThrow(
                            () -> new UnreadableValue(role.argsPlace(), "the row and the recipe have different roles"));
            Resize resize = new Resize(Engine.of(role, row), worker);
            resize.changes().stream().map(new RolePaths(role)::setting).forEach(inRecipe::add);
            int gpus = resize.gpus();
            // A master may count each data-parallel rank of an engine as a worker.
            int ranks = Math.max(1, gpus / Math.max(1, worker.derivedGpus()));
            boolean split =
                    role.workers().asInt().orElse(worker.count()) != worker.count() && worker.count() % ranks == 0;
            shapes.put(role, new Shape(split ? worker.count() / ranks : worker.count(), gpus));
        }
        resources(recipe, shapes, spread);
        if (row.entry().multinode()) {
            concurrencies(recipe);
        } else {
            stated(recipe, ENV.key("KV_OFFLOADING"), row.offloading());
            if (recipe.at("benchmark", "env", "TOTAL_CPU_DRAM_GB").isSet() && DramBudget.applies(workspace, row)) {
                stated(recipe, ENV.key("TOTAL_CPU_DRAM_GB"), DramBudget.totalGb(workspace, row));
            }
        }
    }

    private record Shape(int workers, int gpus) {}

    private void resources(Recipe recipe, Map<RecipeRole, Shape> shapes, Set<Role> spread) {
        Resources resources = new Resources(recipe, row);
        int perNode = Math.max(1, resources.gpusPerNode().value());
        long guests = shapes.entrySet().stream()
                .filter(role -> colocated(role.getKey()))
                .mapToLong(role ->
                        (long) role.getValue().workers() * role.getValue().gpus())
                .sum();
        long total = NodeCount.extra(recipe);
        for (Map.Entry<RecipeRole, Shape> each : shapes.entrySet()) {
            RecipeRole role = each.getKey();
            RolePaths paths = new RolePaths(role);
            long workers = each.getValue().workers();
            int gpus = each.getValue().gpus();
            long nodes = spread.contains(role.role())
                    ? workers * divideUp(gpus, perNode)
                    : divideUp(workers * gpus + guests, perNode);
            stated(recipe, paths.workers(), workers);
            if (!colocated(role) && row.entry().multinode()) {
                stated(recipe, paths.nodes(), nodes);
                total += nodes;
            }
            boolean supplied =
                    row.worker(role.role()).filter(Worker::statesGpus).isPresent();
            // srt-slurm's default is the role's nodes shared out among its workers.
            boolean byDefault =
                    colocated(role) ? resources.gpusPerWorker(role).value() == gpus : nodes * perNode / workers == gpus;
            if (role.gpus().isSet()) {
                stated(recipe, paths.gpus(), gpus);
            } else if (!supplied && !byDefault) {
                inRecipe.add(new Setting(paths.gpus(), gpus));
            }
        }
        if (row.get(MasterField.NUM_NODES).isSet()
                && row.get(MasterField.NUM_NODES).asInt().orElse(0) != total) {
            inRow.add(new Setting(YamlPath.ROOT.key(MasterField.NUM_NODES.key()), total));
        }
    }

    private static boolean colocated(RecipeRole role) {
        return role.role() == Role.DECODE
                && List.of("colocate", "0").contains(role.nodes().text());
    }

    private static long divideUp(long gpus, int perNode) {
        return (gpus + perNode - 1) / perNode;
    }

    private void concurrencies(Recipe recipe) {
        List<Integer> values = row.concurrencies();
        YamlPath path = YamlPath.parse("benchmark.concurrencies");
        YamlNode old = path.find(recipe.root());
        Set<String> runs = (old instanceof YamlList
                        ? old.items().stream().map(YamlNode::text)
                        : Stream.of(old.text().strip().split("[x, ]+", -1)))
                .collect(Collectors.toSet());
        if (old.isSet() && !runs.equals(values.stream().map(String::valueOf).collect(Collectors.toSet()))) {
            inRecipe.add(new Setting(
                    path,
                    old.plain() instanceof String
                            ? values.stream().map(String::valueOf).collect(Collectors.joining("x"))
                            : values));
        }
        if (row.scenario() == Scenario.AGENTIC && values.size() == 1) {
            stated(recipe, CONC, values.get(0));
        } else if (row.scenario() == Scenario.AGENTIC
                && CONC.find(recipe.root()).isSet()) {
            inRecipe.add(new Setting(CONC, null)); // Each job then brings its own.
        }
        if (row.group().workload().orElse(null) instanceof Workload.FixedLength lengths) {
            stated(recipe, path.parent().key("isl"), lengths.isl());
            stated(recipe, path.parent().key("osl"), lengths.osl());
        }
    }

    /** Changes a value only where the recipe states it, and keeps a string a string. */
    private void stated(Recipe recipe, YamlPath path, Object value) {
        YamlNode old = path.find(recipe.root());
        if (old.isSet() && !old.text().equals(value.toString())) {
            inRecipe.add(new Setting(path, old.plain() instanceof String ? value.toString() : value));
        }
    }

    /** The item of {@code additional-settings} that has the variable, with a new value. */
    static Setting variable(Row row, String name, String value) {
        Row.Setting old = Objects.requireNonNull(row.settings().get(name));
        return new Setting(
                YamlPath.locate(row.node(), old.item().span()).orElseThrow(),
                old.item()
                        .text()
                        .replaceAll(
                                "(?<!\\S)" + Pattern.quote(name + "=" + old.value()),
                                Matcher.quoteReplacement(name + "=" + value)));
    }
}
