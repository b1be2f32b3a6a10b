package org.sweepscope.model.runner.slurm;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.sweepscope.model.bind.Site;
import org.sweepscope.model.yaml.YamlNode;

/** The mounts of a bound recipe, and the scripts that it runs in the container. */
record RecipePaths(List<Mount> mounts, List<Script> scripts) {
    static final String CONFIGS = "/configs/";

    /** A script where a command starts, or as what an interpreter is given. Any other path may be an output. */
    private static final Pattern RUN = Pattern.compile("(?m)(?:^|[;&|(])[ \\t]*(?:(?:exec|env|\\w+=\\S*)[ \\t]+)*"
            + "(?:(?:bash|sh|source|\\.|python3?)[ \\t]+(?:-[euvx]+[ \\t]+)*)?"
            + "[\"']?(/[\\w./+-]+\\.(?:sh|py))(?![^\\s\"';&|)])");

    record Mount(String host, String inside) {
        boolean holds(String path) {
            return path.equals(inside) || path.startsWith(inside + "/");
        }

        String hostPathOf(String path) {
            return host + path.substring(inside.length());
        }
    }

    /** @param places its paths in the container, of which one must exist */
    record Script(String subject, List<String> places) {}

    static RecipePaths of(YamlNode recipe) {
        List<Mount> mounts = new ArrayList<>();
        for (YamlNode pair : recipe.get("extra_mount").items()) {
            String[] sides = pair.text().split(":", -1);
            mounts.add(mount(sides[0], sides[Math.min(1, sides.length - 1)]));
        }
        recipe.get("container_mounts")
                .fields()
                .forEach(field -> mounts.add(mount(field.name(), field.value().text())));

        List<Script> scripts = new ArrayList<>(run("Benchmark script", recipe.at("benchmark", "command")));
        recipe.walk((keys, field) -> {
            String name = field.value().text();
            if (field.name().equals("setup_script") && !name.isEmpty()) {
                scripts.add(new Script("Setup script", List.of(CONFIGS + name, CONFIGS + "patches/" + name)));
            } else if (field.name().endsWith("preamble")) {
                scripts.addAll(run("Setup script", field.value()));
            }
        });
        return new RecipePaths(List.copyOf(mounts), List.copyOf(scripts));
    }

    /** The innermost mount that supplies a path of the container. Of two at one place, the later covers the earlier. */
    Optional<Mount> mountOf(String path) {
        return mounts.stream()
                .filter(mount -> mount.holds(path))
                .sorted(Comparator.comparingInt(mount -> mount.inside().length()))
                .reduce((covered, top) -> top);
    }

    /** The checkout's folder on the host; empty when it is not mounted. */
    String workspace() {
        return mountOf(Site.CHECKOUT_MOUNT).map(Mount::host).orElse("");
    }

    private static Mount mount(String host, String inside) {
        return new Mount(withoutEndSlash(host), withoutEndSlash(inside));
    }

    private static String withoutEndSlash(String path) {
        return path.replaceFirst("(?<=.)/+$", "");
    }

    private static List<Script> run(String subject, YamlNode command) {
        return RUN.matcher(command.text().replace("\\\n", " ").replaceAll("(?m)^\\s*#.*", ""))
                .results()
                .map(match -> new Script(subject, List.of(match.group(1))))
                .toList();
    }
}
