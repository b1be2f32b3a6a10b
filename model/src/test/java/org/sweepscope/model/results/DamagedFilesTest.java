package org.sweepscope.model.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.files.Neighbours;
import org.sweepscope.model.results.store.Sql;

/** Damaged copies of a file of each shape. Each gives points that can be charted, or is named with a reason. */
class DamagedFilesTest {
    private static final long SEED = Long.getLong("mutation.seed", 20261225);
    private static final int COPIES = Integer.getInteger("mutation.copies", 80);
    private static final Labels LABELS = new Labels(Map.of("gpus", "8", "workload", "8k1k", "conc", "4"));
    private static final Pattern VALUE = Pattern.compile("\"[^\"]*\"|[\\w.+-]+|(?<=:)\\{[^{}]*}");
    private static final List<String> ODD = List.of(
            "null",
            "true",
            "0",
            "-1",
            "0.5",
            "1e308",
            "1e-320",
            "1e999",
            "NaN",
            "-Infinity",
            "99999",
            "100000000",
            "2147483648",
            "9223372036854775807",
            "9".repeat(40),
            "[]",
            "[[1]]",
            "{}",
            "{\"name\":{}}",
            "\"\"",
            "\"-\"",
            "\"/\"",
            "\"$1\\\\\"",
            "\"\\u0000\\ud800\"",
            "\"镜像\"",
            "\"2026-13-45\"",
            "\"agentic\"",
            "\"" + "1,000".repeat(2000) + "\"");

    @TempDir
    Path temp;

    private static Map<String, byte[]> samples() throws IOException {
        String times = "{'unit':'ms','avg':9,'p50':8,'p90':12}";
        String record =
                "{'metadata':{'request_start_ns':1000,'request_end_ns':9000000},'metrics':{'request_latency':{'value':8,'unit':'ms'},"
                        + "'inter_chunk_latency':{'value':[1,2],'unit':'ms'},'input_sequence_length':{'value':8000},'output_sequence_length':{'value':900}}}\n";
        Map<String, String> texts = new TreeMap<>(Map.ofEntries(
                Map.entry(
                        "api.json",
                        Rows.api(
                                "'p90_tpot':0.02,'total_tput_tps':7204,'pp':1",
                                "'benchmark_type':'single_turn','offload_mode':'on'")),
                Map.entry(
                        "split.json",
                        Rows.api("'input_tput_per_gpu':3002,'output_tput_per_gpu':200", Rows.ONE_P_THREE_D)),
                Map.entry("single.json", Rows.fixed("'pp':1,'pcp_size':1,'image':'a#b'")),
                Map.entry("multinode.json", Rows.fixed(Rows.ONE_P_THREE_D)),
                Map.entry("flat.json", Rows.flat("'p90_intvty':60,'offloading':'cpu'")),
                Map.entry(
                        "nested.json",
                        Rows.nested(
                                "'itl':{'p90':0.02},'intvty':{'p90':50}",
                                "'kv_offloading':'dram','kv_offload_backend':{'name':'x'}")),
                Map.entry(
                        "legacy.json",
                        "{'hw':'gb200','tp':24,'conc':8,'model':'a/DeepSeek-R1','framework':'dynamo-trt','mtp':'on','tput_per_gpu':9,'output_tput_per_gpu':1}"),
                Map.entry(
                        "eval.json",
                        Rows.fixed("'task':'gsm8k','score':0.9,'dp_attention':'prefill=true,decode=false'")),
                Map.entry(
                        "raw.json",
                        "{'date':'20260304-101112','model_id':'a/b','completed':10,'max_concurrency':8,'total_input_tokens':74000,'total_output_tokens':9300,"
                                + "'duration':11,'dataset_name':'random','random_input_len':8192,'random_output_len':1024,'median_tpot_ms':20}"),
                Map.entry(
                        "aiperf.json",
                        "{'input_config':{'loadgen':{'concurrency':4}},'request_count':{'avg':5},'request_latency':"
                                + times + ",'benchmark_duration':" + times
                                + ",'total_isl':{'avg':90},'total_osl':{'avg':9},'start_time':'2026-03-04T10:11:12'}"),
                Map.entry("records.jsonl", record + record),
                Map.entry("dashboard.csv", """
                                # note
                                Model,ISL,OSL,Hardware,TP,Concurrency,Date,Throughput/GPU (tok/s),Mean TPOT (ms),Disaggregated,Num Prefill GPUs,Num Decode GPUs
                                GLM-5,1024,1024,h200,8,4,2026-06-02,98.5,0.01,true,2,6
                                """),
                Map.entry(
                        "rollup.csv",
                        "Total Working GPU Count,Prefill Working GPU Count,Decode Working GPU Count,Concurrency,Total Token Throughput,Median TPOT\n24,8,16,64,868.7,15.5\n"),
                Map.entry("export.csv", """
                                model,workload,gpu,framework,precision,spec,offload,layout,gpus,conc,date,synthetic,sweepscope_format,tput_per_gpu (tok/s)
                                dsr1,8k1k,b200,vllm,fp4,none,none,P 1xTP4 / D 3xDEP4,16,8,2026-06-02,false,1,9.5
                                """)));
        Map<String, byte[]> samples = new TreeMap<>();
        texts.forEach((name, text) -> samples.put(name, bytes(text)));
        samples.put(
                "dump.zip",
                zip(
                        Map.of(
                                "configs.json", "[{'id':3,'hardware':'h100','model':'dsr1','prefill_tp':8}]",
                                "workflow_runs.json",
                                        "[{'id':9,'github_run_id':'20000000001','html_url':'https://example.org/runs/1','run_attempt':2}]",
                                "benchmark_results.json",
                                        "[{'config_id':3,'workflow_run_id':9,'isl':1024,'osl':1024,'conc':4,'metrics':{'tput_per_gpu':5}}]")));
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes(Rows.fixed()));
        }
        samples.put("packed.json.gz", packed.toByteArray());
        return samples;
    }

    private static byte[] bytes(String text) {
        return text.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
    }

    private static byte[] zip(Map<String, String> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> file : new TreeMap<>(files).entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTime(0);
                zip.putNextEntry(entry);
                zip.write(bytes(file.getValue()));
            }
        }
        return bytes.toByteArray();
    }

    /** Mostly another value in a valid place, which reaches further into a reader than broken syntax does. */
    private static byte[] mutated(byte[] sample, boolean text, Random random) {
        byte[] copy = sample.clone();
        int kind = random.nextInt(text ? 10 : 3);
        if (kind == 0) {
            return Arrays.copyOf(copy, random.nextInt(copy.length));
        }
        if (kind < 3) {
            copy[random.nextInt(copy.length)] = (byte) random.nextInt(256);
            return copy;
        }
        String changed = new String(copy, StandardCharsets.UTF_8);
        for (int times = 1 + random.nextInt(3); times > 0; times--) {
            String now = changed;
            List<MatchResult> values = VALUE.matcher(now)
                    .results()
                    .filter(value -> !now.startsWith(":", value.end()))
                    .toList();

            MatchResult value = values.get(random.nextInt(values.size()));
            changed =
                    now.substring(0, value.start()) + ODD.get(random.nextInt(ODD.size())) + now.substring(value.end());
        }
        return changed.getBytes(StandardCharsets.UTF_8);
    }

    private List<Path> copies(String name, byte[] sample, int count, Random random) throws IOException {
        List<Path> files = new ArrayList<>(List.of(Files.write(temp.resolve(name), sample)));
        for (int i = 0; i < count; i++) {
            files.add(Files.write(
                    temp.resolve(i + "-" + name), mutated(sample, name.matches(".*(json|jsonl|csv)"), random)));
        }
        return files;
    }

    private void assertEachIsReadOrNamed(List<Path> files) {
        ResultStore store = new ResultStore(temp.resolve("results.duckdb"));
        ImportReport report = store.ingest(files, LABELS, Progress.NONE);

        Set<String> read = new HashSet<>();
        store.rows(row -> read.add(row.source().replaceFirst("!/.*", "")));
        Set<String> named = report.skipped().stream()
                .map(note -> note.source().replaceFirst("!/.*", ""))
                .collect(Collectors.toSet());
        assertThat(files.stream().map(Path::toString).filter(file -> !read.contains(file)))
                .allMatch(named::contains)
                .allMatch(file -> Character.isDigit(Neighbours.fileName(file).charAt(0)), "is a damaged copy");
        assertThat(report.skipped())
                .noneMatch(note -> note.reason().matches(".*(Exception|com\\.fasterxml|Feature|Constraints).*"));
        store.models().forEach(store::evals);
        for (List<Point> points : store.allPoints(Progress.NONE)) {
            assertThat(points)
                    .allMatch(point -> point.deployment().gpus() > 0
                            && point.conc() > 0
                            && point.metrics().values().stream().allMatch(Double::isFinite));
            Benchmark benchmark = new Benchmark(
                    points.get(0).deployment().model(), points.get(0).workload());
            assertThat(new Analysis(View.of(benchmark), points).fronts())
                    .noneMatch(front -> front.points().isEmpty());
        }
    }

    @Test
    @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void everyReaderSurvivesDamagedFiles() throws IOException {
        Random random = new Random(SEED);
        List<Path> files = new ArrayList<>();
        for (Map.Entry<String, byte[]> sample : samples().entrySet()) {
            files.addAll(copies(sample.getKey(), sample.getValue(), COPIES, random));
        }
        assertEachIsReadOrNamed(files);
    }

    @Test
    @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void theParquetReaderSurvivesDamagedFiles() throws Exception {
        Path sample = temp.resolve("sample");
        try (Connection connection = DuckDb.connect(Map.of())) {
            Sql.update(
                    connection,
                    "COPY (SELECT 'b200' hw, 8 tp, 4 conc, 1024 isl, 1024 osl, 9.5::DOUBLE tput_per_gpu) TO '" + sample
                            + "' (FORMAT parquet)");
        }
        assertEachIsReadOrNamed(copies("rows.parquet", Files.readAllBytes(sample), COPIES / 4, new Random(SEED)));
    }

    @Test
    @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aDamagedJobFolderHidesNoResult() throws IOException {
        byte[] job = bytes(
                "{'job_id':'4','backend_type':'sglang','benchmark':{'isl':8192,'osl':1024},'resources':{'prefill_workers':1,'decode_workers':3,'gpus_per_prefill':4,'gpus_per_decode':4}}");
        byte[] recipe = bytes(
                "{'model':{'path':'dsr1'},'resources':{'gpu_type':'gb200','gpus_per_node':4,'prefill_workers':1,'decode_workers':3,'prefill_nodes':1,'decode_nodes':3},"
                        + "'backend':{'type':'sglang','sglang_config':{'prefill':{'tp-size':4},'decode':{'tp-size':4,'ep-size':4}}}}");
        byte[] raw = Objects.requireNonNull(samples().get("raw.json"));
        Random random = new Random(SEED);
        List<Path> results = new ArrayList<>();
        for (int i = 0; i < COPIES; i++) {
            Path folder = Files.createDirectory(temp.resolve("job" + i));
            Files.write(folder.resolve("4.json"), mutated(job, true, random));
            Files.write(folder.resolve("config.yaml"), mutated(recipe, true, random));
            results.add(Files.write(folder.resolve("result.json"), raw));
        }
        assertEachIsReadOrNamed(results);
    }
}
