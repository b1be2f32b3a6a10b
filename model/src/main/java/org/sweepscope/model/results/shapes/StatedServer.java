package org.sweepscope.model.results.shapes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.ModelKeys;
import org.sweepscope.model.results.Names;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.files.Neighbours;
import org.sweepscope.model.upstream.UpstreamFacts;

/**
 * The server's arguments inside a client's result. SGLang's client copies all of them into {@code server_info}, and
 * {@code vllm bench sweep} adds those that it varied to the row itself. A {@link ServerCommand} is read by the same rules.
 */
final class StatedServer {
    static final String INFO = "server_info";

    static final String INFO_ENGINE = UpstreamFacts.engines().stream()
            .filter(engine -> engine.server().info().equals(INFO))
            .findFirst()
            .orElseThrow()
            .label();
    private static final List<String> ROLES = List.of("prefill", "decode");
    private static final List<String> TENSOR = List.of("tensor_parallel_size", "tp_size", "tp");
    private static final List<String> DATA = List.of("data_parallel_size", "dp_size", "dp");
    private static final List<String> STAGES = List.of("pipeline_parallel_size", "pp_size", "pp");
    private static final List<String> EXPERTS = List.of("expert_parallel_size", "ep_size", "ep");
    private static final List<String> DECODE_CONTEXT = List.of("decode_context_parallel_size", "dcp_size", "dcp");
    private static final List<String> PREFILL_CONTEXT = List.of("prefill_context_parallel_size", "pcp_size", "pcp");
    private static final List<String> OTHERS = List.of(
            "model_path",
            "quantization",
            "speculative_algorithm",
            "disaggregation_mode",
            "enable_dp_attention",
            "enable_expert_parallel");
    private static final Set<String> ARGUMENTS = Stream.of(
                    TENSOR, DATA, STAGES, EXPERTS, DECODE_CONTEXT, PREFILL_CONTEXT, OTHERS)
            .flatMap(List::stream)
            .collect(Collectors.toUnmodifiableSet());
    private static final Pattern PRECISION = Pattern.compile("fp[48]|int[48]");

    private static final Pattern METHOD = Pattern.compile("method\\W+(\\w+)");

    private StatedServer() {}

    /** A sweep's parameters may be written as the options are: {@code --tensor-parallel-size}. */
    private static String plainName(String key) {
        return key.replaceFirst("^-+", "").replace('-', '_');
    }

    static boolean isArgument(String key) {
        return ARGUMENTS.contains(plainName(key));
    }

    /** Only the arguments that are read here. The rest of a {@code server_info} is large, and holds the API key. */
    static ObjectNode arguments(JsonNode source) {
        ObjectNode kept = JsonNodeFactory.instance.objectNode();
        for (Map.Entry<String, JsonNode> field : source.properties()) {
            if (isArgument(field.getKey())) {
                kept.set(plainName(field.getKey()), field.getValue());
            } else if (ROLES.contains(field.getKey()) && field.getValue().isArray()) {
                ArrayNode workers = kept.putArray(field.getKey());
                field.getValue().forEach(worker -> workers.add(arguments(worker)));
            }
        }
        return kept;
    }

    /** Empty if the row does not name them. */
    static String weights(JsonRow row) {
        return engine(row.child(INFO)).text("model_path");
    }

    /** The router of a disaggregated deployment answers with a list of servers for each role. */
    private static JsonRow engine(JsonRow info) {
        return info.has("decode") ? new JsonRow(info.json().path("decode").path(0)) : info;
    }

    static Labels labels(JsonRow row) {
        Map<String, String> labels = new HashMap<>();
        JsonRow info = row.child(INFO);
        JsonRow engine = engine(info);
        if (engine.has("model_path") || engine.has("tp_size")) {
            labels.put("framework", INFO_ENGINE);
            if (engine.has("speculative_algorithm")) {
                labels.put("spec", spec(engine.text("speculative_algorithm")));
            }
            putWholeDeployment(info, labels);
        } else {
            engine = new JsonRow(arguments(row.json()));
            putPool(engine, "", 1, labels);
        }
        putPrecision(engine.text("quantization"), labels);
        return Labels.ofValid(labels);
    }

    /** A whole command states every size, since one that it leaves out is 1. */
    static Labels labels(ServerCommand command) {
        ObjectNode all = JsonNodeFactory.instance.objectNode();
        command.settings().forEach((name, value) -> all.put(plainName(name), value));
        JsonRow args = new JsonRow(all);
        Map<String, String> labels = new HashMap<>();
        boolean sized = Stream.of(TENSOR, DATA, STAGES, PREFILL_CONTEXT)
                .flatMap(List::stream)
                .allMatch(name -> !args.has(name) || args.text(name).matches("[1-9]\\d{0,4}"));
        // TensorRT-LLM's options file may set the sizes.
        if (command.whole() && sized && (size(args, TENSOR) > 0 || !args.has("extra_llm_api_options"))) {
            all.put(TENSOR.get(0), Math.max(1, size(args, TENSOR)));
            putPool(args, "", 1, labels);
            labels.values().removeIf(value -> value.equals("1") || value.equals("false"));
            labels.putIfAbsent("tp", "1");
        }
        labels.put("framework", command.engine());
        String weights = args.text("model");
        if (!weights.contains("$") && !ModelKeys.ofPath(weights).matches("models?")) {
            labels.put("model", ModelKeys.ofPath(weights));
            putPrecision(Neighbours.fileName(weights), labels);
        }
        putPrecision(args.text("quantization"), labels);
        Matcher method = METHOD.matcher(args.text("speculative_config"));
        String spec = method.find()
                ? method.group(1)
                : args.text("speculative_algorithm", "speculative_algo", "speculative_config.method");
        if (spec.matches("\\w+")) {
            labels.put("spec", spec(spec));
        }
        return Labels.ofValid(labels);
    }

    private static String spec(String method) {
        String name = Names.lower(method);
        return name.isEmpty() ? "none" : name.equals("nextn") || name.endsWith("_mtp") ? "mtp" : name;
    }

    private static void putPrecision(String text, Map<String, String> labels) {
        Matcher precision = PRECISION.matcher(Names.lower(text));
        if (precision.find()) {
            labels.put("precision", precision.group());
        }
    }

    /** A server that holds one role, or a router that lists one, leaves the other role's GPUs unknown. */
    private static void putWholeDeployment(JsonRow info, Map<String, String> labels) {
        int gpus = 0;
        if (ROLES.stream().allMatch(role -> info.json().path(role).path(0).has("tp_size"))) {
            for (String role : ROLES) {
                JsonNode servers = info.json().get(role);
                putPool(new JsonRow(servers.get(0)), role + "-", servers.size(), labels);
                int ofRole = 0;
                for (JsonNode server : servers) {
                    ofRole += gpus(new JsonRow(server));
                }
                labels.put(role + "-gpus", String.valueOf(ofRole));
                gpus += ofRole;
            }
        } else if (!ROLES.contains(info.text("disaggregation_mode"))) {
            putPool(info, "", 1, labels);
            gpus = gpus(info);
        }
        labels.put("gpus", String.valueOf(gpus));
    }

    private static int gpus(JsonRow args) {
        return (int) ((double) size(args, TENSOR) * Math.max(1, size(args, STAGES)) * replicas(args));
    }

    /** With SGLang's DP attention the data-parallel ranks share the tensor-parallel GPUs. */
    private static int replicas(JsonRow args) {
        return args.flag("enable_dp_attention") ? 1 : Math.max(1, size(args, DATA));
    }

    /** A size that is not stated is put as 0, which is no label, and so stays open. */
    private static void putPool(JsonRow args, String role, int servers, Map<String, String> labels) {
        long tp = size(args, TENSOR);
        long ep = size(args, EXPERTS);
        long workers = size(args, DATA) > 0 || !role.isEmpty() ? (long) servers * replicas(args) : 0;
        boolean dpAttention = args.flag("enable_dp_attention") && size(args, DATA) > 1;
        if (tp > 0 && args.flag("enable_expert_parallel")) {
            // vLLM then spreads the experts over all data-parallel ranks, which makes them one worker.
            dpAttention = replicas(args) > 1;
            tp *= replicas(args);
            ep = tp;
            workers = Math.min(workers, servers);
        }
        labels.put(role + "tp", String.valueOf(tp));
        labels.put(role + "ep", String.valueOf(ep));
        labels.put(role + "workers", String.valueOf(workers));
        labels.put(role + "pp", String.valueOf(size(args, STAGES)));
        labels.put(role + "dcp", String.valueOf(size(args, DECODE_CONTEXT)));
        labels.put(role + "pcp", String.valueOf(size(args, PREFILL_CONTEXT)));
        if (dpAttention || args.has("enable_dp_attention")) {
            labels.put(role + "dp-attn", String.valueOf(dpAttention));
        }
    }

    private static int size(JsonRow args, List<String> spellings) {
        return spellings.stream()
                .mapToInt(args::count)
                .filter(size -> size > 0)
                .findFirst()
                .orElse(0);
    }
}
