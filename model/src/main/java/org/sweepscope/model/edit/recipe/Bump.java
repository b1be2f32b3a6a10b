package org.sweepscope.model.edit.recipe;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Images;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;

/**
 * Changes an entry's image or router version in the master and in every recipe that repeats it. A variant that
 * another entry runs too is copied first, so that the other entry stays consistent.
 */
public final class Bump {
    private static final Pattern COMMIT = Pattern.compile("\\p{XDigit}{7,40}");
    private static final YamlPath CONTAINER = YamlPath.parse("model.container");
    private static final YamlPath IDENTITY_IMAGE = YamlPath.parse("identity.container.image");
    private static final YamlPath IDENTITY_DYNAMO = YamlPath.parse("identity.frameworks.dynamo");

    private Bump() {}

    /** {@code notes} is told what was left out or copied. */
    public static Editor image(Editor editor, String key, String typed, Consumer<String> notes) {
        return image(editor, List.of(key), typed, notes);
    }

    /** Entries that are bumped together go on sharing their recipes. */
    public static Editor image(Editor editor, List<String> keys, String typed, Consumer<String> notes) {
        String image = word(typed, "An image");
        Workspace bumped = inMasters(editor, keys, image).workspace();
        // The recipes go first: a single-node job finds a complete recipe by its image.
        Editor edited = inRecipes(editor, keys, notes, (row, recipe) -> {
            Entry entry = row.entry();
            Set<String> old = Stream.of(entry.get(MasterField.IMAGE), editor.saved(entry.file(), imagePath(entry)))
                    .filter(YamlNode::isSet)
                    .map(node -> Images.canonical(node.text()))
                    .collect(Collectors.toSet());
            List<String> spellings = Images.registered(bumped.requireEntry(entry.key()), recipe);
            List<Setting> settings = new ArrayList<>();
            scalars(recipe.root(), YamlPath.ROOT, (path, value) -> {
                String text = value.text();
                if (path.equals(IDENTITY_IMAGE)) {
                    settings.add(new Setting(path, image.replaceFirst("#", "/")));
                } else if (path.equals(CONTAINER)
                        ? !Images.isAlias(editor.workspace(), entry, text)
                        : old.contains(Images.canonical(text))) {
                    settings.add(new Setting(path, spellings.get(text.contains("#") ? spellings.size() - 1 : 0)));
                }
            });
            return settings;
        });
        return inMasters(edited, keys, image);
    }

    private static Editor inMasters(Editor editor, List<String> keys, String image) {
        Editor edited = editor;
        for (String key : keys) {
            Entry entry = edited.workspace().requireEntry(key);
            edited = edited.set(entry.file(), imagePath(entry), image);
        }
        return edited;
    }

    private static YamlPath imagePath(Entry entry) {
        return entry.path().key(MasterField.IMAGE.key());
    }

    public static Editor router(Editor editor, String key, String typed, Consumer<String> notes) {
        return router(editor, List.of(key), typed, notes);
    }

    public static Editor router(Editor editor, List<String> keys, String typed, Consumer<String> notes) {
        String version = word(typed, "A version");
        Editor edited = editor;
        for (String key : keys) {
            edited = routerInMaster(edited, key, version, notes);
        }
        return inRecipes(edited, keys, notes, (row, recipe) -> {
            String name = row.get(MasterField.ROUTER).get("name").text();
            return name.equals("dynamo-router")
                    ? dynamo(recipe, version)
                    : name.isEmpty() ? List.of() : pipPins(recipe, name, version);
        });
    }

    private static Editor routerInMaster(Editor editor, String key, String version, Consumer<String> notes) {
        Entry entry = editor.workspace().requireEntry(key);
        List<YamlPath> routers = entry.rows().stream()
                .filter(row -> row.get(MasterField.ROUTER).isSet())
                .map(row -> row.path(MasterField.ROUTER))
                .distinct()
                .toList();
        if (routers.isEmpty()) {
            throw new SweepscopeException(key + " has no router. Set router to {name: …, version: …} first.");
        }
        List<String> names = entry.rows().stream()
                .map(row -> row.get(MasterField.ROUTER).get("name").text())
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        if (names.size() > 1) {
            throw new SweepscopeException("The rows of " + key + " use " + Words.list(names)
                    + ", which do not share a version. Set it row by row.");
        }
        Editor edited = editor;
        for (YamlPath router : routers) {
            edited = edited.set(entry.file(), router.key("version"), version);
        }
        if (names.contains("dynamo-router")
                && entry.rows().stream()
                        .flatMap(row -> EntryRecipes.of(editor.workspace(), row).stream())
                        .anyMatch(recipe -> !recipe.dynamoPin().isSet())) {
            notes.accept(
                    "Where a recipe pins no Dynamo, the image's or srt-slurm's default runs, whatever the version says.");
        }
        return edited;
    }

    private static List<Setting> dynamo(Recipe recipe, String version) {
        List<Setting> settings = new ArrayList<>();
        YamlNode pin = recipe.dynamoPin();
        boolean commit = COMMIT.matcher(version).matches();
        Stream.of("source.rev", "hash", "source.wheel", "wheel", "source.pypi", "version")
                .map(name -> YamlPath.parse("dynamo." + name))
                .filter(path -> pin.isSet() && path.find(recipe.root()).isSet())
                .findFirst()
                .ifPresent(path -> {
                    // Commits and releases go under different keys.
                    boolean wasCommit = path.last().equals("rev") || path.last().equals("hash");
                    boolean source = path.parent().last().equals("source");
                    settings.add(new Setting(
                            commit == wasCommit ? path : path.parent().key(!commit ? "wheel" : source ? "rev" : "hash"),
                            version));
                    if (commit != wasCommit) {
                        settings.add(new Setting(path, null));
                    }
                });
        if (IDENTITY_DYNAMO.find(recipe.root()).isSet()) {
            settings.add(new Setting(IDENTITY_DYNAMO, version));
        }
        return settings;
    }

    private static List<Setting> pipPins(Recipe recipe, String name, String version) {
        List<Setting> settings = new ArrayList<>();
        Pattern pin = Pattern.compile("(?<![\\w-])" + Pattern.quote(name) + "==[^\\s,'\"]+");
        scalars(recipe.root(), YamlPath.ROOT, (path, value) -> {
            if (pin.matcher(value.text()).find()) {
                settings.add(new Setting(
                        path, pin.matcher(value.text()).replaceAll(Matcher.quoteReplacement(name + "==" + version))));
            }
        });
        return settings;
    }

    private static Editor inRecipes(Editor editor, List<String> keys, Consumer<String> notes, EntryRecipes.Wish wish) {
        List<RowId> rows = EntryRecipes.rows(editor, keys);
        if (rows.stream().anyMatch(id -> !(editor.workspace().recipe(editor.row(id)) instanceof RecipeLink.None))) {
            EntryRecipes.unreached(editor, rows).forEach(notes);
        }
        return EntryRecipes.change(OwnRecipes.give(editor, rows, wish, notes), rows, wish);
    }

    private static void scalars(YamlNode node, YamlPath path, BiConsumer<YamlPath, YamlNode> visitor) {
        if (node.plain() instanceof String) {
            visitor.accept(path, node);
        }
        node.fields().forEach(field -> scalars(field.value(), path.key(field.name()), visitor));
        IntStream.range(0, node.items().size())
                .forEach(i -> scalars(node.items().get(i), path.index(i), visitor));
    }

    private static String word(String typed, String what) {
        if (!typed.strip().matches("\\S+")) {
            throw new SweepscopeException(what + " is one word, not '" + typed + "'.");
        }
        return typed.strip();
    }
}
