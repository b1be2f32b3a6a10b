package org.sweepscope.model.runner.slurm;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.sweepscope.model.bind.Binding;
import org.sweepscope.model.bind.Preflight;
import org.sweepscope.model.bind.Preflight.Item;
import org.sweepscope.model.bind.Preflight.Status;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.runner.slurm.HostQuestions.Seen;
import org.sweepscope.model.runner.slurm.RecipePaths.Mount;
import org.sweepscope.model.runner.slurm.RecipePaths.Script;
import org.sweepscope.model.yaml.YamlNode;

/** The Slurm half of the preflight: whether the host has what the recipes need. It logs in once and changes nothing. */
final class HostCheck {
    private final HostNeeds needs;
    private final RecipePaths paths;

    private HostCheck(HostNeeds needs, RecipePaths paths) {
        this.needs = needs;
        this.paths = paths;
    }

    /** What was found, and the names of the variables that a job inherits there. */
    record Outcome(Preflight preflight, Set<String> inherited) {}

    /** A host that does not answer gives one item, which is not checked. */
    static Outcome of(
            SlurmProfile profile, List<Binding.Bound> recipes, Map<String, String> environment, Progress progress) {
        HostQuestions questions = new HostQuestions(profile.connection());
        HostNeeds needs = new HostNeeds(profile.connection(), questions);
        List<Supplier<Item>> tools = needs.tools();
        // sbatch and srun pass the whole environment on to the container. Values may be secrets, so only names come
        // back.
        Supplier<String> exported = questions.ask(
                "[ \"${SBATCH_EXPORT:-ALL}\" = ALL ] && for v in $(compgen -e); do [ -z \"${!v}\" ] || echo \"$v\"; done");
        List<List<Supplier<Item>>> ofRecipes = recipes.stream()
                .map(bound -> new HostCheck(needs, RecipePaths.of(bound.recipe()))
                        .needs(bound.recipe().get("model")))
                .toList();
        try {
            questions.send(environment, progress);
        } catch (Shell.NoAnswer e) {
            return new Outcome(
                    new Preflight(List.of(HostNeeds.item(
                            Status.NOT_CHECKED,
                            "Host",
                            "srtctl, sbatch, the models, the mounts and the scripts could not be looked for. "
                                    + e.getMessage()))),
                    Set.of());
        }

        Map<Item, Set<Job>> jobs = new LinkedHashMap<>();
        tools.forEach(tool -> jobs.put(tool.get(), Set.of()));
        for (int i = 0; i < recipes.size(); i++) {
            for (Supplier<Item> need : ofRecipes.get(i)) {
                jobs.computeIfAbsent(need.get(), item -> new LinkedHashSet<>())
                        .add(recipes.get(i).job());
            }
        }
        List<Item> items = new ArrayList<>();
        jobs.forEach(
                (item, its) -> items.add(new Item(item.status(), item.subject(), item.detail(), List.copyOf(its))));
        return new Outcome(
                new Preflight(List.copyOf(items)),
                Set.copyOf(exported.get().lines().toList()));
    }

    private List<Supplier<Item>> needs(YamlNode model) {
        List<Supplier<Item>> all = new ArrayList<>();
        if (model.get("path").isSet()) {
            all.add(needs.model(model.get("path").text()));
        }
        if (model.get("container").text().startsWith("/")) {
            all.add(needs.image(model.get("container").text()));
        }
        for (Mount mount : paths.mounts()) {
            if (mount.host().equals(paths.workspace())) {
                all.add(needs.workspace(mount.host()));
            } else if (paths.scripts().stream()
                    .noneMatch(script -> script.places().get(0).equals(mount.inside()))) {
                all.add(needs.mount(mount.host(), paths.workspace()));
            }
        }
        paths.scripts().forEach(script -> all.add(script(script)));
        return all;
    }

    /** The best that any of its places gives. A script that the recipe mounts by itself has no other place. */
    private Supplier<Item> script(Script script) {
        List<String> mounted = script.places().stream()
                .filter(place ->
                        paths.mounts().stream().anyMatch(mount -> mount.inside().equals(place)))
                .toList();
        List<Supplier<Item>> places = (mounted.isEmpty() ? script.places() : mounted)
                .stream().map(place -> script(script.subject(), place)).toList();
        return () -> places.stream()
                .map(Supplier::get)
                .min(Comparator.comparing(Item::status).reversed())
                .orElseThrow();
    }

    private Supplier<Item> script(String subject, String inside) {
        Optional<Mount> mount = paths.mountOf(inside);
        if (mount.isPresent()) {
            String file = mount.get().hostPathOf(inside);
            boolean inCheckout = !paths.workspace().isEmpty() && file.startsWith(paths.workspace() + "/");
            return needs.path(
                    subject,
                    file,
                    List.of(Seen.FILE),
                    inCheckout ? paths.workspace() : mount.get().host(),
                    inCheckout ? "Bring the checkout there up to date." : "Copy the script there.");
        }
        return inside.startsWith(RecipePaths.CONFIGS)
                ? needs.inConfigs(subject, inside.substring(RecipePaths.CONFIGS.length()))
                : HostNeeds.notChecked(
                        subject, inside + " is in none of the recipe's mounts, so the image or srtctl must supply it.");
    }
}
