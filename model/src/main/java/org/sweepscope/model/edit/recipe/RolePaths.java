package org.sweepscope.model.edit.recipe;

import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlPath;

/** Where a role's values go, in the schema that its recipe has. */
record RolePaths(RecipeRole role) {
    YamlPath args() {
        return pick(
                "args",
                YamlPath.ROOT
                        .key("backend")
                        .key(role.engineName() + "_config")
                        .key(role.role().toString()));
    }

    /** Under the spelling that the recipe has for one of the names, or else under the first. */
    YamlPath argument(String... names) {
        return args().key(Stream.of(names)
                .flatMap(name -> spelling(name).stream())
                .findFirst()
                .orElse(names[0]));
    }

    Optional<String> spelling(String name) {
        return role.args().fields().stream()
                .map(YamlMap.Field::name)
                .filter(own -> own.replace('_', '-').equals(name.replace('_', '-')))
                .findFirst();
    }

    YamlPath workers() {
        return pick("workers", resource(role.role().key() + "_workers"));
    }

    YamlPath nodes() {
        return pick("nodes", resource(role.role().key() + "_nodes"));
    }

    YamlPath gpus() {
        return pick("gpus", resource("gpus_per_" + role.role().key()));
    }

    /** TRT-LLM's arguments are a document. The other engines' become flags, where null is the same as nothing. */
    boolean takesFlags() {
        return !role.engineName().equals("trtllm");
    }

    private static YamlPath resource(String key) {
        return YamlPath.ROOT.key("resources").key(key);
    }

    private YamlPath pick(String key, YamlPath schema1) {
        boolean old = role.recipe().schema() == 1
                || (!role.own(key).isSet() && schema1.find(role.recipe().root()).isSet());
        return old ? schema1 : YamlPath.ROOT.key("roles").key(role.role().key()).key(key);
    }
}
