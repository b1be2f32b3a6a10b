package org.sweepscope.app.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.recipe.Bump;
import org.sweepscope.model.edit.recipe.EngineArgument;
import org.sweepscope.model.edit.recipe.RecipeSettings;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.yaml.YamlPath;
import picocli.CommandLine.Option;

/** The edits that {@code edit} makes in recipes, after those of the master. */
final class RecipeEdits {
    @Option(names = "--image", paramLabel = "IMAGE", description = "Set the image, in the master and its recipes.")
    private @Nullable String image;

    @Option(
            names = "--router-version",
            paramLabel = "VERSION",
            description = "Set the router's version, in the master and its recipes.")
    private @Nullable String routerVersion;

    @Option(
            names = "--set-arg",
            arity = "1..*",
            paramLabel = "ROLE.NAME=VALUE",
            description =
                    "Set an engine argument in all recipes of the entry. ROLE is prefill, decode, agg or all. NAME may go on into JSON: decode.speculative-config.num_speculative_tokens=4.")
    private List<String> arguments = new ArrayList<>();

    @Option(
            names = "--unset-arg",
            arity = "1..*",
            paramLabel = "ROLE.NAME",
            description = "Remove an engine argument, or a key of its JSON.")
    private List<String> removedArguments = new ArrayList<>();

    @Option(
            names = "--set-recipe",
            arity = "1..*",
            paramLabel = "PATH=VALUE",
            description =
                    "Set any value of the entry's recipes. PATH starts at the resolved recipe: frontend.args.router-mode=kv. A recipe that other rows run too is copied first.")
    private List<String> settings = new ArrayList<>();

    @Option(
            names = "--unset-recipe",
            arity = "1..*",
            paramLabel = "PATH",
            description = "Remove a value from the entry's recipes.")
    private List<String> removedSettings = new ArrayList<>();

    @Option(
            names = "--row",
            paramLabel = "ROW",
            split = ",",
            description =
                    "Limit --set-arg, --unset-arg, --set-recipe and --unset-recipe to these rows, as they are after the other edits.")
    private List<String> rowNames = new ArrayList<>();

    @Option(
            names = "--own-recipes",
            description =
                    "Let --set-arg and --unset-arg copy a recipe that other entries run too, so that those do not change. --clone and --row imply it.")
    private boolean ownRecipes;

    boolean isEmpty() {
        return image == null && routerVersion == null && !changesValues();
    }

    private boolean changesValues() {
        return !Stream.of(arguments, removedArguments, settings, removedSettings)
                .allMatch(List::isEmpty);
    }

    Editor apply(Editor start, List<String> keys, boolean cloned, Consumer<String> notes) {
        if (!rowNames.isEmpty() && !changesValues()) {
            throw new SweepscopeException(
                    "--row limits --set-arg, --unset-arg, --set-recipe and --unset-recipe, so it needs one of them.");
        }
        Editor editor = image == null ? start : Bump.image(start, keys, image, notes);
        editor = routerVersion == null ? editor : Bump.router(editor, keys, routerVersion, notes);
        List<RowId> rows = keys.stream()
                .map(editor.workspace()::requireEntry)
                .flatMap(entry -> rowNames.isEmpty()
                        ? entry.rows().stream()
                        : rowNames.stream().map(name -> EntryEdits.row(entry, name)))
                .map(Row::id)
                .distinct()
                .toList();
        boolean ownCopy = ownRecipes || cloned || !rowNames.isEmpty();
        for (String argument : arguments) {
            String[] parts = EntryEdits.split(argument, "--set-arg takes ROLE.NAME=VALUE");
            editor = EngineArgument.parse(parts[0]).change(editor, rows, parts[1], ownCopy, notes);
        }
        for (String argument : removedArguments) {
            editor = EngineArgument.parse(argument).change(editor, rows, null, ownCopy, notes);
        }
        // All at once, so that a value which two roles share through an anchor is changed in the anchor.
        Map<YamlPath, String> texts = new LinkedHashMap<>();
        settings.stream()
                .map(setting -> EntryEdits.split(setting, "--set-recipe takes PATH=VALUE"))
                .forEach(parts -> texts.put(YamlPath.parse(parts[0]), parts[1]));
        List<YamlPath> removed = removedSettings.stream().map(YamlPath::parse).toList();
        editor = texts.isEmpty() ? editor : RecipeSettings.set(editor, rows, texts, notes);
        return removed.isEmpty() ? editor : RecipeSettings.unset(editor, rows, removed, notes);
    }
}
