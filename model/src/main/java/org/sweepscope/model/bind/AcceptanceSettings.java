package org.sweepscope.model.bind;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.engine.RoleChange;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.yaml.EmbeddedJson;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/** Writes an engine's changes for an acceptance length into one role of a recipe that is being bound. */
record AcceptanceSettings(Block recipe, RecipeRole role) {
    void apply(List<RoleChange> changes) {
        Map<String, Block> opened = new HashMap<>();
        for (RoleChange change : changes) {
            if (change.variable() && change.value() == null) {
                recipe.find(envPath()).ifPresent(env -> env.remove(change.name()));
                recipe.find("environment").ifPresent(env -> env.remove(change.name()));
            } else if (change.variable()) {
                set(recipe.at(envPath()), change.name(), change.value());
            } else if (change.part().isEmpty()) {
                set(args(), args().spelling(change.name()), change.value());
            } else {
                // The argument stays a mapping, or JSON in a string, as it is written.
                String key = args().spelling(change.name());
                YamlNode written = role.args().get(key);
                Block parts = opened.computeIfAbsent(key, first -> Block.of(EmbeddedJson.read(written)));
                set(parts, change.part(), change.value());
                args().put(key, written instanceof YamlMap ? parts : parts.json());
            }
        }
    }

    private static void set(Block block, String key, @Nullable Object value) {
        if (value == null) {
            block.remove(key);
        } else {
            block.put(key, value);
        }
    }

    private Block args() {
        return role.recipe().schema() > 1
                ? recipe.at("roles", role.role().key(), "args")
                : recipe.at(
                        "backend", role.engineName() + "_config", role.role().toString());
    }

    private String[] envPath() {
        return role.recipe().schema() > 1
                ? new String[] {"roles", role.role().key(), "env"}
                : new String[] {"backend", role.role() + "_environment"};
    }
}
