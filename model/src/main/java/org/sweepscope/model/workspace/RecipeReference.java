package org.sweepscope.model.workspace;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/**
 * A row's reference to a recipe, as written and as a path in the workspace.
 *
 * @param written the file part of the reference
 * @param path empty when the reference is malformed
 * @param setting true for {@code CONFIG_FILE=…}, false for {@code srt-recipe}
 */
public record RecipeReference(Span span, String written, String path, String selector, boolean setting) {
    private static final String CLONE = "recipes/";

    /** With {@code eval}, the recipe of eval-only jobs rather than the usual one. */
    public static Optional<RecipeReference> of(Row row, boolean eval, Layout layout, FileTree tree) {
        YamlNode field = row.get(eval ? MasterField.EVAL_SRT_RECIPE : MasterField.SRT_RECIPE);
        if (field.isSet()) {
            YamlNode folder = row.get(MasterField.SRT_RECIPE_DIR);
            String prefix = folder.isSet()
                    ? layout.recipes(row.entry().multinode()) + "/" + folder.text() + "/"
                    : layout.project();
            return Optional.of(split(field.written(), field.text(), false, file -> prefix + file));
        }
        return Optional.ofNullable(row.settings().get(eval ? "EVAL_CONFIG_FILE" : "CONFIG_FILE"))
                .map(setting -> split(
                        setting.item().written(),
                        setting.value(),
                        true,
                        file -> row.entry().llmd()
                                ? layout.llmdRecipes() + "/" + file
                                : settingPath(file, layout, tree)));
    }

    private static RecipeReference split(Span span, String text, boolean setting, UnaryOperator<String> locate) {
        int colon = text.indexOf(':');
        String file = colon < 0 ? text : text.substring(0, colon);
        String path = locate.apply(file);
        return new RecipeReference(
                span,
                file,
                isNormal(file) && isNormal(path) ? path : "",
                colon < 0 ? "" : text.substring(colon + 1),
                setting);
    }

    private static String settingPath(String file, Layout layout, FileTree tree) {
        String recipes = layout.recipes(true) + "/";
        if (file.startsWith(Layout.UPSTREAM_MULTI_NODE + "/")) {
            return recipes + file.substring(Layout.UPSTREAM_MULTI_NODE.length() + 1);
        }
        if (!file.startsWith(CLONE)) {
            return layout.project() + file;
        }
        String rest = file.substring(CLONE.length());
        // What RecipeCopies would find, for a checkout that has no launchers.
        for (YamlMap.Field renamed : UpstreamFacts.policy("renamed-recipes").fields()) {
            if (rest.startsWith(renamed.name()) && !tree.isFile(recipes + rest)) {
                return recipes
                        + renamed.value().text()
                        + rest.substring(renamed.name().length());
            }
        }
        return recipes + rest;
    }

    private static boolean isNormal(String path) {
        String closed = "/" + path + "/";
        return !(closed.contains("//")
                || closed.contains("/./")
                || closed.contains("/../")
                || path.contains(":")
                || path.contains("\\"));
    }

    /** Only paths under {@code recipes/} can be served by the launcher's clone. */
    boolean mayBeExternal() {
        return setting && written.startsWith(CLONE);
    }

    RecipeReference at(String origin) {
        return new RecipeReference(span, written, origin, selector, setting);
    }

    String folder() {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }
}
