package org.sweepscope.model.results.shapes;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.results.EvalScore;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.files.UnusableRowException;
import org.sweepscope.model.results.labels.RowLabels;
import org.sweepscope.model.results.labels.RunLabels;

/** Accuracy scores, from {@code agg_eval_all.json} or the API. They are stored beside the points, and are none. */
public final class EvalReader {
    public static final String SHAPE = "eval";

    private EvalReader() {}

    public static boolean accepts(JsonRow row) {
        // Other harnesses describe a run under this key, and a client's metadata may hold it too.
        return row.has("task") && !row.json().get("task").isContainerNode() && !row.has("request_throughput");
    }

    public static EvalScore read(JsonRow original, Labels labels) {
        boolean published = original.has("hardware");
        JsonRow row = asBenchmarkRow(original);
        JsonRow scores = published ? row.child("metrics") : row;
        double score = Stream.of("score", "em_strict", "em_flexible")
                .mapToDouble(scores::number)
                .filter(Double::isFinite)
                .findFirst()
                .orElseThrow(() -> new UnusableRowException("it names an eval task, and has no score"));
        if (score < 0 || score > 1) {
            throw new UnusableRowException("the eval score " + score + " is not from 0 to 1");
        }
        RowLabels names = (published ? RowLabels.ofApiRow(row) : RowLabels.ofArtifact(row)).filledFrom(labels);
        GpuLayout layout = published ? GpuLayout.ofApiRow(row) : GpuLayout.ofArtifact(row);
        return new EvalScore(
                score,
                row.text("task"),
                names.deployment(row.text("spec_method", "spec_decoding"), layout, RowLabels.offload(row, scores)),
                row.count("conc"),
                RunLabels.ofUrl(row.text("run_url"), row.text("date", "timestamp")));
    }

    /** Eval rows spell the deployment in ways of their own, and some call a single node disaggregated. */
    private static JsonRow asBenchmarkRow(JsonRow row) {
        ObjectNode copy = (ObjectNode) row.json().deepCopy();
        copy.put("hw", row.text("hw").replaceFirst(" .*", ""));
        Matcher roles = Pattern.compile("(prefill|decode)=(\\w+)").matcher(row.text("dp_attention"));
        while (roles.find()) {
            copy.put(roles.group(1) + "_dp_attention", roles.group(2)).remove("dp_attention");
        }
        if (row.text("is_multinode").equalsIgnoreCase("false")) {
            copy.put("disagg", false);
            if (row.count("tp") > 0) {
                copy.remove(List.of("prefill_tp", "num_prefill_gpu"));
            }
        }
        return new JsonRow(copy);
    }
}
