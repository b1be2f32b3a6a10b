package org.sweepscope.model.results.detail;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.Stream;
import org.sweepscope.model.core.io.Json;
import org.sweepscope.model.results.detail.Recording.TimeBasis;

/** AIPerf's GPU telemetry. Two exporters can report one GPU, which its UUID shows. */
final class GpuTelemetryReader {
    private GpuTelemetryReader() {}

    static Recording read(String source, InputStream in) throws IOException {
        GpuReadings readings = new GpuReadings();
        String last = TextLines.read(in, line -> add(parse(line), readings));
        add(parse(last), readings);
        return Recording.of(TimeBasis.UTC, readings.series(source));
    }

    private static void add(JsonNode row, GpuReadings readings) {
        JsonNode data = row.path("telemetry_data");
        readings.add(
                first(row, "timestamp_ns") / 1e9,
                row.path("gpu_uuid").asText(row.path("hostname").asText() + row.path("gpu_index")),
                first(data, "gpu_power_usage", "nvidia_power_usage", "amd_power"),
                first(data, "gpu_utilization", "nvidia_gpu_utilization", "amd_gfx_activity"));
    }

    private static JsonNode parse(String line) {
        try {
            return Json.mapper().readTree(line);
        } catch (JsonProcessingException cutOff) {
            return MissingNode.getInstance();
        }
    }

    private static double first(JsonNode object, String... keys) {
        return Stream.of(keys)
                .map(object::path)
                .filter(JsonNode::isNumber)
                .findFirst()
                .map(JsonNode::asDouble)
                .orElse(Double.NaN);
    }
}
