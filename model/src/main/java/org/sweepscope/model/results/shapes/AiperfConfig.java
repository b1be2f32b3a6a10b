package org.sweepscope.model.results.shapes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.files.JsonRow;

/**
 * The {@code input_config} of a summary. Each value is looked for where AIPerf has it from 0.10 on, where earlier
 * versions have it, and where GenAI-Perf has it in its nested and its flat form.
 */
record AiperfConfig(JsonNode json) {
    static AiperfConfig of(JsonRow summary) {
        return new AiperfConfig(summary.json().path("input_config"));
    }

    String model() {
        return Stream.of(
                        "/models/items/0/name",
                        "/models/0",
                        "/endpoint/model_names/0",
                        "/model_names/0",
                        "/model/0",
                        "/model")
                .map(json::at)
                .filter(JsonNode::isTextual)
                .map(JsonNode::asText)
                .findFirst()
                .orElse("");
    }

    /** 0 if there is no cap. */
    int concurrency() {
        return (int) load("concurrency", "/loadgen/concurrency", "/perf_analyzer/stimulus/concurrency", "/concurrency");
    }

    /** Requests a second; 0 if there is no rate. */
    double rate() {
        return load("rate", "/loadgen/request_rate", "/perf_analyzer/stimulus/request_rate", "/request_rate");
    }

    /** A summary of phases with different loads has no one load. */
    private double load(String inPhase, String... earlier) {
        List<Double> loads = measuredPhases().stream()
                .map(phase -> positive(phase, "/" + inPhase))
                .distinct()
                .toList();
        return loads.size() == 1 ? loads.get(0) : positive(json, earlier);
    }

    private List<JsonNode> measuredPhases() {
        List<JsonNode> measured = new ArrayList<>();
        for (JsonNode phase : json.path("phases")) {
            if (!phase.path("exclude_from_results").asBoolean()
                    && !new JsonRow(phase).text("kind", "name").equals("warmup")) {
                measured.add(phase);
            }
        }
        return measured;
    }

    boolean replaysAgents() {
        return json.path("scenario").asText().contains("agent")
                || measuredPhases().stream()
                        .anyMatch(phase -> phase.path("timing_mode").asText().contains("agent"));
    }

    Optional<Workload> lengths() {
        // GenAI-Perf writes its default lengths also when the prompts come from a file.
        if (Stream.of("/input/file", "/input_file", "/input_dataset")
                        .anyMatch(at -> json.at(at).isTextual())
                && !json.has("loadgen")) {
            return Optional.empty();
        }
        int isl = length(
                "isl",
                "/input/prompt/input_tokens/mean",
                "/input/synthetic_tokens/mean",
                "/synthetic_input_tokens_mean");
        int osl = length("osl", "/input/prompt/output_tokens/mean", "/input/output_tokens/mean", "/output_tokens_mean");
        return isl > 0 && osl > 0 ? Optional.of(new Workload.FixedLength(isl, osl)) : Optional.empty();
    }

    /** A dataset's length is a number or a distribution. */
    private int length(String inDataset, String... earlier) {
        JsonNode datasets = json.path("datasets");
        JsonNode length = datasets.size() == 1
                ? datasets.iterator().next().at("/prompts/" + inDataset)
                : MissingNode.getInstance();
        double current = positive(length, "", "/mean", "/value");
        return (int) Math.rint(current > 0 ? current : positive(json, earlier));
    }

    /** The first number above 0 at one of the JSON pointers, or else 0. */
    private static double positive(JsonNode in, String... pointers) {
        return Stream.of(pointers)
                .mapToDouble(pointer -> JsonRow.number(in.at(pointer)))
                .filter(value -> value > 0 && Double.isFinite(value))
                .findFirst()
                .orElse(0);
    }
}
