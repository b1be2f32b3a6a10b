package org.sweepscope.model.results.detail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.sweepscope.model.results.detail.JobFilesTest.values;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.results.detail.TimeSeries.Quantity;

class JobFilesCorpusTest {
    private static Recording read(String folder, String name) throws IOException {
        try (Stream<Path> files = Files.walk(Corpus.path("artifacts"))) {
            Path file = files.filter(path -> path.toString().contains(folder) && path.endsWith(name))
                    .findFirst()
                    .orElseThrow();
            try (InputStream in = Files.newInputStream(file)) {
                return JobFiles.read(name, in);
            }
        }
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 365, 1, 0, 0.077, 0.138",
        "4, 372, 4, 1, 0.281, 0.407",
        "8, 380, 8, 3, 0.513, 0.739",
        "16, 402, 14, 10, 0.963, 1",
        "32, 434, 12, 37, 0.962, 1"
    })
    void vllm(int conc, int lines, double running, double waiting, double usage, double most) throws IOException {
        Recording log = read("_conc" + conc + "_", "server.log");

        assertThat(log.series()).hasSize(4).allMatch(series -> series.values().size() == lines);
        assertThat(median(values(log, Quantity.RUNNING))).isEqualTo(running);
        assertThat(median(values(log, Quantity.WAITING))).isEqualTo(waiting);
        assertThat(median(values(log, Quantity.KV_CACHE_USAGE))).isCloseTo(usage, within(0.0015));
        assertThat(Collections.max(values(log, Quantity.KV_CACHE_USAGE))).isCloseTo(most, within(1e-9));
    }

    @Test
    void sglang() throws IOException {
        Recording log = read("_h200_sglang_", "server.log");

        assertThat(values(log, Quantity.WAITING)).hasSize(11_691).containsOnly(0.0);
        assertThat(Collections.max(values(log, Quantity.RUNNING))).isEqualTo(64);
        assertThat(Collections.max(values(log, Quantity.KV_CACHE_USAGE))).isEqualTo(0.25);
    }

    @Test
    void gpus() throws IOException {
        List<Double> monitor = values(read("_h200_sglang_", "gpu_metrics.csv"), Quantity.GPU_POWER_W);
        assertThat(monitor).hasSizeBetween(2_800, 2_950).allMatch(watts -> watts > 60 && watts < 700);

        List<Double> telemetry = values(read("aiperf-fixed", "gpu_telemetry_export.jsonl"), Quantity.GPU_POWER_W);
        assertThat(telemetry).startsWith(53.355).allMatch(watts -> watts < 310);
    }
}
