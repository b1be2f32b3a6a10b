package org.sweepscope.model.results.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.Rows;
import org.sweepscope.model.results.detail.PointDetail;
import org.sweepscope.model.results.detail.RequestSummary;
import org.sweepscope.model.results.detail.TimeSeries;

/** The detail of real jobs. */
class DetailCorpusTest {
    @TempDir
    Path home;

    private ResultStore ingest(String path, Labels labels) {
        ResultStore store = new ResultStore(home.resolve("results.duckdb"));
        store.ingest(List.of(Corpus.path("artifacts/" + path)), labels, Progress.NONE);
        return store;
    }

    private static List<TimeSeries.TimedValue> values(PointDetail detail, TimeSeries.Quantity quantity) {
        return detail.series().stream()
                .filter(series -> series.quantity() == quantity)
                .flatMap(series -> series.values().stream())
                .toList();
    }

    @Test
    void eachPointOfARunHasItsOwnLogAndRequests() {
        ResultStore store = ingest("run_29003473063", Labels.NONE);
        Map<Integer, PointDetail> details =
                Rows.allPoints(store).stream().collect(Collectors.toMap(Point::conc, store::detail));

        assertThat(details).containsOnlyKeys(1, 4, 8, 16, 32);
        Map.of(1, 365, 4, 372, 8, 380, 16, 402, 32, 434)
                .forEach((conc, reports) -> assertThat(values(details.get(conc), TimeSeries.Quantity.RUNNING))
                        .hasSize(reports));
        RequestSummary requests = details.get(1).requests().orElseThrow();
        assertThat(List.of(requests.succeeded(), requests.failed(), requests.warmUp()))
                .containsExactly(195L, 0L, 1L);
        assertThat(requests.percentiles().get(RequestSummary.Measure.TTFT).get(90))
                .isCloseTo(26_178.7, within(0.1));
        assertThat(details.get(1).measuredSeconds().orElseThrow()).isCloseTo(3542.82, within(0.01));
        assertThat(details.get(16).requests()).isEmpty();
        assertThat(values(details.get(16), TimeSeries.Quantity.WAITING).get(0).seconds())
                .isCloseTo(-518.65, within(0.01));
        assertThat(details.get(16).serverSettings()).containsKey("kv-transfer-config");
    }

    @Test
    void telemetryIsAlignedThoughTheSummaryHasLocalTimes() {
        ResultStore store = ingest("aiperf-fixed", new Labels(Map.of("gpus", "1")));
        PointDetail detail = store.detail(Rows.allPoints(store).get(0));

        assertThat(detail.requests().orElseThrow().succeeded()).isEqualTo(64);
        assertThat(values(detail, TimeSeries.Quantity.GPU_POWER_W))
                .isNotEmpty()
                .allSatisfy(value -> assertThat(value.seconds()).isBetween(-30.0, 60.0));
    }
}
