package org.sweepscope.model.bind;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sweepscope.model.engine.Speculation;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.yaml.YamlNode;

/** The variables through which upstream's workflow tells the benchmark client what it measures. */
final class JobVariables {
    /** Paths in the container, at which upstream's clusters mount their caches. */
    static final List<String> CACHES = List.of("/hf_hub_cache", "/aiperf_mmap_cache");

    /** srt-slurm mounts the job folder's {@code logs} here, so results written under it can be collected. */
    private static final String LOGS = "/logs";

    static final Map<Dimension, String> SIZES = new EnumMap<>(
            Map.of(Dimension.TP, "TP", Dimension.PP, "PP_SIZE", Dimension.DCP, "DCP_SIZE", Dimension.PCP, "PCP_SIZE"));

    private final Job job;
    private final Row row;
    private final Map<String, String> variables = new LinkedHashMap<>();

    private JobVariables(Job job) {
        this.job = job;
        row = job.row();
    }

    /** Those that describe the job. */
    static Map<String, String> of(Job job, Optional<Speculation> speculation) {
        JobVariables all = new JobVariables(job);
        all.general();
        speculation.ifPresent(all::speculation);
        if (all.row.scenario() == Scenario.FIXED) {
            all.fixed(speculation.isPresent());
        } else {
            all.copy(MasterField.DURATION, MasterField.KV_OFFLOADING);
            all.copy("total-cpu-dram-gb", "decode-cpu-dram-gb");
            all.put("KV_OFFLOAD_BACKEND", all.row.offloadBackend().text());
            all.json("KV_OFFLOAD_BACKEND_METADATA", all.row.get(MasterField.KV_OFFLOAD_BACKEND));
        }
        if (all.row.entry().multinode()) {
            all.multinode();
        } else {
            all.singleNode();
        }
        return all.variables;
    }

    /** Those that say where things are. A recipe may have its own. */
    static Map<String, String> places(Job job, String name) {
        Map<String, String> places = new LinkedHashMap<>();
        places.put("INFMAX_CONTAINER_WORKSPACE", Site.CHECKOUT_MOUNT);
        places.put("RESULT_FILENAME", name);
        if (job.row().scenario() == Scenario.FIXED) {
            places.put("RESULT_DIR", LOGS);
            return places;
        }
        places.put("RESULT_DIR", LOGS + "/agentic");
        places.put("AGENTIC_OUTPUT_DIR", LOGS + "/agentic");
        if (job.row().entry().usesFragments()) {
            places.put("HF_HUB_CACHE", CACHES.get(0));
            places.put("HUGGINGFACE_HUB_CACHE", CACHES.get(0));
            if (job.row().entry().multinode()) {
                places.put("AIPERF_DATASET_MMAP_CACHE_DIR", CACHES.get(1));
            }
        }
        return places;
    }

    private void general() {
        copy("exp-name");
        copy(MasterField.IMAGE, MasterField.MODEL, MasterField.MODEL_PREFIX, MasterField.PRECISION);
        copy(MasterField.FRAMEWORK, MasterField.SPEC_DECODING, MasterField.KV_P2P_TRANSFER);
        put("RUNNER_TYPE", row.entry().runner());
        put("DISAGG", row.entry().disagg());
        put("IS_MULTINODE", row.entry().multinode());
        put("SCENARIO_TYPE", row.scenario().key());
        put("IS_AGENTIC", row.scenario() == Scenario.AGENTIC ? 1 : 0);
        put("RUN_EVAL", false);
        put("EVAL_ONLY", false);
        put("REQUIRE_POWER", job.fields().containsKey("require-power") ? 1 : 0);
        if (job.concurrencies().size() == 1) {
            put("CONC", job.concurrencies().get(0));
        }
        json("ROUTER_METADATA", row.get(MasterField.ROUTER));
    }

    private void speculation(Speculation speculation) {
        put("SPEC_ALGORITHM", speculation.method().value());
        put("SPEC_DRAFT_MODEL", speculation.draftModel());
    }

    private void fixed(boolean speculates) {
        copy(MasterField.ISL, MasterField.OSL);
        copy("max-model-len");
        put("RANDOM_RANGE_RATIO", "0.8");
        if (!row.entry().multinode()) {
            put("USE_CHAT_TEMPLATE", speculates);
        }
    }

    private void singleNode() {
        Worker worker = row.workers().get(0);
        SIZES.forEach((size, name) -> put(name, worker.size(size)));
        put("EP_SIZE", worker.size(Dimension.EP));
        put("DP_ATTENTION", worker.dpAttention());
        put("GPU_COUNT", worker.gpus());
    }

    /** Upstream's workflows know only the pair, so one pool is a prefill beside a decode with no workers. */
    private void multinode() {
        put("CONC_LIST", job.concurrencies().stream().map(String::valueOf).collect(Collectors.joining(" ")));
        Worker first = row.workers().get(0);
        Optional<Worker> decode = row.worker(Role.DECODE);
        worker("PREFILL_", first, first.count());
        worker("DECODE_", decode.orElse(first), decode.map(Worker::count).orElse(0));
        put("PREFILL_DWDP_SIZE", first.get(MasterField.DWDP_SIZE).text());
    }

    private void worker(String prefix, Worker worker, int count) {
        put(prefix + "NUM_WORKERS", count);
        SIZES.forEach((size, name) -> put(prefix + name, worker.size(size)));
        put(prefix + "EP", worker.size(Dimension.EP));
        put(prefix + "DP_ATTN", worker.dpAttention());
        put(prefix + "HARDWARE", worker.get(MasterField.HARDWARE).text());
    }

    private void copy(MasterField... fields) {
        List.of(fields).forEach(field -> copy(field.key()));
    }

    /** Fields of the matrix whose variables have their names, in capitals. */
    private void copy(String... fields) {
        for (String field : fields) {
            put(
                    field.toUpperCase(Locale.ROOT).replace('-', '_'),
                    Objects.toString(job.fields().get(field), ""));
        }
    }

    private void json(String name, YamlNode component) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        component.fields().stream()
                .filter(field -> field.value().isSet())
                .forEach(field -> json.put(field.name(), field.value().text()));
        put(name, json.isEmpty() ? "" : json.toString());
    }

    private void put(String name, Object value) {
        if (!value.toString().isEmpty()) {
            variables.put(name, value.toString());
        }
    }
}
