package org.sweepscope.model.edit.recipe;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sweepscope.model.bind.VariantChoice;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.VariantUse;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlPath;

/** Gives each job of a single-node row the one variant that the launcher needs, made from the nearest that there is. */
final class SingleNodePlan {
    /** A {@code reshaped} variant differs from its template in more than its concurrency. */
    private record Step(int conc, Recipe template, boolean copy, boolean reshaped, List<Setting> settings) {
        /** A zip block holds one shape, so another shape gets a block of its own. */
        boolean newZipBlock() {
            return copy && reshaped && template.variant().endsWith("]");
        }

        String describe() {
            String block = VariantUse.block(template.variant());
            String where = newZipBlock()
                    ? "a copy of " + block
                    : copy ? VariantCopy.kind(template) : block.isEmpty() ? template.title() : block;
            return "In " + where + ": " + Plan.describe(settings, template.root());
        }
    }

    private final Workspace workspace;
    private final Row row;
    private final RecipeLink.Resolved link;
    private final Set<String> used;

    private SingleNodePlan(Workspace workspace, Row row, RecipeLink.Resolved link) {
        this.workspace = workspace;
        this.row = row;
        this.link = link;
        used = VariantUse.rows(workspace, link.file().path()).keySet();
    }

    static Plan of(Editor editor, Row row) {
        Workspace workspace = editor.workspace();
        List<Setting> own = new RowNeeds(workspace, row).inRow;
        boolean resized = editor.original()
                .row(row.id())
                .map(old -> !new RowNeeds(editor.original(), old).inRow.equals(own))
                .orElse(true);
        if (!own.isEmpty() && resized) {
            // Which variants fit depends on the GPUs that the row states.
            Plan first = Plan.inRow(row, own);
            Editor next = first.action().apply(editor);
            return first.then(of(next, next.row(row.id())));
        }
        return workspace.recipe(row) instanceof RecipeLink.Resolved link && !link.borrowed()
                ? new SingleNodePlan(workspace, row, link).plan()
                : Plan.NOTHING;
    }

    private Plan plan() {
        Map<List<Object>, Step> steps = new LinkedHashMap<>();
        VariantChoice.of(workspace, row).stream()
                .filter(choice -> choice.fitting().isEmpty())
                .flatMap(choice -> step(choice).stream())
                // A variant without a CONC serves every job, so it is changed once.
                .forEach(step -> steps.putIfAbsent(List.of(step.template().variant(), step.settings()), step));
        return steps.isEmpty()
                ? Plan.NOTHING
                : new Plan(
                        steps.values().stream().map(Step::describe).distinct().toList(),
                        editor -> apply(editor, steps.values()));
    }

    private Optional<Step> step(VariantChoice choice) {
        int conc = choice.conc();
        VariantChoice.Misfit nearest = Collections.min(
                choice.misfits(),
                Comparator.comparingInt((VariantChoice.Misfit misfit) -> otherFailures(misfit, conc))
                        // The next higher one, whose limits on batch size suffice; else the highest.
                        .thenComparing(misfit -> conc(misfit.variant(), conc) < conc)
                        .thenComparingInt(misfit -> Math.abs(conc(misfit.variant(), conc) - conc))
                        .thenComparing(misfit -> used.contains(misfit.variant().variant())));
        Recipe template = nearest.variant();
        List<Setting> settings = new ArrayList<>();
        if (otherFailures(nearest, conc) > 0) {
            settings.addAll(new RowNeeds(workspace, row, template, Set.of()).inRecipe);
            if (settings.isEmpty()) {
                return Optional.empty();
            }
        }
        boolean reshaped = !settings.isEmpty();
        boolean otherConc = conc(template, conc) != conc;
        if (otherConc) {
            settings.add(new Setting(
                    RowNeeds.CONC,
                    RowNeeds.CONC.find(template.root()).plain() instanceof String ? String.valueOf(conc) : conc));
            settings.addAll(scaled(template, choice));
        }
        boolean copy = otherConc || used.contains(template.variant());
        // A plain file has no second variant to offer.
        return !template.variant().isEmpty()
                ? Optional.of(new Step(conc, template, copy, reshaped, settings))
                : used.isEmpty() && (!otherConc || row.concurrencies().size() == 1)
                        ? Optional.of(new Step(conc, template, false, reshaped, settings))
                        : Optional.empty();
    }

    /** Arguments that are the same multiple of CONC in all variants of the template's kind, such as a limit on requests. */
    private List<Setting> scaled(Recipe template, VariantChoice choice) {
        int conc = choice.conc();
        int fewest = choice.misfits().stream()
                .mapToInt(misfit -> otherFailures(misfit, conc))
                .min()
                .orElse(0);
        List<Recipe> alike = choice.misfits().stream()
                .filter(misfit -> otherFailures(misfit, conc) == fewest)
                .map(VariantChoice.Misfit::variant)
                .toList();
        if (alike.stream().map(recipe -> conc(recipe, conc)).distinct().count() < 2) {
            return List.of();
        }
        List<Setting> settings = new ArrayList<>();
        for (RecipeRole role : template.roles()) {
            for (YamlMap.Field field : role.args().fields()) {
                YamlPath path = new RolePaths(role).args().key(field.name());
                long factor =
                        field.value().plain() instanceof Long value ? value / Math.max(1, conc(template, conc)) : 0;
                if (factor > 0
                        && alike.stream()
                                .allMatch(recipe -> Objects.equals(
                                        path.find(recipe.root()).plain(), factor * conc(recipe, conc)))) {
                    settings.add(new Setting(path, factor * conc));
                }
            }
        }
        return settings;
    }

    private Editor apply(Editor start, Collection<Step> steps) {
        Editor editor = start;
        Map<String, List<Setting>> wanted = new LinkedHashMap<>();
        for (List<Step> group : steps.stream()
                .filter(Step::newZipBlock)
                .collect(Collectors.groupingBy(
                        step -> VariantUse.block(step.template().variant()), TreeMap::new, Collectors.toList()))
                .values()) {
            VariantCopy block = VariantCopy.zipBlock(
                    editor, group.stream().map(Step::template).toList(), row);
            editor = block.editor();
            IntStream.range(0, group.size())
                    .forEach(i -> wanted.put(
                            block.variant() + "[" + i + "]", group.get(i).settings()));
        }
        for (Step step : steps.stream().filter(step -> !step.newZipBlock()).toList()) {
            String variant = step.template().variant();
            if (step.copy()) {
                VariantCopy copy = VariantCopy.of(editor, step.template(), row, List.of(step.conc()));
                editor = copy.editor();
                variant = copy.variant();
            }
            wanted.put(variant, step.settings());
        }
        editor = VariantEdits.apply(editor, link.file().path(), wanted, false);
        if (!fits(editor, steps) && !link.selector().isEmpty()) {
            editor = VariantCopy.link(
                    editor, row.id(), false, link.file().path(), ""); // The selector may not name the new variants.
        }
        if (!fits(editor, steps)) {
            throw new SweepscopeException("No variant of " + link.file().path() + " could be made to fit row "
                    + (row.index() + 1) + " alone. Edit the recipe by hand.");
        }
        return editor;
    }

    private boolean fits(Editor editor, Collection<Step> steps) {
        return VariantChoice.of(editor.workspace(), editor.row(row.id())).stream()
                .allMatch(choice -> choice.picked().isPresent()
                        || (choice.fitting().isEmpty()
                                && steps.stream().noneMatch(step -> step.conc() == choice.conc())));
    }

    private static int otherFailures(VariantChoice.Misfit misfit, int conc) {
        return misfit.failures().size() - (conc(misfit.variant(), conc) == conc ? 0 : 1);
    }

    private static int conc(Recipe recipe, int whenAny) {
        return RowNeeds.CONC.find(recipe.root()).asInt().orElse(whenAny);
    }
}
