package org.sweepscope.model.workspace;

import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/** One role of a recipe, read from wherever its schema keeps each value. */
public record RecipeRole(Recipe recipe, Role role) {
    private static final String DEFAULT_ENGINE =
            UpstreamFacts.policy("default-engine").text();

    /** A key of the role's own block, which only schema 2 has. */
    public YamlNode own(String key) {
        return recipe.at("roles", role.key(), key);
    }

    public YamlNode engineNode() {
        return typeOf(own("engine")).or(typeOf(recipe.at("engine"))).or(recipe.at("backend", "type"));
    }

    private static YamlNode typeOf(YamlNode engine) {
        return engine instanceof YamlMap ? engine.get("type") : engine;
    }

    public String engineName() {
        return engineNode().isSet() ? engineNode().text() : DEFAULT_ENGINE;
    }

    public YamlNode args() {
        return pick("args", recipe.at("backend", engineName() + "_config", role.toString()));
    }

    public YamlNode extraArgs() {
        return pick("extra_args", recipe.at("backend", role + "_extra_args"));
    }

    /** The variable as the role's processes see it. */
    public YamlNode variable(String name) {
        return pick("env", recipe.at("backend", role + "_environment"))
                .get(name)
                .or(recipe.at("environment", name));
    }

    public YamlNode workers() {
        return pick("workers", recipe.at("resources", role.key() + "_workers"));
    }

    public YamlNode nodes() {
        return pick("nodes", recipe.at("resources", role.key() + "_nodes"));
    }

    /** The GPUs of one worker, where stated. */
    public YamlNode gpus() {
        return pick("gpus", recipe.at("resources", "gpus_per_" + role.key()));
    }

    /** Where to point for an argument that is not written: the key of the role's arguments. */
    public Span argsPlace() {
        YamlNode parent =
                recipe.schema() == 1 ? recipe.at("backend", engineName() + "_config") : recipe.at("roles", role.key());
        YamlMap.Field field = parent instanceof YamlMap map
                ? map.byName().get(recipe.schema() == 1 ? role.toString() : "args")
                : null;
        return field != null ? field.key().span() : recipe.origin();
    }

    private YamlNode pick(String key, YamlNode schema1) {
        return recipe.schema() == 1 ? schema1 : own(key).or(schema1);
    }
}
