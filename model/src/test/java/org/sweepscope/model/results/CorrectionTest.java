package org.sweepscope.model.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.core.Progress;

class CorrectionTest {
    @TempDir
    Path temp;

    private ResultStore store() {
        return new ResultStore(temp.resolve("results.duckdb"));
    }

    private ImportReport ingest(String... rows) throws IOException {
        return store().ingest(List.of(Rows.write(temp.resolve("rows.json"), rows)), Labels.NONE, Progress.NONE);
    }

    private List<Point> points() {
        return Rows.allPoints(store());
    }

    private void correct(Map<String, String> changes) {
        store().correct(points().subList(0, 1), new Labels(changes));
    }

    @Test
    void undeclaredDataParallelismCanBeCorrectedAndRestored() throws IOException {
        String row = Rows.fixed("'tp':1,'output_tput_per_gpu':100");
        ingest(row);
        List<Point> original = points();

        correct(Map.of("gpus", "4"));
        correct(Map.of("model", "dsv4"));

        assertThat(ingest(row).added()).isZero();
        assertThat(points()).singleElement().satisfies(point -> {
            assertThat(point.id()).isEqualTo(original.get(0).id());
            assertThat(point.deployment().model()).isEqualTo("dsv4");
            assertThat(point.deployment().topology().layout()).isEqualTo("4xTP1");
            assertThat(point.metrics())
                    .containsEntry("tput_per_gpu", 225.125)
                    .containsEntry("output_tput_per_gpu", 25.0)
                    .containsEntry("output_tput_per_decode_gpu", 25.0)
                    .containsEntry("median_tpot", 0.02);
        });
        assertThat(store().corrections(points()).values())
                .extracting(Correction::original)
                .containsExactly(Preview.of(original.get(0)));
        assertThat(store().restore(points())).isEqualTo(1);
        assertThat(points()).isEqualTo(original);
    }

    @Test
    void figuresPerRoleNeedTheCountOfEachRole() throws IOException {
        ingest(Rows.fixed(Rows.ONE_P_THREE_D, "'tput_per_gpu':100,'input_tput_per_gpu':340,'output_tput_per_gpu':20"));

        correct(Map.of("gpus", "32"));
        assertThat(points().get(0).metrics())
                .containsEntry("output_tput_per_gpu", 7.5)
                .doesNotContainKey("output_tput_per_decode_gpu");

        correct(Map.of("prefill-gpus", "8", "decode-gpus", "24"));
        assertThat(points().get(0).metrics())
                .containsEntry("tput_per_gpu", 50.0)
                .containsEntry("output_tput_per_decode_gpu", 10.0);
    }

    @Test
    void aCorrectedPointJoinsTheOneThatItThenEquals() throws IOException {
        ingest(Rows.fixed("'hw':'h100'"), Rows.fixed());

        correct(Map.of("gpu", "B200"));
        assertThat(points()).hasSize(1);

        store().restore(points());
        assertThat(points()).hasSize(2);
    }

    @Test
    void aCorrectionLeavesWithTheLastImportOfItsPoint() throws IOException {
        ImportReport report = ingest(Rows.fixed());
        correct(Map.of("gpu", "h100"));

        store().remove(report.id());
        ingest(Rows.fixed());

        assertThat(points().get(0).deployment().gpu()).isEqualTo("b200");
    }
}
