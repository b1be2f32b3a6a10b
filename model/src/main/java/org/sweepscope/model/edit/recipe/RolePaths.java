package org.sweepscope.model.edit.recipe;

import org.sweepscope.model.core.Internal;
import org.sweepscope.model.engine.RoleChange;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.yaml.YamlPath;

/** Where a role's values go, in the schema that its recipe has. */
@Internal
public record RolePaths(RecipeRole role) {
    public YamlPath environment() {
        return pick("env", YamlPath.ROOT.key("backend").key(role.role() + "_environment"));
    }

    public YamlPath args() {
        return pick(
                "args",
                YamlPath.ROOT
                        .key("backend")
                        .key(role.engineName() + "_config")
                        .key(role.role().toString()));
    }

    Setting setting(RoleChange argument) {
        YamlPath whole = args().key(argument.name());
        return new Setting(argument.part().isEmpty() ? whole : whole.key(argument.part()), argument.value());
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

    /** Whether the arguments become flags, where null is the same as nothing, rather than a document. */
    boolean takesFlags() {
        return UpstreamFacts.engines().stream()
                .noneMatch(engine -> engine.document() && engine.name().equals(role.engineName()));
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
