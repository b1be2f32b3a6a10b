package org.sweepscope.model.edit.grid;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.edit.recipe.RolePaths;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.yaml.YamlPath;

/**
 * Names a setting alike in every layout and recipe schema, as {@code decode.args.max-num-seqs} does.
 *
 * @param role only for arguments and environment
 * @param path from its place; it may go on into JSON in a string
 */
public record SettingName(Place place, @Nullable Role role, YamlPath path) {
    /** What holds a setting, in the order of the grid. */
    public enum Place {
        ENTRY,
        GROUP,
        ROW,
        /** A variable in the row's {@code additional-settings}. */
        LAUNCHER,
        ARGS,
        ENV,
        RECIPE;

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }

        boolean inRecipe() {
            return compareTo(ARGS) >= 0;
        }
    }

    static final List<Place> OF_A_ROLE = List.of(Place.ARGS, Place.ENV);
    static final SettingName IMAGE = of(Place.ENTRY, MasterField.IMAGE.key());
    static final SettingName CONCURRENCIES = of(Place.ROW, MasterField.CONC_LIST.key());

    static SettingName of(Place place, String key) {
        return new SettingName(place, null, YamlPath.ROOT.key(key));
    }

    /** Reads what {@link #toString} writes. The role {@code all} gives a name for each role. */
    public static List<SettingName> parse(String text) {
        YamlPath whole = YamlPath.parse(text.strip());
        List<Object> steps = whole.steps();
        for (Place place : Place.values()) {
            if (!place.inRecipe() && steps.size() > 1 && steps.get(0).equals(place.word())) {
                return List.of(new SettingName(place, null, after(whole, 1)));
            }
        }
        List<Role> roles = Stream.of(Role.values())
                .filter(role -> List.of(role.key(), "all").contains(steps.get(0).toString()))
                .toList();
        if (roles.isEmpty()) {
            return List.of(new SettingName(Place.RECIPE, null, whole));
        }
        Place place = OF_A_ROLE.stream()
                .filter(own -> steps.size() > 2 && steps.get(1).equals(own.word()))
                .findFirst()
                .orElseThrow(() ->
                        new SweepscopeException("Write %1$s.args.NAME for an argument, or %1$s.env.NAME for a variable."
                                .formatted(steps.get(0))));
        return roles.stream()
                .map(role -> new SettingName(place, role, after(whole, 2)))
                .toList();
    }

    /** The name of what stands at a path of the recipe. */
    static SettingName in(Recipe recipe, YamlPath path) {
        for (RecipeRole role : recipe.roles()) {
            for (Place place : OF_A_ROLE) {
                YamlPath block = block(role, place);
                if (path.startsWith(block) && !path.equals(block)) {
                    return new SettingName(
                            place, role.role(), after(path, block.steps().size()));
                }
            }
        }
        return new SettingName(Place.RECIPE, null, path);
    }

    SettingName parent() {
        return new SettingName(place, role, path.parent());
    }

    /** Empty where the recipe lacks the role. */
    Optional<YamlPath> pathIn(Recipe recipe) {
        return role == null
                ? Optional.of(path)
                : recipe.role(role).map(own -> block(own, place).resolve(path));
    }

    private static YamlPath block(RecipeRole role, Place place) {
        return place == Place.ARGS ? new RolePaths(role).args() : new RolePaths(role).environment();
    }

    private static YamlPath after(YamlPath path, int steps) {
        return new YamlPath(List.copyOf(path.steps().subList(steps, path.steps().size())));
    }

    @Override
    public String toString() {
        return (role == null ? "" : role.key() + ".") + (place == Place.RECIPE ? "" : place.word() + ".") + path;
    }
}
