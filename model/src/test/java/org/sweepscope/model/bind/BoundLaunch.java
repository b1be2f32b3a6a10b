package org.sweepscope.model.bind;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.matrix.Matrix;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.YamlNode;

/** The first job of a fixture, bound for a cluster that has the checkout at {@code /c}. */
record BoundLaunch(Binding.Bound bound, Preflight preflight) {
    static final Site SITE = site(Map.of(), true, Allocation.UNSET);

    static Site site(Map<String, String> variables, boolean telemetry, Allocation allocation) {
        return new Site("/c", "", Map.of(), variables, Map.of(), Map.of(), Map.of(), telemetry, allocation);
    }

    static BoundLaunch of(Fixture fixture, Path folder, Site site) {
        Workspace workspace = fixture.open(folder);
        Binder binder = new Binder(workspace, site);
        Binding binding =
                binder.bind(Matrix.jobs(workspace, workspace.rows().get(0)).get(0), "job");
        assertThat(binding).isInstanceOf(Binding.Bound.class);
        return new BoundLaunch((Binding.Bound) binding, binder.preflight(List.of(binding)));
    }

    /** A fixed-length job on four GPUs of one node, on a cluster with that record. */
    static Fixture singleNode(String cluster, String record) {
        return new Fixture()
                .file(Fixture.MASTER, """
                        demo-fp8:
                          {image: "demo/engine:1", model: demo/Demo, model-prefix: demo, runner: "cluster:%s", precision: fp8,
                           framework: sglang, multinode: false, srt-recipe-dir: demo,
                           scenarios: {fixed-seq-len: [{isl: 8192, osl: 1024, search-space: [{tp: 4, conc-list: [8], srt-recipe: r.yaml}]}]}}
                        """.formatted(cluster))
                .file(
                        "configs/runners.yaml",
                        "labels: {\"cluster:%1$s\": [a]}\nclusters: {%1$s: %2$s}\n".formatted(cluster, record))
                .file("configs/srt-recipes/telemetry-native.yaml", "telemetry: {enabled: true}\n")
                .file("benchmarks/single_node/srt-slurm-recipes/demo/r.yaml", """
                        schema: 2
                        engine: sglang
                        health_check: {max_attempts: 360}
                        roles: {agg: {nodes: 1, workers: 1, gpus: 4, args: {tensor-parallel-size: 4}}}
                        """);
    }

    YamlNode at(String... keys) {
        return bound.recipe().at(keys);
    }

    String variable(String name) {
        return at("benchmark", "env", name).text();
    }

    YamlNode settings() {
        return FlowText.parse(bound.settings().yaml());
    }

    /** "STATUS subject: detail" for each item. */
    List<String> findings() {
        return preflight.items().stream()
                .map(item -> item.status() + " " + item.subject() + ": " + item.detail())
                .toList();
    }
}
