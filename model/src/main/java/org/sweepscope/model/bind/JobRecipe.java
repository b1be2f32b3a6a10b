package org.sweepscope.model.bind;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.engine.Speculation;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.matrix.NodeCount;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.YamlNode;

/** Binds one job to the variant that it runs, in upstream's order. */
final class JobRecipe {
    /** Settings that name the recipe or its acceptance length, and so are used up in binding. */
    private static final Pattern CONSUMED = Pattern.compile("(EVAL_)?CONFIG_FILE|SYNTHETIC_ACCEPTANCE(_LENGTH)?");

    private static final Pattern STAGED_MODEL = Pattern.compile("[\\s\"=\\[]/model(?![\\w.-])");

    private final Workspace workspace;
    private final ProjectFiles files;
    private final Site site;
    private final Job job;
    private final Row row;
    private final Recipe variant;
    private final boolean fragment;
    private final Gaps gaps = new Gaps();

    JobRecipe(Workspace workspace, ProjectFiles files, Site site, Job job, Recipe variant) {
        this.workspace = workspace;
        this.files = files;
        this.site = site;
        this.job = job;
        this.variant = variant;
        row = job.row();
        fragment = row.entry().usesFragments();
    }

    Binding.Bound bind(String name, RecipeLink.Resolved link, GoldenCurves curves) {
        ClusterFacts cluster = ClusterFacts.of(workspace, row, site);
        SharedBlocks shared = new SharedBlocks(workspace, row, site, cluster, gaps);
        Block recipe = fragment ? shared.under(link.file(), variant) : Block.of(variant.root());
        recipe.putIfUnset("name", name);
        if (fragment) {
            bindMaster(recipe);
            bindWorkers(recipe);
            shared.bindTelemetry(recipe, job);
        } else {
            narrowConcurrencies(recipe);
        }
        locateModel(recipe.at("model"));
        EnrootImages.respell(recipe, site.containers());
        HostMemory memory = new HostMemory(row, cluster, gaps);
        LaunchSettings launch = new LaunchSettings(workspace, job, site, cluster);
        SrtctlSettings settings = launch.settings();
        launch.apply(recipe, gaps);
        bindVariables(recipe, name, memory);
        new ContainerMounts(files, site, gaps).add(recipe, settings);
        memory.resolveReferences(recipe);
        cluster.resolveFabric(recipe, site, gaps);
        Optional<BigDecimal> length = new GoldenLength(curves, row, variant, gaps).apply(recipe);
        if (link.borrowed()) {
            gaps.note("The recipe comes from your clone of srt-slurm, "
                    + (link.doubt().isEmpty() ? "at the ref that the launcher pins." : "but " + link.doubt() + "."));
        }

        String source = variant.file() + (variant.variant().isEmpty() ? "" : ":" + variant.variant());
        recipe.lead("schema", "name", "model");
        String text = recipe.flowText();
        YamlNode bound = FlowText.parse(text);
        if (bound.at("model", "path").text().startsWith("hf:")
                && STAGED_MODEL.matcher(text).find()) {
            gaps.note("The recipe reads files under /model, which is mounted only for weights on the cluster's disks. "
                    + "Give their folder under 'models' in the runner profile.");
        }
        ScriptValues.check(bound, source);
        return new Binding.Bound(job, name, source, bound, length.orElse(null), gaps.list(), settings);
    }

    private void bindMaster(Block recipe) {
        Block model = recipe.at("model");
        model.put("path", "hf:" + row.entry().model());
        model.put("container", row.entry().image());
        model.put("precision", row.entry().precision());
        recipe.find("identity", "model")
                .ifPresent(identity -> identity.put("repo", row.entry().model()));
        recipe.find("identity", "container")
                .ifPresent(identity -> identity.put("image", row.entry().image().replaceFirst("#", "/")));
        putVersion(recipe, "ROUTER_VERSION", row.get(MasterField.ROUTER));
        putVersion(recipe, "KV_OFFLOAD_BACKEND_VERSION", row.get(MasterField.KV_OFFLOAD_BACKEND));
    }

    /** Setup scripts install these versions, in every container. */
    private static void putVersion(Block recipe, String variable, YamlNode component) {
        if (component.get("version").isSet()) {
            recipe.at("environment").put(variable, component.get("version").text());
        }
    }

    private void bindWorkers(Block recipe) {
        if (row.workers().stream().noneMatch(Worker::statesGpus)) {
            return;
        }
        List<Role> roles = row.disaggregated() ? List.of(Role.PREFILL, Role.DECODE) : List.of(Role.AGGREGATED);
        List<Role> present = variant.roles().stream().map(RecipeRole::role).toList();
        if (!present.equals(roles)) {
            throw new SweepscopeException(variant.origin() + ": the row needs the roles " + Words.list(roles)
                    + ", but the recipe has " + (present.isEmpty() ? "none" : Words.list(present)) + ".");
        }
        for (Role role : roles) {
            Worker worker = row.worker(role).orElseThrow();
            Block block = recipe.at("roles", role.key());
            if (block.get("nodes") == null) {
                block.put("nodes", row.entry().multinode() ? NodeCount.packed(workspace, row, worker) : 1);
            }
            block.put("workers", worker.count());
            block.put("gpus", worker.gpus());
        }
        if (row.offloading().equals("dram")) {
            gaps.note(
                    "Upstream's launcher limits each worker to its share of the node's memory. No such limit is set.");
        }
    }

    /** A complete recipe runs its own list, which must not bring back what the user left out. */
    private void narrowConcurrencies(Block recipe) {
        if (row.scenario() == Scenario.FIXED
                && row.entry().multinode()
                && variant.at("benchmark", "concurrencies").isSet()
                && !job.concurrencies().equals(row.concurrencies())) {
            recipe.at("benchmark").put("concurrencies", job.concurrencies());
        }
    }

    private void locateModel(Block model) {
        // Upstream's launchers register the master's image under bare names, such as dynamo-sglang.
        String written = model.text("container");
        if (written.matches("[\\w.-]*") && !written.endsWith(".sqsh")) {
            model.put("container", row.entry().image());
        }

        String path = model.text("path");
        String staged =
                site.models().getOrDefault(path, site.models().get(row.entry().model()));
        if (staged != null) {
            model.put("path", staged);
        } else if (!path.startsWith("hf:") && !path.startsWith("/")) {
            gaps.note("model.path is the alias '" + path + "'. Give its folder under 'models' in the runner profile, "
                    + "or under model_paths in srtslurm.yaml.");
        }
    }

    private void bindVariables(Block recipe, String name, HostMemory memory) {
        Optional<Speculation> speculation =
                variant.generation().flatMap(role -> Engine.of(role, row).speculation());
        Map<String, String> ofJob = JobVariables.of(job, speculation);
        // A complete recipe's variables are exported after the job's.
        Map<String, String> own = fragment ? Map.of() : recipe.clientVariables();
        Map<String, String> chosen = new HashMap<>(own);
        chosen.putAll(site.variables());
        memory.complete(ofJob, chosen);
        Block env = recipe.at("benchmark", "env");
        ofJob.forEach((variable, value) -> {
            if (!own.containsKey(variable)) {
                env.put(variable, value);
            } else if (!value.equals(own.get(variable))) {
                gaps.note("The recipe sets " + variable + " to " + own.get(variable) + ", which wins over the job's "
                        + value + ".");
            }
        });
        row.settings().forEach((variable, setting) -> {
            if (variable.startsWith("SLURM_")) {
                gaps.note(variable + "=" + setting.value() + " is meant for upstream's cluster, and is left out.");
            } else if (!CONSUMED.matcher(variable).matches()) {
                env.putIfUnset(variable, setting.value());
            }
        });
        Set<String> set = recipe.clientVariables().keySet();
        JobVariables.places(job, name).forEach((variable, value) -> {
            if (!set.contains(variable)) {
                env.put(variable, value);
            }
        });
        new RuntimeSettings(files, row.entry().multinode(), ofJob, gaps).supply(recipe, variant);
        site.variables().forEach(env::put);
    }
}
