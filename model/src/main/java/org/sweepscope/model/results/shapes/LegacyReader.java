package org.sweepscope.model.results.shapes;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.labels.MissingLabels;
import org.sweepscope.model.results.labels.RowLabels;
import org.sweepscope.model.results.labels.RunLabels;

/** Rows of autumn 2025. Only the file's name has their lengths, and the {@code tp} of a GB200 row is its GPU count. */
final class LegacyReader implements RowReader {
    @Override
    public String shape() {
        return "legacy";
    }

    @Override
    public boolean accepts(JsonRow row) {
        return row.has("hw") && row.has(Throughputs.TOTAL);
    }

    @Override
    public boolean coarse() {
        return true;
    }

    @Override
    public List<String> gaps(JsonRow row) {
        return Stream.concat(RowLabels.ofArtifact(row).gaps().stream(), Stream.of("workload"))
                .toList();
    }

    @Override
    public Observation read(JsonRow row, Labels labels) {
        Failures.reject(row);
        RowLabels names = RowLabels.ofArtifact(row).filledFrom(labels);
        Workload workload =
                labels.workload().orElseThrow(() -> MissingLabels.ask(List.of("workload"), names.gaps(), ""));
        GpuLayout layout = GpuLayout.ofArtifact(row);
        Map<String, Double> metrics = FlatMetrics.of(row);
        Latencies.resolveFixedLength(metrics);
        // Output is over all GPUs here, also when disaggregated. Rows that state the input too may be later ones.
        boolean statesInput = metrics.containsKey(Throughputs.INPUT);
        if (!statesInput) {
            ClientReader.putKnown(
                    metrics, Throughputs.INPUT, row.number(Throughputs.TOTAL) - row.number(Throughputs.OUTPUT));
        }
        Throughputs.resolve(metrics, layout, statesInput ? Throughputs.Basis.UNKNOWN : Throughputs.Basis.ALL_GPUS);
        Failures.rejectUnmeasured(metrics);
        String spec = row.text("mtp").equalsIgnoreCase("on") ? "mtp" : row.text("spec_decoding");
        return new Observation(
                names.deployment(spec, layout, "none"),
                workload,
                row.requiredCount("conc"),
                null,
                null,
                RowLabels.image(row),
                RunLabels.UNKNOWN,
                false,
                row.flag("synthetic"),
                names.missing(),
                metrics);
    }
}
