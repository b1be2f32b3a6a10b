package org.sweepscope.model.results.labels;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Gpus;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.ModelKeys;
import org.sweepscope.model.results.Names;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.shapes.GpuLayout;

/**
 * The four labels that runs outside upstream's pipeline may leave empty, normalised.
 *
 * @param modelPath the Hugging Face id or folder of the weights, which names the model when its key is empty
 */
public record RowLabels(String model, String gpu, String framework, String precision, String modelPath) {
    private static final Set<String> OFF = Set.of("", "none", "off", "false");

    public static RowLabels ofApiRow(JsonRow row) {
        return normalised(row.text("model"), row.text("hardware"), row.text("framework"), row.text("precision"), "");
    }

    public static RowLabels ofArtifact(JsonRow row) {
        return normalised(
                row.text("infmax_model_prefix", "model_prefix"),
                hardware(row),
                row.text("framework"),
                row.text("precision"),
                row.text("model"));
    }

    static RowLabels of(Labels labels) {
        return normalised(labels.get("model"), labels.get("gpu"), labels.get("framework"), labels.get("precision"), "");
    }

    /** A deployment of two kinds of GPU is not pooled with either kind. */
    private static String hardware(JsonRow row) {
        String prefill = Gpus.key(Names.plain(row.text("prefill_hw")));
        String decode = Gpus.key(Names.plain(row.text("decode_hw")));
        boolean mixed = !prefill.isEmpty() && !decode.isEmpty() && !prefill.equals(decode);
        return mixed ? prefill + "+" + decode : row.text("hw", "prefill_hw");
    }

    private static RowLabels normalised(String model, String gpu, String framework, String precision, String path) {
        return new RowLabels(
                ModelKeys.ofPrefix(Names.plain(model)),
                Gpus.key(Names.plain(gpu)),
                Names.framework(framework),
                Names.precision(precision),
                Names.plain(path));
    }

    public RowLabels filledFrom(Labels labels) {
        return labels.values().isEmpty() ? this : filledFrom(of(labels));
    }

    public RowLabels filledFrom(RowLabels given) {
        return new RowLabels(
                or(model, given.model),
                or(gpu, given.gpu),
                or(framework, given.framework),
                or(precision, given.precision),
                modelPath);
    }

    /** What a path may fill. The name of the weights beats it, unless that is only a container's mount point. */
    public List<String> gaps() {
        List<String> gaps = missing();
        if (model.isEmpty() && !ModelKeys.ofPath(modelPath).matches("|models?")) {
            gaps.remove("model");
        }
        return gaps;
    }

    public List<String> missing() {
        List<String> missing = new ArrayList<>();
        byName().forEach((name, value) -> {
            if (value.isEmpty()) {
                missing.add(name);
            }
        });
        return missing;
    }

    Map<String, String> byName() {
        Map<String, String> values = new LinkedHashMap<>();
        values.put("gpu", gpu);
        values.put("model", model);
        values.put("framework", framework);
        values.put("precision", precision);
        return values;
    }

    public Deployment deployment(String spec, GpuLayout layout, String offload) {
        return new Deployment(
                or(model.isEmpty() ? ModelKeys.ofPath(modelPath) : model, Deployment.UNKNOWN),
                or(gpu, Deployment.UNKNOWN),
                or(framework, Deployment.UNKNOWN),
                or(precision, Deployment.UNKNOWN),
                or(Names.lower(spec), "none"),
                layout.topology(),
                layout.gpus(),
                offload);
    }

    /** Enroot writes {@code registry#path}. */
    public static @Nullable String image(JsonRow row) {
        String image = row.textOrNull("image");
        return image == null ? null : image.replace('#', '/');
    }

    /** As {@link Deployment#offload()}. The API keeps the {@code details} among its metrics. */
    public static String offload(JsonRow row, JsonRow details) {
        String[] switches = {"offload_mode", "kv_offloading", "offloading"};
        String mode = row.text(switches);
        if (OFF.contains(Names.lower(mode.isEmpty() ? details.text(switches) : mode))) {
            return "none";
        }
        // kv_offloading is no candidate: it names a tier, such as dram, and not a backend.
        String backend = details.child("kv_offload_backend").text("name");
        backend = Names.lower(backend.isEmpty() ? details.text("kv_offload_backend", "offloading") : backend);
        return OFF.contains(backend) || backend.equals("true") ? Names.OFFLOAD_ON : backend;
    }

    public static String offload(Labels labels) {
        String name = Names.lower(labels.get("offload"));
        return OFF.contains(name) ? "none" : name;
    }

    private static String or(String value, String fallback) {
        return value.isEmpty() ? fallback : value;
    }
}
