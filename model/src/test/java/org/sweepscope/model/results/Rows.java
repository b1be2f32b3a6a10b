package org.sweepscope.model.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.files.JsonRows;
import org.sweepscope.model.results.shapes.Observation;
import org.sweepscope.model.results.shapes.RowReaders;

/** Small invented rows of each shape. {@code changes} is JSON members, with single quotes, that replace a row's own. */
public final class Rows {
    private static final String ARTIFACT =
            "'hw':'cluster:b200-nv','infmax_model_prefix':'dsr1','model':'org/DeepSeek-R1',"
                    + "'framework':'vllm','precision':'fp4','conc':8,'tp':8,'ep':1,'dp_attention':'false','disagg':false";
    public static final String ONE_P_THREE_D =
            "'disagg':true,'is_multinode':true,'prefill_tp':4,'prefill_num_workers':1,"
                    + "'num_prefill_gpu':4,'decode_tp':4,'decode_num_workers':3,'num_decode_gpu':12";

    private Rows() {}

    public static String fixed(String... changes) {
        return row(ARTIFACT + ",'isl':8192,'osl':1024,'tput_per_gpu':900.5,'median_tpot':0.02", changes);
    }

    public static String flat(String... changes) {
        return row(ARTIFACT + ",'scenario_type':'agentic-coding','tput_per_gpu':900.5,'p90_itl':0.02", changes);
    }

    static String nested(String latency, String... changes) {
        return row(
                ARTIFACT + ",'scenario_type':'agentic-coding','request_metrics':{'latency':{" + latency
                        + "},'throughput':{'per_gpu':{'total_tput_tps':900.5}}}",
                changes);
    }

    public static String api(String metrics, String... changes) {
        return row(
                "'hardware':'b200','model':'dsr1','framework':'vllm','precision':'fp4','conc':8,'isl':8192,'osl':1024,"
                        + "'disagg':false,'prefill_tp':8,'decode_tp':8,'num_prefill_gpu':8,'num_decode_gpu':8,"
                        + "'date':'2026-05-04','run_url':'https://example.org/actions/runs/123/attempts/2',"
                        + "'metrics':{'tput_per_gpu':900.5" + (metrics.isEmpty() ? "" : "," + metrics) + "}",
                changes);
    }

    /** Of a repeated key the last counts, as in Python. */
    private static String row(String members, String... changes) {
        return Stream.concat(Stream.of(members), Stream.of(changes))
                .collect(Collectors.joining(",", "{", "}"))
                .replace('\'', '"');
    }

    public static Path write(Path file, String... rows) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, "[" + String.join(",\n", rows) + "]");
    }

    public static Observation read(String json) {
        JsonRow row = JsonRows.parse(json);
        return RowReaders.of(row).orElseThrow().read(row, Labels.NONE);
    }

    public static List<Point> allPoints(PointSource source) {
        return source.benchmarks().entrySet().stream()
                .flatMap(benchmark -> {
                    List<Point> points = source.points(benchmark.getKey());
                    assertThat(points).as("the points that benchmarks() counts").hasSize(benchmark.getValue());
                    return points.stream();
                })
                .toList();
    }
}
