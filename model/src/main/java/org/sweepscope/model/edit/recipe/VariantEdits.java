package org.sweepscope.model.edit.recipe;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.VariantUse;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Variants;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlDiff;
import org.sweepscope.model.yaml.YamlDocument;
import org.sweepscope.model.yaml.YamlEdit;
import org.sweepscope.model.yaml.YamlException;
import org.sweepscope.model.yaml.YamlList;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;

/**
 * Gives variants of one recipe file new values, and leaves the others as they resolve now. A value is changed where it is
 * written, in {@code base} or an anchor, if all that share it want the change; otherwise in the variant's own block. Each
 * way is tried on the text and judged by resolving the variants again.
 */
final class VariantEdits {
    private static final YamlPath BASE = YamlPath.ROOT.key("base");

    private final Map<String, List<Setting>> wanted;
    private final Map<String, YamlNode> guarded = new HashMap<>();
    private YamlDocument document;

    private VariantEdits(ParsedFile file, Map<String, List<Setting>> wanted, Predicate<String> mayFollow) {
        this.wanted = wanted;
        document = file.document();
        Stream.concat(
                        VariantUse.select(file, "").stream()
                                .map(Recipe::variant)
                                .filter(mayFollow.negate()),
                        wanted.keySet().stream())
                .forEach(variant ->
                        guarded.put(variant, resolve(document, variant).root()));
    }

    /**
     * @param wanted by the variant's name
     * @param unusedMayFollow whether variants that no row runs may change along with the others
     */
    static Editor apply(Editor editor, String file, Map<String, List<Setting>> wanted, boolean unusedMayFollow) {
        ParsedFile parsed = editor.readable(file);
        Workspace workspace = editor.workspace();
        Set<String> used = new HashSet<>(VariantUse.rows(workspace, file).keySet());
        workspace.rows().stream()
                .flatMap(row -> workspace.evalRecipe(row).variants().stream())
                .filter(recipe -> recipe.file().equals(file))
                .forEach(recipe -> used.add(recipe.variant()));
        VariantEdits edits = new VariantEdits(parsed, wanted, variant -> unusedMayFollow && !used.contains(variant));
        used.forEach(variant ->
                edits.guarded.put(variant, resolve(parsed.document(), variant).root()));
        wanted.forEach((variant, settings) -> settings.forEach(setting -> edits.make(variant, setting)));
        return editor.rewrite(edits.document.source());
    }

    private void make(String variant, Setting setting) {
        YamlPath inBase = BASE.resolve(setting.path());
        if (holds(document, variant, setting)) {
            return;
        }
        boolean flag = resolve(document, variant).roles().stream()
                .map(RolePaths::new)
                .anyMatch(role ->
                        role.takesFlags() && role.args().equals(setting.path().parent()));
        if (setting.value() == null) {
            // First, or removing an override's value would only uncover this one.
            Stream.concat(
                            whereWritten(inBase.find(document.root()), setting, flag).stream(),
                            Stream.<Supplier<YamlDocument>>of(() -> contained(write(inBase, null, flag), false)))
                    .flatMap(way -> attempt(way).stream())
                    .findFirst()
                    .ifPresent(next -> document = next);
            if (holds(document, variant, setting)) {
                return;
            }
        }
        Recipe recipe = resolve(document, variant);
        List<Supplier<YamlDocument>> ways = new ArrayList<>();
        whereWritten(setting.path().find(recipe.root()), setting, flag).ifPresent(ways::add);
        // A variant that may follow must not gain a role or another section by it.
        if (wanted.size() > 1 && (inBase.parent().find(document.root()).isSet() || allGuarded())) {
            ways.add(() -> contained(write(inBase, setting.value(), flag), flag));
            ways.add(() -> contained(write(inBase, setting.value(), flag), false));
        }
        for (Supplier<YamlEdit> own :
                inOwnBlock(variant, variant.isEmpty() ? setting : ownList(recipe, setting), flag)) {
            ways.add(() -> contained(own.get(), flag));
            ways.add(() -> contained(own.get(), false));
        }
        document = ways.stream()
                .flatMap(way -> attempt(way).stream())
                .filter(next -> holds(next, variant, setting))
                .findFirst()
                .orElseThrow(() -> new YamlException(
                        recipe.origin(),
                        setting.path() + " cannot be changed for " + recipe.title()
                                + " alone. Edit the recipe by hand."));
    }

    private boolean allGuarded() {
        return VariantUse.select(ParsedFile.of(document), "").stream()
                .allMatch(recipe -> guarded.containsKey(recipe.variant()));
    }

    private Optional<Supplier<YamlDocument>> whereWritten(YamlNode value, Setting setting, boolean flag) {
        return YamlPath.locate(document.root(), value.span())
                .filter(written -> value.exists() && (setting.value() != null || written.last() instanceof String))
                .map(written -> () -> write(written, setting.value(), flag).document());
    }

    /** An override replaces a list as a whole, so a value inside a list of the base takes that list with it. */
    private Setting ownList(Recipe recipe, Setting setting) {
        YamlPath list = new YamlPath(setting.path().steps().stream()
                .takeWhile(String.class::isInstance)
                .toList());
        boolean own = list.find(document.root().get(recipe.variant())).isSet();
        return own || list.equals(setting.path()) ? setting : setting.widened(list, recipe.root());
    }

    private List<Supplier<YamlEdit>> inOwnBlock(String variant, Setting setting, boolean flag) {
        YamlPath block = variant.isEmpty() ? YamlPath.ROOT : YamlPath.ROOT.key(VariantUse.block(variant));
        YamlPath path = block.resolve(setting.path());
        Object value = setting.value();
        Supplier<YamlEdit> literally = () -> YamlEdit.set(document, path, value, List.of());
        Supplier<YamlEdit> removing = () -> write(path, value, flag);
        OptionalInt index = VariantUse.index(variant);
        if (index.isEmpty()) {
            return List.of(removing, literally);
        }
        List<@Nullable Object> axis = new ArrayList<>();
        VariantUse.select(ParsedFile.of(document), VariantUse.block(variant))
                .forEach(sibling -> axis.add(setting.path().find(sibling.root()).plain()));
        axis.set(index.getAsInt(), value);
        Supplier<YamlEdit> listed = () -> YamlEdit.set(document, path, axis, List.of());
        // In a zip block every list is an axis, so a list that is meant as a value goes inside another.
        Supplier<YamlEdit> forAll = value instanceof List || value instanceof Map
                ? () -> YamlEdit.set(document, path, List.of(value), List.of())
                : literally;
        return path.find(document.root()) instanceof YamlList
                ? List.of(listed)
                : List.of(value == null ? removing : forAll, forAll, listed);
    }

    /** A flag that is null is left out, which spares writing out all else that an alias or a merge brings. */
    private YamlEdit write(YamlPath path, @Nullable Object value, boolean flag) {
        return value == null && !(flag && YamlEdit.isInherited(document, path))
                ? YamlEdit.remove(document, path)
                : YamlEdit.set(document, path, value, List.of());
    }

    /** Gives the aliases that an edit reached their old values back, until nothing unwanted is left. */
    private YamlDocument contained(YamlEdit edit, boolean nullIsNothing) {
        YamlDocument next = edit.document();
        for (YamlPath other : edit.alsoChanged()) {
            YamlNode old = other.find(document.root());
            if (!acceptable(next)) {
                next = (old.exists() || nullIsNothing
                                ? YamlEdit.set(next, other, old.plain(), List.of())
                                : YamlEdit.remove(next, other))
                        .document();
            }
        }
        return next;
    }

    private Optional<YamlDocument> attempt(Supplier<YamlDocument> way) {
        try {
            return Optional.of(way.get()).filter(this::acceptable);
        } catch (YamlException notThisWay) {
            return Optional.empty();
        }
    }

    /** Whether every difference from the start is one that was asked for. */
    private boolean acceptable(YamlDocument trial) {
        ParsedFile file = ParsedFile.of(trial);
        return guarded.entrySet().stream()
                .allMatch(before -> VariantUse.find(file, before.getKey())
                        .filter(now -> YamlDiff.paths(before.getValue(), now.root()).stream()
                                .allMatch(changed -> wanted.getOrDefault(before.getKey(), List.of()).stream()
                                        .anyMatch(setting -> (changed.startsWith(setting.path())
                                                        || setting.path().startsWith(changed))
                                                && setting.holdsIn(now.root()))))
                        .isPresent());
    }

    private static boolean holds(YamlDocument trial, String variant, Setting setting) {
        return setting.holdsIn(resolve(trial, variant).root());
    }

    private static Recipe resolve(YamlDocument document, String variant) {
        return new Variants(ParsedFile.of(document))
                .select(variant, document.source().start())
                .get(0);
    }
}
