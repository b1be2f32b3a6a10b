package org.sweepscope.model.bind;

import java.nio.file.Path;
import java.util.Map;
import org.sweepscope.model.workspace.Workspace;

/**
 * What the cluster that runs a recipe adds to it. A text that is not known is empty.
 *
 * @param checkout the project root as the compute nodes see it
 * @param cluster a record of {@code runners.yaml}, in place of those that the entry's runner label reaches
 * @param mounts path on the node to path in the container
 * @param variables for the benchmark client; they win over all others
 * @param models a model's id, or a recipe's alias for it, to where the weights are
 * @param containers an image to the file that holds it
 * @param fabric values for {@code @fabric.<name>}; they win over those of {@code runners.yaml}
 * @param telemetry whether the shared telemetry blocks are added
 * @param allocation it wins over the recipe and over {@code runners.yaml}
 */
public record Site(
        String checkout,
        String cluster,
        Map<String, String> mounts,
        Map<String, String> variables,
        Map<String, String> models,
        Map<String, String> containers,
        Map<String, String> fabric,
        boolean telemetry,
        Allocation allocation) {
    /** Where upstream's benchmark commands expect the checkout. */
    public static final String CHECKOUT_MOUNT = "/infmax-workspace";

    /** A cluster of which nothing is known. */
    public static final Site UNKNOWN = new Site("", "", Map.of(), Map.of(), Map.of(), Map.of(), Map.of(), true);

    public Site(
            String checkout,
            String cluster,
            Map<String, String> mounts,
            Map<String, String> variables,
            Map<String, String> models,
            Map<String, String> containers,
            Map<String, String> fabric,
            boolean telemetry) {
        this(checkout, cluster, mounts, variables, models, containers, fabric, telemetry, Allocation.UNSET);
    }

    /** For a cluster that sees this machine's files: unless another checkout is named, it is the one in that folder. */
    public Site sharing(Path folder, Workspace workspace) {
        String root = folder.toAbsolutePath()
                .resolve(workspace.layout().project())
                .normalize()
                .toString();
        return checkout.isEmpty()
                ? new Site(root, cluster, mounts, variables, models, containers, fabric, telemetry, allocation)
                : this;
    }
}
