package org.sweepscope.model.workspace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlNode;

/**
 * One resolved variant of a recipe file, in schema 1 or 2. Each value keeps the place of the {@code base} or override
 * line that set it.
 *
 * @param variant the selector that names this variant alone; empty for a plain file
 * @param origin the variant's key, or the start of a plain file
 */
public record Recipe(String variant, Span origin, YamlNode root) {
    public String file() {
        return origin.file();
    }

    /** The file's name, with the variant. */
    public String title() {
        return SlashPaths.name(file()) + (variant.isEmpty() ? "" : ":" + variant);
    }

    public YamlNode at(String... keys) {
        YamlNode value = root.at(keys);
        return !value.exists() && value.span().equals(root.span()) ? new YamlNode.Absent(origin) : value;
    }

    public int schema() {
        return root.get("schema").asInt().orElse(root.get("roles").isSet() ? 2 : 1);
    }

    public List<RecipeRole> roles() {
        List<RecipeRole> roles = new ArrayList<>();
        YamlNode stated = root.get("roles");
        YamlNode resources = root.get("resources");
        if (stated.isSet()) {
            for (Role role : Role.values()) {
                if (stated.get(role.key()).isSet()) {
                    roles.add(new RecipeRole(this, role));
                }
            }
        } else if (resources.get("prefill_nodes").isSet()
                || resources.get("decode_nodes").isSet()) {
            roles.add(new RecipeRole(this, Role.PREFILL));
            roles.add(new RecipeRole(this, Role.DECODE));
        } else if (resources.isSet() || root.get("backend").isSet()) {
            roles.add(new RecipeRole(this, Role.AGGREGATED));
        }
        return Collections.unmodifiableList(roles);
    }

    public Optional<RecipeRole> role(Role role) {
        for (RecipeRole candidate : roles()) {
            if (candidate.role() == role) {
                return Optional.of(candidate);
            }
        }
        return Optional.empty();
    }

    public boolean disaggregated() {
        return role(Role.DECODE).isPresent() || role(Role.PREFILL).isPresent();
    }

    /** The role that produces tokens. */
    public Optional<RecipeRole> generation() {
        return role(Role.DECODE).or(() -> role(Role.AGGREGATED));
    }

    /** An engine-wide option, such as {@code connector}. */
    public YamlNode engineOption(String name) {
        return at("engine", name).exists() ? at("engine", name) : at("backend", name);
    }

    /** The Dynamo release or commit that the recipe installs; unset when it pins none. srt-slurm's default is not assumed. */
    public YamlNode dynamoPin() {
        YamlNode dynamo = at("dynamo");
        YamlNode source = dynamo.get("source");
        if (!dynamo.get("install").asBoolean().orElse(true)
                || source.get("top_of_tree").or(dynamo.get("top_of_tree")).isTrue()) {
            return new YamlNode.Absent(dynamo.span());
        }
        return source.get("rev")
                .or(dynamo.get("hash"))
                .or(source.get("wheel"))
                .or(dynamo.get("wheel"))
                .or(source.get("pypi"))
                .or(dynamo.get("version"));
    }

    /** The Mooncake store's configuration; unset when there is no store. */
    public YamlNode mooncakeStore() {
        return at("services").items().stream()
                .filter(service -> service.get("type").text().equals("mooncake-master"))
                .map(service -> service.at("options", "store_config"))
                .findFirst()
                .orElse(engineOption("mooncake_kv_store").get("store_config"));
    }
}
