package org.sweepscope.model.bind;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;

/** Makes of a job the complete recipe that upstream's launcher would hand to {@code srtctl}. */
public final class Binder {
    private final Workspace workspace;
    private final Site site;
    private final GoldenCurves curves;
    private final ProjectFiles files;
    private final Map<Row, List<VariantChoice>> choices = new HashMap<>();

    public Binder(Workspace workspace, Site site) {
        this.workspace = workspace;
        this.site = site;
        curves = new GoldenCurves(workspace);
        files = new ProjectFiles(workspace);
    }

    /** A mistake in the job's row or recipe gives {@link Binding.Failed}, and no exception. */
    public Binding bind(Job job, String name) {
        RecipeLink link = workspace.recipe(job.row());
        if (link instanceof RecipeLink.None
                || link instanceof RecipeLink.Foreign
                || link instanceof RecipeLink.External) {
            return new Binding.Elsewhere(
                    job,
                    name,
                    link instanceof RecipeLink.Foreign ? "its recipe is not for srt-slurm" : link.obstacle());
        }
        if (!(link instanceof RecipeLink.Resolved resolved)) {
            return new Binding.Failed(job, name, link.describe());
        }
        try {
            return new JobRecipe(workspace, files, site, job, variant(job, resolved)).bind(name, resolved, curves);
        } catch (SweepscopeException e) {
            return new Binding.Failed(job, name, String.valueOf(e.getMessage()));
        }
    }

    /** Whether the recipes have what the checkout's benchmark client requires. Nothing of the checkout is run. */
    public Preflight preflight(List<Binding> bindings) {
        return preflight(bindings, Set.of());
    }

    /** {@code inherited} names the variables that the jobs get from the shell that submits them. */
    public Preflight preflight(List<Binding> bindings, Set<String> inherited) {
        return new CheckoutCheck(files, inherited).of(bindings);
    }

    private Recipe variant(Job job, RecipeLink.Resolved link) {
        if (job.row().entry().multinode()) {
            if (link.variants().size() != 1) {
                throw new SweepscopeException(link.reference() + ": a multinode row must select one variant, but "
                        + link.describe() + " has " + link.variants().size() + ".");
            }
            return link.variants().get(0);
        }
        int conc = job.concurrencies().get(0);
        VariantChoice choice = choices.computeIfAbsent(job.row(), row -> VariantChoice.of(workspace, row)).stream()
                .filter(candidate -> candidate.conc() == conc)
                .findFirst()
                .orElseThrow();
        return choice.picked()
                .orElseThrow(() -> new SweepscopeException(link.reference() + ": one variant of " + link.describe()
                        + " must fit concurrency " + conc + ", but " + misfit(choice)));
    }

    private static String misfit(VariantChoice choice) {
        if (!choice.fitting().isEmpty()) {
            return Words.list(choice.fitting().stream().map(Recipe::variant).toList()) + " do.";
        }
        return "none does."
                + choice.misfits().stream()
                        .findFirst()
                        .map(nearest -> " The nearest is " + nearest.variant().title() + ": "
                                + nearest.failures().get(0).value() + ".")
                        .orElse("");
    }
}
