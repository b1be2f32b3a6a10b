package org.sweepscope.model.workspace;

import java.util.List;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlScalar;

/** Names of container images, and the names under which launchers register the master's. */
public final class Images {
    private static final String NVIDIA_REGISTRY = "nvcr.io";

    private Images() {}

    /** {@code nvcr.io#x} is the container runtime's spelling of {@code nvcr.io/x}, and Docker Hub is the default. */
    public static String canonical(String image) {
        String slashed = image.replace('#', '/');
        return slashed.startsWith("docker.io/") ? slashed.substring("docker.io/".length()) : slashed;
    }

    /** A name that the launcher replaces with the master's image. */
    public static boolean isAlias(Workspace workspace, Entry entry, String container) {
        boolean bare = container.chars().noneMatch(c -> c == '/' || c == ':' || c == '#');
        boolean fixedName = UpstreamFacts.policy("fixed-image-name")
                        .get(entry.gpu())
                        .texts()
                        .contains(container)
                && !workspace.revision().current();
        boolean listed = workspace.runners().reachedBy(entry.runner()).stream()
                .flatMap(cluster -> cluster.srtSlurm("container-aliases").items().stream())
                .anyMatch(alias -> alias.text().equals(container));
        return (bare || fixedName || listed) && !container.equals(entry.image());
    }

    /** The spellings that hit the launcher's imported copy, the preferred one first. */
    public static List<String> registered(Entry entry, Recipe recipe) {
        String image = entry.image();
        if (!UpstreamFacts.binds("hashed-image", entry.framework())
                || !UpstreamFacts.policy("hashed-image").get("gpus").texts().contains(entry.gpu())) {
            return List.of(image);
        }
        String hashed = image.replace(NVIDIA_REGISTRY + "/", NVIDIA_REGISTRY + "#");
        return recipe.schema() == 1 ? List.of(hashed) : List.of(image, hashed);
    }

    /** Whether two names are one image. A digest on one side only is no difference. */
    public static boolean same(String one, String other) {
        String first = canonical(one);
        String second = canonical(other);
        return first.equals(second) || first.startsWith(second + "@") || second.startsWith(first + "@");
    }

    /** The image that the master names for a role with a container of its own: {@code PREFILL_IMAGE} for prefill, else the entry's. */
    public static YamlNode declaredFor(Row row, Role role) {
        if (role != Role.PREFILL) {
            return row.get(MasterField.IMAGE);
        }
        Row.Setting own = row.settings().get("PREFILL_IMAGE");
        return own == null
                ? new YamlNode.Absent(row.node().span())
                : new YamlScalar(own.value(), own.value(), own.item().written(), null);
    }
}
