package org.sweepscope.model.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Which YAML files a tree has. An edit of a file leaves that as it is.
 *
 * @param configs those directly in the folder of the master files
 * @param retired those under {@code deprecated/} there
 * @param curves the golden curves, with their {@code identities.yaml} if there is one
 * @param changelogs the changelog files of single pull requests
 */
record Contents(
        Layout layout,
        List<String> configs,
        List<String> retired,
        List<String> curves,
        List<String> recipes,
        List<String> llmdRecipes,
        List<String> changelogs) {
    static Contents of(FileTree tree) {
        Layout layout = Layout.detect(tree);
        String scripts = layout.setupScripts() + "/";
        return new Contents(
                layout,
                Layout.yamlIn(tree, layout.configs()),
                Layout.yamlIn(tree, layout.configs() + "/deprecated"),
                layout.curveFolders().stream()
                        .map(folder -> Layout.yamlIn(tree, folder))
                        .filter(files -> !files.isEmpty())
                        .findFirst()
                        .orElse(List.of()),
                Stream.of(layout.recipes(true), layout.recipes(false))
                        .distinct()
                        .flatMap(folder -> tree.files(folder).stream())
                        .filter(path -> Layout.isYaml(path) && !path.startsWith(scripts))
                        .toList(),
                Layout.yamlIn(tree, layout.llmdRecipes()),
                Layout.yamlIn(tree, layout.changelogFolder()));
    }

    Contents withoutConfigs() {
        return new Contents(layout, List.of(), retired, curves, recipes, llmdRecipes, changelogs);
    }

    /** What nearly every check reads, with the largest files first so that both ends of the work finish together. */
    List<String> checked() {
        List<String> paths = new ArrayList<>(configs);
        paths.add(layout.changelog());
        paths.addAll(recipes);
        return paths;
    }
}
