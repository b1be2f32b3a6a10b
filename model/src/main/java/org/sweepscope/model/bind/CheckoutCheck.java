package org.sweepscope.model.bind;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sweepscope.model.bind.Preflight.Item;
import org.sweepscope.model.bind.Preflight.Status;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.yaml.YamlNode;

/** The half of the preflight that needs no cluster: what the checkout's client and launcher expect of each recipe. */
final class CheckoutCheck {
    private static final String CLIENT = "Client variables";
    private static final String WINDOW = "SRT_MEASUREMENT_WINDOW_DIR";
    private static final String SUBMODULE = "utils/srt-slurm/configs";
    private static final String PATCHES = "runners/srt-slurm/patches";
    private static final String REMEDY = "in the recipe's benchmark.env, or under 'variables' in the runner profile.";

    private final ProjectFiles files;
    private final Set<String> inherited;
    private final Map<String, ClientNeeds> clients = new HashMap<>();

    CheckoutCheck(ProjectFiles files, Set<String> inherited) {
        this.files = files;
        this.inherited = inherited;
    }

    /** Each finding is one item, which lists its jobs unless it is about all of them. */
    Preflight of(List<Binding> bindings) {
        Map<Item, List<Job>> jobs = new LinkedHashMap<>();
        for (Binding binding : bindings) {
            if (binding instanceof Binding.Bound bound) {
                Stream.of(client(bound), setupScript(bound.recipe()).stream(), patches().stream())
                        .flatMap(items -> items)
                        .forEach(item -> jobs.computeIfAbsent(item, first -> new ArrayList<>())
                                .add(bound.job()));
            }
        }
        List<Item> items = new ArrayList<>();
        jobs.forEach((item, its) -> items.add(new Item(
                item.status(),
                item.subject(),
                item.detail(),
                its.size() == bindings.size() ? List.of() : List.copyOf(its))));
        return new Preflight(List.copyOf(items));
    }

    private Stream<Item> client(Binding.Bound bound) {
        String command = bound.recipe().at("benchmark", "command").text();
        if (command.isBlank()) {
            // The benchmark is one of srtctl's own, which takes its inputs from the recipe's fields.
            return Stream.empty();
        }
        String script = ContainerMounts.scriptOf(command).orElse("");
        if (script.isEmpty()) {
            return Stream.of(item(
                    Status.NOT_CHECKED,
                    CLIENT,
                    "The benchmark command runs no script of the checkout, so what it requires is not known."));
        }
        try {
            ClientNeeds needs = clients.computeIfAbsent(script, unread -> new ClientNeeds(files, script));
            return needs.sources.isEmpty()
                    ? Stream.of(item(Status.NOT_CHECKED, CLIENT, whyUnread(script, bound)))
                    : compare(needs, bound);
        } catch (SweepscopeException unreadable) {
            return Stream.of(item(Status.NOT_CHECKED, CLIENT, String.valueOf(unreadable.getMessage())));
        }
    }

    private String whyUnread(String script, Binding.Bound bound) {
        if (files.has(script)) {
            return "No list of required variables was recognized in " + script + " or in what it starts.";
        }
        boolean needsSettings =
                bound.recipe().get("schema").isSet() && bound.job().row().scenario() == Scenario.AGENTIC;
        return needsSettings && !files.has(RuntimeSettings.COMMON)
                ? "This checkout has neither the client " + script + " nor " + RuntimeSettings.COMMON
                        + ", so the recipes have none of the client's settings. Upstream's client exits without them, "
                        + "after the model has loaded. Use a whole checkout, or set them " + REMEDY
                : "This checkout does not have the client " + script + ", so what it requires is not known.";
    }

    private Stream<Item> compare(ClientNeeds needs, Binding.Bound bound) {
        YamlNode recipe = bound.recipe();
        String client = "The client (" + Words.list(needs.sources) + ")";
        List<String> lacking = new ArrayList<>(unset(needs.required, recipe));
        List<Item> items = new ArrayList<>();
        if (lacking.remove(WINDOW)) {
            items.add(
                    item(
                            Status.MISSING,
                            "Telemetry",
                            client + " requires " + WINDOW
                                    + ", which srtctl sets only when telemetry is on. Turn it on in the recipe, or take 'telemetry: false' out of the runner profile."));
        }
        if (!lacking.isEmpty()) {
            items.add(item(
                    Status.MISSING,
                    CLIENT,
                    client + " exits without " + Words.list(lacking)
                            + ", after the model has loaded. Set " + (lacking.size() == 1 ? "it " : "them ")
                            + (files.has(RuntimeSettings.COMMON)
                                    ? ""
                                    : "in " + RuntimeSettings.COMMON + ", which this checkout lacks, ")
                            + REMEDY));
        }
        if (needs.checksOffload() && bound.job().row().scenario() == Scenario.AGENTIC) {
            offloadFault(recipe)
                    .ifPresent(
                            fault -> items.add(
                                    item(
                                            Status.MISSING,
                                            "KV offload",
                                            fault
                                                    + " The client exits at that, after the model has loaded. Make the master row, the recipe and the runner profile agree.")));
        }
        if (items.isEmpty()) {
            items.add(item(
                    Status.FOUND,
                    CLIENT,
                    client + " requires " + Words.count(needs.required.size(), "variable") + ", and none is missing."));
        }
        // Upstream gives a multinode job these sizes only by role, so its client cannot need them there.
        List<String> doubtful = unset(needs.conditional, recipe).stream()
                .filter(name -> !JobVariables.SIZES.containsValue(name))
                .toList();
        if (!doubtful.isEmpty()) {
            items.add(
                    item(
                            Status.NOT_CHECKED,
                            CLIENT,
                            client + " requires " + Words.list(doubtful)
                                    + " only under a condition, which cannot be told without running it. The recipe has no value."));
        }
        return items.stream();
    }

    private static Optional<String> offloadFault(YamlNode recipe) {
        String mode = variable(recipe, "KV_OFFLOADING");
        String backend = variable(recipe, "KV_OFFLOAD_BACKEND");
        String budget = variable(recipe, "TOTAL_CPU_DRAM_GB");
        if (mode.equals("none")) {
            return Optional.of("KV_OFFLOADING is none, but KV_OFFLOAD_BACKEND is " + backend + ".")
                    .filter(fault -> !backend.isEmpty());
        }
        if (!mode.equals("dram")) {
            return Optional.of("KV_OFFLOADING is '" + mode + "', and must be none or dram.");
        }
        if (backend.isEmpty() || backend.equals("none")) {
            return Optional.of("KV_OFFLOADING is dram, but KV_OFFLOAD_BACKEND names no backend.");
        }
        return Optional.of("KV_OFFLOADING is dram, but TOTAL_CPU_DRAM_GB is '" + budget
                        + "' and not a whole number above 0.")
                .filter(fault -> !budget.matches("[1-9]\\d*"));
    }

    /** To the client, an empty variable is unset. srtctl and Slurm set some themselves. */
    private List<String> unset(Collection<String> names, YamlNode recipe) {
        return names.stream()
                .filter(name -> variable(recipe, name).isEmpty() && !inherited.contains(name))
                .filter(name -> name.equals(WINDOW)
                        ? !recipe.at("telemetry", "enabled").isTrue()
                        : !name.matches("(SRT|SRTCTL|SLURM)_.*"))
                .toList();
    }

    private static String variable(YamlNode recipe, String name) {
        return recipe.at("benchmark", "env", name)
                .or(recipe.at("environment", name))
                .text();
    }

    /** srtctl only warns of a script that it cannot find, and the run then measures other software. */
    private Optional<Item> setupScript(YamlNode recipe) {
        String name = recipe.get("setup_script").text();
        if (name.isEmpty()) {
            return Optional.empty();
        }
        String subject = "Setup script";
        Optional<String> found = Stream.of(files.setupScripts(), SUBMODULE)
                .flatMap(folder -> Stream.of(folder + "/" + name, folder + "/patches/" + name))
                .filter(files::has)
                .findFirst();
        if (found.isPresent()) {
            return Optional.of(item(Status.FOUND, subject, "The checkout has " + found.get() + "."));
        }
        String absent = name + " is not in " + files.setupScripts();
        return Optional.of(
                files.under(SUBMODULE).isEmpty()
                        ? item(
                                Status.NOT_CHECKED,
                                subject,
                                absent
                                        + ". It may be one of srtctl's own. If it is not, srtctl only warns, and the run measures other software.")
                        : item(
                                Status.MISSING,
                                subject,
                                absent + " or in " + SUBMODULE
                                        + ". srtctl would only warn, and the run would measure other software. Add the script, or correct its name."));
    }

    private Optional<Item> patches() {
        List<String> patches = files.under(PATCHES).stream()
                .filter(name -> name.matches("[^/]*\\.patch"))
                .toList();
        return patches.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        item(
                                Status.NOT_CHECKED,
                                "srtctl patches",
                                "Upstream applies " + Words.list(patches) + " of " + PATCHES
                                        + " to srtctl before every job. Apply each to your srt-slurm with 'git apply', or it may refuse a recipe or run it differently."));
    }

    private static Item item(Status status, String subject, String detail) {
        return new Item(status, subject, detail, List.of());
    }
}
