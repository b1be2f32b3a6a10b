package org.sweepscope.model.bind;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.SharedBlock;
import org.sweepscope.model.workspace.Variants;
import org.sweepscope.model.workspace.Workspace;

/** The blocks of {@code configs/srt-recipes/} that go under a fragment: its benchmark command, and its telemetry. */
final class SharedBlocks {
    private final Workspace workspace;
    private final Row row;
    private final Site site;
    private final ClusterFacts cluster;
    private final Gaps gaps;

    SharedBlocks(Workspace workspace, Row row, Site site, ClusterFacts cluster, Gaps gaps) {
        this.workspace = workspace;
        this.row = row;
        this.site = site;
        this.cluster = cluster;
        this.gaps = gaps;
    }

    /** The variant with the blocks under it. They go in before it is selected, so that an override can remove a key. */
    Block under(ParsedFile file, Recipe variant) {
        Block root = Block.of(file.root());
        Block base = root.find("base").orElse(root);
        String nodes = row.entry().multinode() ? "multi" : "single";
        boolean agentic = row.scenario() == Scenario.AGENTIC;
        SharedBlock benchmark = SharedBlock.benchmark(row);
        read(benchmark).ifPresent(base::inherit);
        if (site.telemetry()) {
            SharedBlock.telemetry(workspace, row, exporterPort().isPresent())
                    .flatMap(this::read)
                    .ifPresent(base::inherit);
        }
        ParsedFile merged = ParsedFile.parse(file.path(), root.flowText().getBytes(StandardCharsets.UTF_8));
        Block recipe = Block.of(new Variants(merged)
                .select(variant.variant(), variant.origin())
                .get(0)
                .root());
        if (recipe.find("benchmark").map(block -> block.text("type")).orElse("").isEmpty()) {
            String script = agentic ? "srt_agentic.sh" : nodes + "_node/srt_fixed_sequence.sh";
            recipe.at("benchmark").put("type", "custom");
            recipe.at("benchmark").putIfUnset("command", "bash " + Site.CHECKOUT_MOUNT + "/benchmarks/" + script);
            gaps.note(benchmark.path(workspace)
                    + " gives the recipe no benchmark, so upstream's usual command is taken.");
        }
        return recipe;
    }

    void bindTelemetry(Block recipe, Job job) {
        boolean required = job.fields().containsKey("power") || job.fields().containsKey("require-power");
        Block telemetry = recipe.find("telemetry")
                .filter(block -> Boolean.TRUE.equals(block.get("enabled")))
                .orElse(null);
        if (row.scenario() == Scenario.AGENTIC && row.entry().multinode()) {
            // With no collector to mark a window for, the client would record its power figures as invalid.
            recipe.at("benchmark", "env").put("ENABLE_AGENTX_POWER", telemetry == null ? "0" : "1");
        }
        if (telemetry == null) {
            if (required) {
                gaps.note("The row asks for power telemetry, which is off.");
            }
            return;
        }
        telemetry.put("required", required);
        recipe.at("benchmark").put("concurrencies", job.concurrencies());
        telemetry
                .find("dcgm_exporter")
                .ifPresent(exporter -> exporterPort()
                        .ifPresentOrElse(
                                port -> exporter.put("port", port),
                                () -> gaps.note(
                                        "telemetry.dcgm_exporter.port: the cluster has no power-exporter-port.")));
        if (job.fields().containsKey("cpu-power")) {
            cluster.srtSlurm("cpu-power-exporter")
                    .ifPresentOrElse(
                            exporter -> telemetry.put("cpu_power_exporter", Block.of(exporter)),
                            () -> gaps.note("telemetry.cpu_power_exporter: the cluster has no cpu-power-exporter."));
        }
    }

    private Optional<Integer> exporterPort() {
        return cluster.count("slurm", "srt-slurm", "power-exporter-port");
    }

    private Optional<Block> read(SharedBlock block) {
        return workspace.file(block.path(workspace)).map(file -> {
            file.problem().ifPresent(broken -> {
                throw broken;
            });
            return Block.of(file.root());
        });
    }
}
