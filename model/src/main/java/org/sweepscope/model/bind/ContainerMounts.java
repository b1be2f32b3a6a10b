package org.sweepscope.model.bind;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.io.SlashPaths;

/** Mounts what a recipe reads: the checkout, its setup scripts, and the folders of the runner profile. */
record ContainerMounts(ProjectFiles files, Site site, Gaps gaps) {
    private static final String MOUNTS = "container_mounts";
    private static final String CONFIGS = "/configs/";
    private static final Pattern SCRIPT = Pattern.compile(Site.CHECKOUT_MOUNT + "/([\\w./-]+)");
    private static final String NO_CHECKOUT =
            "Set 'workspace' in the runner profile to the checkout's path on the cluster.";

    /** The file of the checkout that a command runs, from the project root. */
    static Optional<String> scriptOf(String command) {
        return SCRIPT.matcher(command).results().map(found -> found.group(1)).findFirst();
    }

    void add(Block recipe, SrtctlSettings settings) {
        Set<String> configs = configsNamedIn(recipe.flowText() + settings.yaml());
        site.mounts().forEach((host, inside) -> recipe.at(MOUNTS).put(host, inside));
        Optional<String> script = scriptOf(recipe.at("benchmark").text("command"));
        if (site.checkout().isEmpty()) {
            script.ifPresent(path -> gaps.fatal("Nothing is mounted at " + Site.CHECKOUT_MOUNT
                    + ", where the benchmark's script lies. " + NO_CHECKOUT));
            if (!configs.isEmpty()) {
                gaps.fatal(Words.list(configs) + " of the checkout cannot be mounted under /configs. " + NO_CHECKOUT);
            }
        } else {
            recipe.at(MOUNTS).put(site.checkout(), Site.CHECKOUT_MOUNT);
            // srtctl mounts its own folder at /configs, with etcd and NATS in it, so each file is mounted by itself.
            configs.forEach(name ->
                    recipe.at(MOUNTS).put(site.checkout() + "/" + files.setupScripts() + "/" + name, CONFIGS + name));
            script.filter(path -> !files.has(path))
                    .ifPresent(path -> gaps.note("The benchmark runs " + path + ", which this checkout does not have. "
                            + site.checkout() + " must have it on the cluster."));
        }
        noteCaches(recipe.clientVariables());
    }

    /** The files among the checkout's setup scripts that the text names, and those that they name in turn. */
    private Set<String> configsNamedIn(String recipe) {
        Set<String> named = new TreeSet<>();
        Deque<String> texts = new ArrayDeque<>(List.of(recipe));
        while (!texts.isEmpty()) {
            String text = texts.remove();
            for (String name : files.under(files.setupScripts())) {
                if (name.matches("[\\w./+@=-]+")
                        && names(text, name)
                        && named.add(name)
                        && name.matches(".*\\.(sh|bash|py)")) {
                    files.text(files.setupScripts() + "/" + name).ifPresent(texts::add);
                }
            }
        }
        return named;
    }

    /** By its own name, as a script may find it beside itself, or by its folder as a whole. */
    private static boolean names(String text, String file) {
        String own = "(?<![\\w.-])" + Pattern.quote(SlashPaths.name(file)) + "(?![\\w.-])";
        String folder = file.contains("/")
                ? "|/" + Pattern.quote(file.substring(0, file.indexOf('/'))) + "(?![\\w.-]|/\\w)"
                : "";
        return Pattern.compile(own + folder).matcher(text).find();
    }

    private void noteCaches(Map<String, String> variables) {
        List<String> unmounted = Stream.of("HF_HUB_CACHE", "AIPERF_DATASET_MMAP_CACHE_DIR")
                .map(name -> variables.getOrDefault(name, ""))
                .filter(cache ->
                        JobVariables.CACHES.contains(cache) && !site.mounts().containsValue(cache))
                .toList();
        if (!unmounted.isEmpty()) {
            gaps.note(
                    "The recipe mounts no cache at " + Words.list(unmounted)
                            + ". Unless srtslurm.yaml has it under default_mounts, add it under 'mounts' in the runner profile.");
        }
    }
}
