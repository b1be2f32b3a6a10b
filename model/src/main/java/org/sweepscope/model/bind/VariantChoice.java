package org.sweepscope.model.bind;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;

/**
 * How the variants of a single-node row's recipe fare against one of its jobs. The launcher needs exactly one to fit.
 *
 * @param misfits the others, nearest first
 */
public record VariantChoice(int conc, List<Recipe> fitting, List<Misfit> misfits) {
    /** A variant, with the tests that it fails. */
    public record Misfit(Recipe variant, List<Reading<String>> failures) {}

    /** One choice for each of the row's jobs. */
    public static List<VariantChoice> of(Workspace workspace, Row row) {
        List<VariantTests> tests = workspace.recipe(row).variants().stream()
                .map(variant -> new VariantTests(workspace, row, variant))
                .toList();
        return row.concurrencies().stream()
                .distinct()
                .map(conc -> {
                    Map<Boolean, List<Misfit>> fits = tests.stream()
                            .map(variant -> new Misfit(variant.recipe, variant.failures(conc)))
                            .sorted(Comparator.comparingInt(
                                    misfit -> misfit.failures().size()))
                            .collect(Collectors.partitioningBy(
                                    misfit -> misfit.failures().isEmpty()));
                    return new VariantChoice(
                            conc,
                            fits.getOrDefault(true, List.of()).stream()
                                    .map(Misfit::variant)
                                    .toList(),
                            fits.getOrDefault(false, List.of()));
                })
                .toList();
    }

    /** The variants that a row really runs: those it selects if it is multinode, else those that its jobs pick. */
    public static List<Recipe> running(Workspace workspace, Row row) {
        List<Recipe> selected = workspace.recipe(row).variants();
        if (row.entry().multinode() || selected.isEmpty()) {
            return selected;
        }
        Set<String> seen = new HashSet<>();
        return of(workspace, row).stream()
                .flatMap(choice -> choice.picked().stream())
                .filter(variant -> seen.add(variant.variant()))
                .toList();
    }

    public Optional<Recipe> picked() {
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }
}
