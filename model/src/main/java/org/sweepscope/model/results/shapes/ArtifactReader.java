package org.sweepscope.model.results.shapes;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.labels.RowLabels;
import org.sweepscope.model.results.labels.RunLabels;

/** What the rows that benchmark jobs upload have in common: their labels, their topology keys, and no run or date. */
abstract class ArtifactReader implements RowReader {
    abstract Workload workload(JsonRow row);

    /** By flat names, with the latencies resolved. */
    abstract Map<String, Double> metrics(JsonRow row);

    /** The earliest agentic rows call it {@code users}. */
    private static int concurrency(JsonRow row) {
        return row.requiredCount(row.text("conc").isEmpty() && row.has("users") ? "users" : "conc");
    }

    /** NaN where the row does not tell. Its counts of errors and of all requests include the warm-up. */
    private static double failedRequests(JsonRow row) {
        JsonRow records = row.child("request_accounting");
        JsonRow outcome = row.child("benchmark_outcome");
        return ClientReader.firstKnown(
                records.number("records_dropped_total") - records.number("records_warmup_dropped"),
                outcome.number("requested") - outcome.number("completed"));
    }

    @Override
    public final Observation read(JsonRow row, Labels labels) {
        Failures.reject(row);
        Workload workload = workload(row);
        GpuLayout layout = GpuLayout.ofArtifact(row);
        Map<String, Double> metrics = metrics(row);
        ClientReader.putKnown(metrics, Failures.COUNT, failedRequests(row));
        Throughputs.resolve(
                metrics,
                layout,
                workload.equals(Workload.AGENTIC) ? Throughputs.Basis.ALL_GPUS : Throughputs.Basis.PER_ROLE);
        Failures.rejectUnmeasured(metrics);
        if (row.number(Throughputs.OUTPUT) == 0) {
            throw Failures.noOutput();
        }
        RowLabels names = RowLabels.ofArtifact(row).filledFrom(labels);
        return new Observation(
                names.deployment(row.text("spec_decoding"), layout, RowLabels.offload(row, row)),
                workload,
                concurrency(row),
                row.textOrNull("recipe_fingerprint"),
                row.child("dataset").textOrNull("hf_dataset_name"),
                RowLabels.image(row),
                RunLabels.UNKNOWN,
                false,
                row.flag("synthetic"),
                names.missing(),
                metrics);
    }

    @Override
    public final List<String> doubts(JsonRow row, Labels labels, Observation observation) {
        double succeeded = ClientReader.firstKnown(
                row.number("num_requests_successful"),
                row.child("benchmark_outcome").number("completed"));
        return Stream.of(Failures.someRequests(failedRequests(row), succeeded), Latencies.contradiction(observation))
                .flatMap(Optional::stream)
                .toList();
    }

    @Override
    public final List<String> gaps(JsonRow row) {
        return RowLabels.ofArtifact(row).gaps();
    }
}
