package org.sweepscope.model.analysis.signs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepscope.model.analysis.signs.Symptom.CACHE_HITS_LOST;
import static org.sweepscope.model.analysis.signs.Symptom.DECODE_BOUND;
import static org.sweepscope.model.analysis.signs.Symptom.FAILED_REQUESTS;
import static org.sweepscope.model.analysis.signs.Symptom.KV_CACHE_FULL;
import static org.sweepscope.model.analysis.signs.Symptom.PREFILL_BOUND;
import static org.sweepscope.model.analysis.signs.Symptom.QUEUEING;
import static org.sweepscope.model.analysis.signs.Symptom.SHORT_RUN;
import static org.sweepscope.model.analysis.signs.Symptom.THROUGHPUT_FALLS;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.link.Demo;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Run;
import org.sweepscope.model.results.detail.PointDetail;
import org.sweepscope.model.results.detail.RequestSummary;
import org.sweepscope.model.results.detail.TimeSeries;
import org.sweepscope.model.results.detail.TimeSeries.Quantity;

class SignsTest {
    private static final Deployment ONE_POOL = TestPoint.at(1, 1).build().deployment();
    private static final Workload FIXED = new Workload.FixedLength(8192, 1024);

    /** {@code metrics} are written as {@code name=value name=value}. */
    private static Point point(Deployment deployment, Workload workload, int conc, String metrics) {
        Map<String, Double> values = Arrays.stream(metrics.split(" "))
                .map(pair -> pair.split("="))
                .collect(Collectors.toMap(pair -> pair[0], pair -> Double.valueOf(pair[1])));
        return new Point(
                metrics + conc,
                deployment,
                workload,
                conc,
                null,
                null,
                null,
                new Run("7", null, null),
                1,
                false,
                values,
                List.of(),
                null);
    }

    private static Point agentic(int conc, String metrics) {
        return point(ONE_POOL, Workload.AGENTIC, conc, metrics);
    }

    private static Map<Symptom, String> found(Point point, Point... others) {
        return new Signs(point, List.of(others), PointDetail.NONE).found();
    }

    /** A value a second, of which the first two come before the measured window. */
    private static TimeSeries series(String source, Quantity quantity, double... values) {
        return new TimeSeries(
                source,
                quantity,
                IntStream.range(0, values.length)
                        .mapToObj(i -> new TimeSeries.TimedValue(i - 2, values[i]))
                        .toList());
    }

    private static Map<Symptom, String> foundIn(Point point, TimeSeries... series) {
        PointDetail detail =
                new PointDetail(Optional.empty(), List.of(series), List.of(), OptionalDouble.of(10), Map.of());
        return new Signs(point, List.of(), detail).found();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            16 | gpu_kv_cache_usage_pct=1 | kv-cache-full
            16 | gpu_kv_cache_usage_pct=0.95 | ''
            16 | server_gpu_cache_hit_rate=0.1 theoretical_cache_hit_rate=0.95 | cache-hits-lost
            16 | server_gpu_cache_hit_rate=0.1 | cache-hits-lost
            16 | server_gpu_cache_hit_rate=0.3 theoretical_cache_hit_rate=0.35 | ''
            16 | server_gpu_cache_hit_rate=0.25 server_cpu_cache_hit_rate=0.7 theoretical_cache_hit_rate=0.96 | ''
            16 | mean_ttft=60 mean_e2el=120 | queueing
            1  | mean_ttft=60 mean_e2el=120 | ''
            16 | mean_ttft=60 mean_e2el=120 mean_input_tokens=900000 | ''
            16 | num_requests_failed=9 num_requests_successful=91 | failed-requests
            16 | num_requests_failed=1 num_requests_successful=443 | ''
            16 | num_requests_total=1607 num_requests_successful=720 | ''
            16 | duration_seconds=240 | short-run
            16 | duration_seconds=1800 num_requests_successful=15 | short-run
            """)
    void aRowAloneShows(int conc, String metrics, String sign) {
        assertThat(found(agentic(conc, metrics)).keySet().stream()
                        .map(Symptom::id)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(sign);
    }

    @Test
    void randomPromptsHaveNoHitsToLoseAndNeedFewRequests() {
        assertThat(found(point(ONE_POOL, FIXED, 1, "server_gpu_cache_hit_rate=0 completed=10 duration_seconds=70")))
                .isEmpty();
        assertThat(found(point(ONE_POOL, FIXED, 64, "completed=64"))).containsOnlyKeys(SHORT_RUN);
    }

    @Test
    void theSweepShowsAQueueAndFallingThroughput() {
        Point idle = agentic(2, "mean_ttft=1 mean_e2el=10 tput_per_gpu=900 server_gpu_cache_hit_rate=0.95");
        Point busy = agentic(8, "mean_ttft=8 mean_e2el=20 tput_per_gpu=700 server_gpu_cache_hit_rate=0.7");

        assertThat(found(busy, idle))
                .containsOnlyKeys(CACHE_HITS_LOST, QUEUEING, THROUGHPUT_FALLS)
                .containsEntry(
                        QUEUEING, "The mean TTFT is 8.00 s, 40% of a request's time, against 1.00 s at concurrency 2.");
        assertThat(found(busy, idle.copy("other", new Run("6", null, null)))).isEmpty();
        assertThat(found(idle, busy)).isEmpty();
    }

    @Test
    void aPrefillThatIsSlowAloneIsNoQueue() {
        assertThat(found(agentic(2, "mean_ttft=60 mean_e2el=90"), agentic(1, "mean_ttft=50 mean_e2el=70")))
                .isEmpty();
    }

    @Test
    void seriesCountWithinTheMeasuredWindowAndOutrankThePeak() {
        Point point = agentic(8, "gpu_kv_cache_usage_pct=1");
        TimeSeries running = series("server.log", Quantity.RUNNING, 8, 8, 8, 8, 8);

        assertThat(foundIn(
                        point,
                        series("server.log", Quantity.KV_CACHE_USAGE, 1, 1, .2, .3, .2),
                        running,
                        series("server.log", Quantity.WAITING, 90, 90, 3, 3, 9)))
                .isEmpty();
        assertThat(foundIn(
                        point,
                        series("server.log", Quantity.KV_CACHE_USAGE, 0, 0, .5, .96, 1),
                        running,
                        series("server.log", Quantity.WAITING, 0, 0, 6, 6, 9)))
                .containsOnly(
                        Map.entry(
                                KV_CACHE_FULL,
                                "The KV cache was at least 90% full for 67% of the time, with a median of 96% (server.log)."),
                        Map.entry(QUEUEING, "At the median, 6 requests waited while 8 ran (server.log)."));
    }

    @Test
    void aFewRequestsInLineForPrefillAreNoQueue() {
        Point quick = point(Demo.deployment(1), FIXED, 512, "median_ttft=1 median_e2el=20");

        assertThat(foundIn(
                        quick,
                        series("prefill.out", Quantity.RUNNING, 0, 0, 2),
                        series("prefill.out", Quantity.WAITING, 0, 0, 4)))
                .isEmpty();
    }

    @Test
    void recordsTellOfFailures() {
        PointDetail detail = new PointDetail(
                Optional.of(new RequestSummary(90, 10, 500, Map.of(), List.of())),
                List.of(),
                List.of(),
                OptionalDouble.empty(),
                Map.of());

        assertThat(new Signs(agentic(8, "tput_per_gpu=1"), List.of(), detail).found())
                .containsOnly(Map.entry(
                        FAILED_REQUESTS, "10 of 100 requests failed, and the metrics cover only the others."));
    }

    @Test
    void aQueueIsPrefillsUnlessDecodeIsFullOrPrefillHasRoom() {
        Point queued =
                point(Demo.deployment(1), FIXED, 512, "median_ttft=40 median_e2el=60 input_tput_per_prefill_gpu=5000");
        Point busier = point(Demo.deployment(3), FIXED, 512, "input_tput_per_prefill_gpu=12000");

        assertThat(found(queued)).containsOnlyKeys(PREFILL_BOUND, QUEUEING);
        assertThat(found(queued, busier)).containsOnlyKeys(DECODE_BOUND, QUEUEING);
        assertThat(foundIn(queued, series("node1_decode_w0.out", Quantity.KV_CACHE_USAGE, 0, 0, 1, 1)))
                .containsOnlyKeys(KV_CACHE_FULL, DECODE_BOUND, QUEUEING);
    }

    @Test
    void decodeLimitsWhereLoadMakesTokensSlowerRatherThanMore() {
        Point before = point(Demo.deployment(1), FIXED, 256, "median_ttft=0.3 median_tpot=0.02 tput_per_gpu=1000");

        assertThat(found(
                        point(Demo.deployment(1), FIXED, 512, "median_ttft=0.4 median_tpot=0.035 tput_per_gpu=1150"),
                        before))
                .containsOnlyKeys(DECODE_BOUND);
        assertThat(found(
                        point(Demo.deployment(1), FIXED, 512, "median_ttft=0.4 median_tpot=0.024 tput_per_gpu=1700"),
                        before))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "p90_ttft, 95266, 95.3 s",
        "p90_itl, 47.5, 47.5 ms",
        "gpu_kv_cache_usage_pct, 1, 100%",
        "num_requests_failed, 2, 2"
    })
    void valuesHaveTheUnitThatSuitsThem(String metric, double value, String text) {
        assertThat(Readably.value(Metrics.byId(metric), value)).isEqualTo(text);
    }
}
