package org.sweepscope.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlDocument;
import org.sweepscope.model.yaml.YamlEdit;
import org.sweepscope.model.yaml.YamlPath;

/** A small workspace that a test writes and bends: one disaggregated row whose recipe agrees with it in everything. */
public final class Fixture {
    public static final String KEY = "demo-fp8-b200-dynamo";
    public static final String MASTER = "configs/nvidia-master.yaml";
    public static final String RECIPES = "benchmarks/multi_node/srt-slurm-recipes/";
    public static final String RECIPE = RECIPES + "demo/r.yaml";
    public static final String ROW = "scenarios.agentic-coding[0].search-space[0]";

    public static final String VIDEO_KEY = "film-bf16-b200-sglang";
    public static final String VIDEO_RECIPE = "benchmarks/single_node/srt-slurm-recipes/film/v.yaml";

    private final Map<String, String> files = new LinkedHashMap<>();

    /** Schema 2 with a complete recipe, as in September 2026. */
    public static Fixture current(String engine) {
        return master(engine).file(RECIPE, """
                schema: 2
                name: demo
                model: {path: demo, container: "nvcr.io/demo/engine:1", precision: fp8}
                dynamo: {source: {wheel: 1.2.0}}
                resources: {gpu_type: b200, gpus_per_node: 8}
                engine: %1$s
                roles:
                  prefill: {nodes: 1, workers: 1, args: %2$s}
                  decode: {nodes: 2, workers: 2, args: %2$s}
                """.formatted(engine, args(engine)));
    }

    /** Schema 1, as until August 2026. */
    public static Fixture legacy(String engine) {
        return master(engine).file(RECIPE, """
                name: demo
                model: {path: demo, container: "nvcr.io/demo/engine:1", precision: fp8}
                dynamo: {wheel: 1.2.0}
                resources: {gpu_type: b200, gpus_per_node: 8, prefill_nodes: 1, prefill_workers: 1, decode_nodes: 2, decode_workers: 2}
                backend:
                  type: %1$s
                  %1$s_config:
                    prefill: %2$s
                    decode: %2$s
                """.formatted(engine, args(engine)));
    }

    private static String args(String engine) {
        return switch (engine) {
            case "trtllm" -> "{tensor_parallel_size: 8, cache_transceiver_config: {backend: NIXL}}";
            case "sglang" -> "{tensor-parallel-size: 8, disaggregation-transfer-backend: nixl}";
            default -> "{tensor-parallel-size: 8}";
        };
    }

    private static Fixture master(String engine) {
        return new Fixture()
                .file(MASTER, """
                %s:
                  image: nvcr.io/demo/engine:1
                  model: demo/Demo
                  model-prefix: demo
                  runner: cluster:b200-lab
                  precision: fp8
                  framework: dynamo-%s
                  router: { name: dynamo-router, version: "1.2.0" }
                  kv-p2p-transfer: nixl
                  multinode: true
                  disagg: true
                  scenarios:
                    agentic-coding:
                    - search-space:
                      - conc-list: [8, 16]
                        prefill:
                          num-worker: 1
                          tp: 8
                          ep: 1
                          dp-attn: false
                          additional-settings:
                          - "CONFIG_FILE=recipes/demo/r.yaml"
                        decode: { num-worker: 2, tp: 8, ep: 1, dp-attn: false }
                """.formatted(KEY, engine.replace("trtllm", "trt")))
                .file("configs/runners.yaml", """
                labels:
                  cluster:b200-lab: [b200-lab_00]
                hardware:
                  cluster:b200-lab: {gpus-per-node: 8, available-cpu-dram-mib: 2_000_000}
                """);
    }

    public Fixture file(String path, String text) {
        files.put(path, text);
        return this;
    }

    public Fixture without(String path) {
        files.remove(path);
        return this;
    }

    public Fixture replace(String file, String old, String replacement) {
        assertThat(files.get(file)).contains(old);
        return file(file, files.get(file).replace(old, replacement));
    }

    /** Each assignment is {@code path=value}, or {@code -path} to remove a field. */
    public Fixture set(String file, String prefix, String... assignments) {
        for (String assignment : assignments) {
            YamlDocument document = YamlDocument.parse(new Source(file, files.get(file)));
            String[] parts = assignment.split("=", 2);
            YamlEdit edit = parts.length == 1
                    ? YamlEdit.remove(document, YamlPath.parse(prefix + assignment.substring(1)))
                    : YamlEdit.set(
                            document,
                            YamlPath.parse(prefix + parts[0]),
                            FlowText.parse(parts[1]).plain(),
                            List.of());
            file(file, edit.document().source().text());
        }
        return this;
    }

    public Fixture entry(String... assignments) {
        return set(MASTER, KEY + ".", assignments);
    }

    public Fixture row(String... assignments) {
        return set(MASTER, KEY + "." + ROW + ".", assignments);
    }

    public Fixture recipe(String... assignments) {
        return set(RECIPE, "", assignments);
    }

    /** Arguments of the decode role of a schema 2 recipe. */
    public Fixture decodeArgs(String... assignments) {
        return set(RECIPE, "roles.decode.args.", assignments);
    }

    public Path write(Path folder) {
        try {
            for (Map.Entry<String, String> file : files.entrySet()) {
                Files.createDirectories(folder.resolve(file.getKey()).getParent());
                Files.writeString(folder.resolve(file.getKey()), file.getValue());
            }
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Workspace open(Path folder) {
        return Workspace.open(write(folder));
    }

    public String text(String path) {
        return files.get(path);
    }

    public Fixture move(String from, String to) {
        return file(to, files.remove(from));
    }

    /** Adds an entry with one video row, and its recipe. */
    public Fixture withVideo() {
        return file(VIDEO_RECIPE, "schema: 2\nengine: sglang\nroles: {agg: {nodes: 1, args: {steps: 50}}}\n")
                .file(MASTER, text(MASTER) + VIDEO_KEY + """
:
  image: lmsysorg/sglang:v1
  model: demo/Film
  model-prefix: film
  runner: cluster:b200-lab
  precision: bf16
  framework: sglang
  multinode: false
  scenarios:
    video-generation:
    - spec: film.yaml
      set: release
      search-space:
      - {gpus: 4, srt-recipe: benchmarks/single_node/srt-slurm-recipes/film/v.yaml, conc-list: [1]}
""");
    }

    /** Makes it a checkout in which each pull request has a changelog file. */
    public Fixture changelogFolder() {
        return file("perf-changelog/README.md", "One file for each pull request.\n");
    }

    /** Turns the sweep into 8k1k. Set the row's values first: {@link #row} finds only the agentic one. */
    public Fixture fixedLength() {
        return replace(
                MASTER,
                "agentic-coding:\n    - search-space:",
                "fixed-seq-len:\n    - isl: 8192\n      osl: 1024\n      search-space:");
    }
}
