package org.sweepscope.model.check.change;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.bind.VariantChoice;
import org.sweepscope.model.workspace.Convention;
import org.sweepscope.model.workspace.Overrides;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.SharedBlock;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/**
 * The recipes that a row runs, with aliases expanded, overrides applied and shared blocks laid under them.
 *
 * @param files the recipe files and shared blocks that they are made of
 */
public record RowRecipes(List<Recipe> variants, List<ParsedFile> files) {
    public static RowRecipes of(Workspace workspace, Row row) {
        return of(workspace, row, conc -> true);
    }

    /** Only those of the jobs at some concurrencies. */
    public static RowRecipes of(Workspace workspace, Row row, IntPredicate concurrencies) {
        List<Recipe> variants = new ArrayList<>();
        List<ParsedFile> files = new ArrayList<>();
        List<ParsedFile> shared = sharedBlocks(workspace, row);
        for (RecipeLink link : List.of(workspace.recipe(row), workspace.evalRecipe(row))) {
            if (link instanceof RecipeLink.Resolved resolved) {
                files.add(resolved.file());
                files.addAll(shared);
                picked(workspace, row, concurrencies)
                        .orElse(resolved.variants())
                        .forEach(variant -> variants.add(over(shared, variant)));
            } else if (link instanceof RecipeLink.Foreign foreign) {
                workspace.file(foreign.path()).ifPresent(file -> {
                    files.add(file);
                    variants.add(new Recipe("", file.source().start(), file.root()));
                });
            }
        }
        return new RowRecipes(variants, files.stream().distinct().toList());
    }

    /** Without the recipe of eval-only jobs, which comes last and measures no point. */
    public List<Recipe> measuring(Workspace workspace, Row row) {
        return variants.stream()
                .limit(workspace.evalRecipe(row) instanceof RecipeLink.Resolved ? 1 : Long.MAX_VALUE)
                .toList();
    }

    /** A single-node row's bundle is a menu. Empty when all of it counts, as when a job has no one variant. */
    private static Optional<List<Recipe>> picked(Workspace workspace, Row row, IntPredicate concurrencies) {
        try {
            List<Optional<Recipe>> choices = row.entry().multinode() || row.scenario() == Scenario.VIDEO
                    ? List.of()
                    : VariantChoice.of(workspace, row).stream()
                            .filter(choice -> concurrencies.test(choice.conc()))
                            .map(VariantChoice::picked)
                            .toList();
            return choices.isEmpty() || choices.contains(Optional.empty())
                    ? Optional.empty()
                    : Optional.of(choices.stream()
                            .flatMap(Optional::stream)
                            .distinct()
                            .toList());
        } catch (UnreadableValue malformed) {
            return Optional.empty();
        }
    }

    private static Recipe over(List<ParsedFile> shared, Recipe recipe) {
        YamlNode root = recipe.root();
        if (root instanceof YamlMap map && map.get("name").span().equals(recipe.origin())) {
            // A generated name holds the variant's position, which shifts when another is inserted.
            Map<String, YamlMap.Field> fields = new LinkedHashMap<>(map.byName());
            fields.remove("name");
            root = map.withFields(fields);
        }
        for (ParsedFile block : shared) {
            root = Overrides.underlay(block.root(), root);
        }
        return new Recipe(recipe.variant(), recipe.origin(), root);
    }

    private static List<ParsedFile> sharedBlocks(Workspace workspace, Row row) {
        if (!workspace.follows(Convention.SHARED_BLOCKS) || row.scenario() == Scenario.VIDEO) {
            return List.of();
        }
        boolean exporter = workspace.runners().reachedBy(row.entry().runner()).stream()
                .anyMatch(cluster -> cluster.srtSlurm("power-exporter-port").isSet());
        return Stream.concat(
                        Stream.of(SharedBlock.benchmark(row)), SharedBlock.telemetry(workspace, row, exporter).stream())
                .flatMap(block -> workspace.file(block.path(workspace)).stream())
                .toList();
    }

    /** Comments, key order, spelling and the files' names make no difference. */
    public boolean sameAs(RowRecipes other) {
        return values().equals(other.values());
    }

    /** As {@link #sameAs}, but a recipe may list other concurrencies, which leaves each point's setup as it was. */
    public boolean sameButForConcurrencies(RowRecipes other) {
        return setups().equals(other.setups());
    }

    private List<Map<String, @Nullable Object>> setups() {
        List<Map<String, @Nullable Object>> setups = new ArrayList<>();
        for (Recipe variant : variants) {
            Map<String, @Nullable Object> setup = variant.root() instanceof YamlMap map ? map.plain() : new HashMap<>();
            if (variant.at("benchmark") instanceof YamlMap benchmark) {
                Map<String, @Nullable Object> rest = benchmark.plain();
                rest.remove("concurrencies");
                setup.put("benchmark", rest);
            }
            setups.add(setup);
        }
        return setups;
    }

    private List<@Nullable Object> values() {
        return variants.stream()
                .<@Nullable Object>map(variant -> variant.root().plain())
                .toList();
    }
}
