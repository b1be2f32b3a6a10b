package org.sweepscope.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.yaml.YamlNode;

class TypedRowTest {
    private static final String PAIR =
            "prefill: {num-worker: 2, tp: 4, ep: 0, hardware: B200}, decode: {num-worker: 1, tp: 8, hardware: h200}";

    @TempDir
    Path folder;

    private Workspace with(String row) throws IOException {
        Files.createDirectories(folder.resolve("configs"));
        Files.writeString(folder.resolve("configs/a-master.yaml"), """
                demo:
                  image: engine:1
                  runner: cluster:b200-x
                  multinode: true
                  router: {name: first}
                  scenarios:
                    agentic-coding:
                    - duration: 60
                      search-space:
                      - {%s}
                """.formatted(row));
        return Workspace.open(folder);
    }

    private Row row(String fields) throws IOException {
        return with(fields).rows().get(0);
    }

    @Test
    void aFieldIsFoundOnTheRowItsGroupOrItsEntry() throws IOException {
        Workspace workspace = with("tp: 8, router: {name: own}, spec-decoding: mtp");
        Row row = workspace.rows().get(0);
        YamlNode root = workspace.masters().get(0).root();

        assertThat(row.get(MasterField.IMAGE).text()).isEqualTo("engine:1");
        assertThat(row.integer(MasterField.DURATION)).isEqualTo(60);
        assertThat(row.get(MasterField.ROUTER).get("name").text()).isEqualTo("own");
        assertThat(row("tp: 8").get(MasterField.ROUTER).get("name").text()).isEqualTo("first");
        assertThat(MasterField.values())
                .allSatisfy(field -> assertThat(row.path(field).find(root).plain())
                        .isEqualTo(row.get(field).plain()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tp: 8 | none
            kv-offloading: none | none
            kv-offloading: dram | on
            kv-offloading: dram, kv-offload-backend: {name: LMCache} | lmcache
            kv-offloading: dram, kv-offload-backend: hicache | hicache
            offloading: cpu | cpu
            """)
    void everySpellingOfOffloadHasItsLabel(String fields, String label) throws IOException {
        assertThat(row(fields).publishedOffload()).isEqualTo(label);
    }

    @Test
    void labelsComeFromAllWorkers() throws IOException {
        Row row = row(PAIR);

        assertThat(row.gpus()).isEqualTo(16);
        assertThat(row.publishedGpu()).isEqualTo("b200+h200");
        assertThat(row.publishedSpec()).isEqualTo("none");
        assertThat(row.publishedTopology())
                .isPresent()
                .isEqualTo(row(PAIR.replace("ep: 0", "ep: 1")).topology())
                .isNotEqualTo(row.topology());
    }

    @Test
    void whereEveryJobHasTelemetryOnlyAnExporterGivesTheDcgmBlock() throws IOException {
        Workspace earlier = with(PAIR + ", power: true");
        assertThat(SharedBlock.telemetry(earlier, earlier.rows().get(0), false)).contains(SharedBlock.TELEMETRY_DCGM);

        Files.createDirectories(folder.resolve("configs/srt-recipes"));
        Files.writeString(folder.resolve("configs/srt-recipes/telemetry-native.yaml"), "telemetry: {enabled: true}");
        Workspace later = Workspace.open(folder);
        assertThat(SharedBlock.telemetry(later, later.rows().get(0), false)).contains(SharedBlock.TELEMETRY_NATIVE);
        assertThat(SharedBlock.telemetry(later, later.rows().get(0), true)).contains(SharedBlock.TELEMETRY_DCGM);
    }
}
