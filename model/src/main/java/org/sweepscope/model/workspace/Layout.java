package org.sweepscope.model.workspace;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a workspace keeps its files. All paths are relative to the folder that the user opened.
 *
 * @param project the prefix of upstream's project root: empty, or {@code inferencex-e2e/}
 * @param flat Sweepscope's own layout, with everything under {@code configs/} and {@code recipes/}
 */
public record Layout(String project, String configs, boolean flat) {
    static final String UPSTREAM_MULTI_NODE = "benchmarks/multi_node/srt-slurm-recipes";
    private static final String E2E = "inferencex-e2e/";
    private static final String EARLY_CONFIGS = ".github/configs";

    /** Where {@link #detect} looks for master files, as a message lists them. */
    static final String PLACES = "configs/, " + E2E + "configs/ or " + EARLY_CONFIGS + "/";

    private static final String LAUNCHER = "runners/launch_";
    private static final String CURVES = "golden_al_distribution";
    private static final String CHANGELOG = "perf-changelog.yaml";

    public static Layout detect(FileTree tree) {
        if (tree.isFile(E2E + "configs/runners.yaml")
                || (tree.isFolder(E2E + "configs") && !hasMaster(tree, "configs"))) {
            return new Layout(E2E, E2E + "configs", false);
        }
        if (!hasMaster(tree, "configs") && hasMaster(tree, EARLY_CONFIGS)) {
            return new Layout("", EARLY_CONFIGS, false);
        }
        // A folder that is merely called benchmarks, as Sweepscope's own is, does not make a checkout of upstream.
        boolean upstream = tree.isFolder("benchmarks/multi_node") || tree.isFolder("benchmarks/single_node");
        boolean flat = !upstream && (tree.isFolder("recipes") || tree.isFile("configs/" + CHANGELOG));
        return new Layout("", "configs", flat);
    }

    /** Where a folder of the repository, given with its slash, lay before upstream moved its project into it. */
    public static String beforeMove(String folder) {
        return folder.endsWith(E2E) ? folder.substring(0, folder.length() - E2E.length()) : folder;
    }

    static boolean hasMaster(FileTree tree, String folder) {
        return yamlIn(tree, folder).stream().anyMatch(Layout::isNamedMaster);
    }

    /** The YAML files directly in a folder. */
    public static List<String> yamlIn(FileTree tree, String folder) {
        return tree.files(folder).stream()
                .filter(path -> isYaml(path) && path.lastIndexOf('/') == folder.length())
                .toList();
    }

    /** Names that start with a dot are editors' and archivers' side files. */
    public static boolean isYaml(String path) {
        return (path.endsWith(".yaml") || path.endsWith(".yml")) && !path.startsWith(".", path.lastIndexOf('/') + 1);
    }

    public static boolean isNamedMaster(String path) {
        return path.endsWith("master.yaml") || path.endsWith("master.yml");
    }

    /** Master files lay under {@code .github/} until July 2026. */
    boolean early() {
        return configs.equals(EARLY_CONFIGS);
    }

    public String runners() {
        return configs + "/runners.yaml";
    }

    /** The script that starts the jobs of a fleet of runners. */
    public String launcher(String fleet) {
        return project + LAUNCHER + fleet + ".sh";
    }

    /** The fleets that have a launcher. */
    public List<String> fleets(FileTree tree) {
        return tree.files(project + "runners").stream()
                .filter(path -> path.startsWith(project + LAUNCHER) && path.endsWith(".sh"))
                .map(path -> path.substring((project + LAUNCHER).length(), path.lastIndexOf('.')))
                .toList();
    }

    public String changelog() {
        return flat ? configs + "/" + CHANGELOG : project + CHANGELOG;
    }

    /** The folder beside {@link #changelog} in which each pull request adds a file, where a checkout works that way. */
    public String changelogFolder() {
        return changelog().replace(".yaml", "");
    }

    /** A pull request's own changelog file. Until its number is known, the file is {@code XXX.yaml}. */
    public String changelogFile(@Nullable Integer pullRequest) {
        return changelogFolder() + "/" + (pullRequest == null ? "XXX" : pullRequest) + ".yaml";
    }

    /** Whether the path is the one changelog, or a pull request's own file. */
    public boolean isChangelog(String path) {
        return path.equals(changelog()) || (path.startsWith(changelogFolder() + "/") && isYaml(path));
    }

    public String recipes(boolean multinode) {
        return flat
                ? "recipes"
                : project + (multinode ? UPSTREAM_MULTI_NODE : "benchmarks/single_node/srt-slurm-recipes");
    }

    /** Setup scripts and their assets, which lie among the recipes and are none. */
    public String setupScripts() {
        return recipes(true) + "/configs";
    }

    /** The folders whose files a check reads, whether or not they exist. */
    public List<String> folders() {
        Stream<String> own = Stream.of(
                configs, flat ? recipes(true) : project + "benchmarks", changelogFolder(), project + "runners");
        return Stream.concat(own, curveFolders().stream()).distinct().toList();
    }

    String llmdRecipes() {
        return flat ? "recipes" : project + "benchmarks/multi_node/llm-d-recipes";
    }

    /** Golden curves moved under {@code infx/} in September 2026. */
    List<String> curveFolders() {
        return flat ? List.of(configs + "/" + CURVES) : List.of(project + "infx/" + CURVES, project + CURVES);
    }
}
