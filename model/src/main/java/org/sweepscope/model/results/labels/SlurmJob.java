package org.sweepscope.model.results.labels;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.core.Gpus;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.ModelKeys;
import org.sweepscope.model.results.Names;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.files.Neighbours;
import org.sweepscope.model.results.files.UnusableRowException;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlDocument;

/**
 * The labels in an srt-slurm job folder, which holds the recipe as {@code config.yaml}, what was submitted as
 * {@code ID.json}, and the results under {@code logs/}. Results that were copied out may have only the recipe's
 * lock file beside them.
 *
 * @param problems why a part of the folder gave no labels
 */
public record SlurmJob(Labels labels, List<String> problems) {
    public static final SlurmJob NONE = new SlurmJob(Labels.NONE, List.of());

    private static final String CONFIG = "config.yaml";
    private static final String LOCK = "recipe.lock.yaml";
    private static final Map<Dimension, String> SIZES = Map.of(
            Dimension.TP, "tp", Dimension.EP, "ep", Dimension.PP, "pp", Dimension.DCP, "dcp", Dimension.PCP, "pcp");

    /** {@link #NONE} unless the folder is a job's. */
    public static SlurmJob in(String folder, Neighbours files) {
        String above = Neighbours.folderOf(folder);
        if (files.has(folder + LOCK) && Neighbours.fileName(folder).matches("logs.") && files.has(above + CONFIG)) {
            return in(above, files);
        }
        String named = folder + Neighbours.fileName(folder).replaceFirst("\\D.*", "") + ".json";
        if (!files.has(folder + CONFIG) && !files.has(named) && !files.has(folder + LOCK)) {
            return NONE;
        }
        Map<String, String> ofRecipe = new HashMap<>();
        Map<String, String> ofMetadata = new HashMap<>();
        List<String> problems = new ArrayList<>();
        try {
            List<String> names = files.in(folder);
            for (String name : names) {
                if (name.matches("\\d+\\.json")) {
                    files.rows(folder + name).stream()
                            .filter(row -> row.has("job_id") && row.has("resources"))
                            .forEach(row -> readMetadata(row, ofMetadata));
                }
            }
            // With overrides, config.yaml is the whole source, and the variant that ran is saved beside it.
            List<String> variants = names.stream()
                    .filter(name -> name.matches("config_.+\\.yaml"))
                    .toList();
            String config = folder + (variants.size() == 1 ? variants.get(0) : names.contains(CONFIG) ? CONFIG : LOCK);
            if (files.has(config)) {
                try (InputStream in = files.open(config)) {
                    Source source = Source.decode(config, in.readNBytes(Source.MAX_BYTES + 1));
                    readRecipe(
                            new Recipe(
                                    "",
                                    source.start(),
                                    YamlDocument.parse(source).root()),
                            ofRecipe,
                            problems);
                }
            }
        } catch (IOException | SweepscopeException | UnusableRowException e) {
            problems.add(String.valueOf(e.getMessage()));
        }
        Labels labels = Labels.ofValid(ofMetadata).over(Labels.ofValid(ofRecipe));
        return labels.values().isEmpty() && problems.isEmpty()
                ? NONE
                : new SlurmJob(withGpus(labels, ofRecipe), problems);
    }

    /** Only the GPUs of workers count: whole nodes are allocated, and some of theirs may be idle. */
    private static void readMetadata(JsonRow job, Map<String, String> labels) {
        JsonRow resources = job.child("resources");
        labels.put("gpu", Gpus.key(resources.text("gpu_type")));
        labels.put("model", ModelKeys.ofPath(job.child("model").text("path")));
        labels.put("precision", job.child("model").text("precision"));
        labels.put("framework", framework(job.text("frontend_type"), job.text("backend_type")));
        labels.put("run", job.text("job_id"));
        labels.put("date", job.text("generated_at"));
        putWorkload(job.child("benchmark").text("isl"), job.child("benchmark").text("osl"), labels);
        for (Role role : Role.values()) {
            long workers = resources.count(role.key() + "_workers");
            labels.put(prefix(role) + "workers", String.valueOf(workers));
            labels.put(prefix(role) + "gpus", String.valueOf(workers * resources.count("gpus_per_" + role.key())));
        }
    }

    private static void readRecipe(Recipe recipe, Map<String, String> labels, List<String> problems) {
        if (!recipe.at("resources").isSet() || !recipe.at("model").isSet()) {
            return;
        }
        labels.put("gpu", Gpus.key(recipe.at("resources", "gpu_type").text()));
        labels.put(
                "model",
                ModelKeys.ofPath(recipe.at("identity", "model", "repo")
                        .or(recipe.at("model", "path"))
                        .text()));
        labels.put("run", recipe.at("lock", "slurm", "job_id").text());
        labels.put("date", recipe.at("lock", "generated_at").text());
        labels.put("precision", recipe.at("model", "precision").text());
        putWorkload(
                recipe.at("benchmark", "isl").text(),
                recipe.at("benchmark", "osl").text(),
                labels);
        for (RecipeRole role : recipe.roles()) {
            String frontend = recipe.at("frontend", "type").text();
            labels.put("framework", framework(frontend.isEmpty() ? "dynamo" : frontend, role.engineName()));
            try {
                readRole(role, labels);
            } catch (SweepscopeException e) {
                problems.add(String.valueOf(e.getMessage()));
            }
        }
    }

    private static void readRole(RecipeRole role, Map<String, String> labels) {
        String prefix = prefix(role.role());
        long workers = role.workers().asInt().orElse(1);
        labels.put(prefix + "workers", String.valueOf(workers));
        Engine engine = Engine.of(role, null);
        labels.put(prefix + "gpus", String.valueOf(workers * role.gpus().asInt().orElseGet(engine::gpus)));
        SIZES.forEach((dimension, key) ->
                labels.put(prefix + key, String.valueOf(engine.size(dimension).value())));
        labels.put(prefix + "dp-attn", String.valueOf(engine.dpAttention().value()));
        if (engine.speculation().isPresent()) {
            labels.put("spec", "mtp"); // Upstream's label for every method.
        }
    }

    /** The metadata has only the alias by which a cluster knows the weights, so the recipe's name comes first. */
    private static Labels withGpus(Labels labels, Map<String, String> ofRecipe) {
        int roles = labels.count("prefill-gpus") + labels.count("decode-gpus");
        return Labels.ofValid(Map.of("gpus", String.valueOf(roles), "model", ofRecipe.getOrDefault("model", "")))
                .over(labels);
    }

    private static void putWorkload(String isl, String osl, Map<String, String> labels) {
        Workload.parse(isl + "_" + osl).ifPresent(workload -> labels.put("workload", workload.id()));
    }

    private static String framework(String frontend, String engine) {
        return Names.framework(frontend.equals("dynamo") && !engine.isEmpty() ? "dynamo-" + engine : engine);
    }

    private static String prefix(Role role) {
        return role == Role.AGGREGATED ? "" : role.key() + "-";
    }
}
