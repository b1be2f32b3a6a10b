package org.sweepscope.model.results.shapes;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.labels.LabelledLayout;
import org.sweepscope.model.results.labels.MissingLabels;
import org.sweepscope.model.results.labels.RowLabels;
import org.sweepscope.model.results.labels.RunLabels;

/** What the files of benchmark clients have in common: a client sees an endpoint, and seldom knows the deployment. */
abstract class ClientReader implements RowReader {
    /** The name under which the client asked for the model; empty if there is none. */
    abstract String weights(JsonRow row);

    abstract Optional<Workload> workload(JsonRow row);

    abstract OfferedLoad load(JsonRow row);

    /** By flat names, with latencies in seconds and throughputs for the whole deployment. */
    abstract Map<String, Double> metrics(JsonRow row, Workload workload, GpuLayout layout);

    abstract void rejectFailed(JsonRow row);

    RequestLengths lengths(JsonRow row) {
        return RequestLengths.UNKNOWN;
    }

    @Nullable
    String dataset(JsonRow row) {
        return null;
    }

    /** What the row itself says of the deployment. */
    Labels stated(JsonRow row) {
        return Labels.NONE;
    }

    /** Whether the TP that the row states is that of the whole deployment, and not of one worker among many. */
    boolean describesOneServer(JsonRow row) {
        return false;
    }

    /** {@code labels} include those that the row states. */
    Optional<GpuLayout> layout(JsonRow row, Labels labels) {
        return LabelledLayout.of(labels);
    }

    @Override
    public final boolean coarse() {
        return true;
    }

    private RowLabels names(JsonRow row) {
        return new RowLabels("", "", "", "", weights(row));
    }

    @Override
    public List<String> gaps(JsonRow row) {
        List<String> gaps = new ArrayList<>(names(row).gaps());
        gaps.addAll(List.of("spec", "offload"));
        gaps.addAll(Labels.LAYOUT);
        gaps.removeAll(stated(row).values().keySet());
        if (describesOneServer(row)) {
            // A name must not turn the server that the row describes into another.
            gaps.removeIf(key -> key.equals("gpus") || key.startsWith("prefill-") || key.startsWith("decode-"));
        }
        if (workload(row).isEmpty()) {
            gaps.add("workload");
        }
        if (!(load(row) instanceof OfferedLoad.Capped capped && capped.conc() > 0)) {
            gaps.add("conc");
        }
        return gaps;
    }

    @Override
    public final int gpus(JsonRow row, Labels labels) {
        return layout(row, stated(row).over(labels)).map(GpuLayout::gpus).orElse(0);
    }

    @Override
    public final boolean contradicts(JsonRow row, String label, String value) {
        return label.equals("workload")
                && Workload.parse(value).filter(lengths(row)::ruleOut).isPresent();
    }

    @Override
    public Observation read(JsonRow row, Labels given) {
        rejectFailed(row);
        Labels labels = stated(row).over(given);
        RowLabels names = names(row).filledFrom(labels);
        Optional<GpuLayout> layout = layout(row, labels);
        Optional<Workload> workload = workload(row).or(labels::workload).or(lengths(row)::uniform);
        OfferedLoad load = load(row);
        boolean capped = load instanceof OfferedLoad.Capped && load.conc() > 0;
        int conc = capped || !labels.has("conc") ? load.conc() : labels.count("conc");
        if (layout.isEmpty() || workload.isEmpty() || conc == 0) {
            List<String> needed = Stream.of(
                            layout.isEmpty() ? "gpus" : "",
                            workload.isEmpty() ? "workload" : "",
                            conc == 0 ? "conc" : "")
                    .filter(key -> !key.isEmpty())
                    .toList();
            throw MissingLabels.ask(needed, names.gaps(), lengths(row).likely());
        }
        Map<String, Double> metrics = metrics(row, workload.get(), layout.get());
        if (workload.get().equals(Workload.AGENTIC)) {
            Latencies.resolveAgentic(metrics, Latencies.Interactivity.SLOW_TAIL);
        } else {
            Latencies.resolveFixedLength(metrics);
        }
        Throughputs.resolve(metrics, layout.get(), Throughputs.Basis.ALL_GPUS);
        Failures.rejectUnmeasured(metrics);
        Deployment deployment = names.deployment(labels.get("spec"), layout.get(), RowLabels.offload(labels));
        if (load instanceof OfferedLoad.Rate rate) {
            metrics.put("request_rate", rate.perSecond());
            putKnown(metrics, "mean_requests_in_flight", rate.inFlight());
            deployment = deployment.withVariant(Deployment.RATE_VARIANT);
        }
        return new Observation(
                deployment,
                workload.get(),
                conc,
                null,
                dataset(row),
                null,
                RunLabels.ofUrl("", date(row)),
                false,
                row.flag("synthetic"),
                names.missing(),
                metrics);
    }

    @Override
    public List<String> doubts(JsonRow row, Labels labels, Observation observation) {
        List<String> doubts = new ArrayList<>();
        Topology topology = observation.deployment().topology();
        if (topology instanceof Topology.Aggregated
                && !labels.has("tp")
                && !stated(row).has("tp")) {
            doubts.add("parallelism not stated, so shown as " + topology.family() + "; if that is wrong"
                    + MissingLabels.RETRY.replace(';', ',') + "--label tp=N");
        }
        Labels known = stated(row).over(labels);
        if (stated(row).has("tp") && Stream.of("gpus", "workers", "decode-gpus").noneMatch(known::has)) {
            doubts.add("it states TP but no data parallelism, so it is divided by "
                    + Words.count(observation.deployment().gpus(), "GPU") + "; if that is wrong"
                    + MissingLabels.RETRY.replace(';', ',') + "--label gpus=N");
        }
        RequestLengths lengths = lengths(row);
        if (lengths.ruleOut(observation.workload())) {
            doubts.add(String.format(
                    Locale.ROOT,
                    "labelled %s, but its requests average %.0f input and %.0f output tokens",
                    observation.workload().id(),
                    lengths.input(),
                    lengths.output()));
        }
        if (workload(row).or(labels::workload).isEmpty()) {
            doubts.add("workload not stated; taken as " + observation.workload().id() + " from its token counts");
        }
        OfferedLoad load = load(row);
        if (load instanceof OfferedLoad.Rate && !labels.has("conc")) {
            doubts.add(
                    "driven by a request rate, with no cap on concurrency; the concurrency shown is the measured mean"
                            + " number of requests in flight, and the rate is the metric request_rate");
        } else if (load instanceof OfferedLoad.Burst && !labels.has("conc")) {
            doubts.add("all its requests were sent at once, so the concurrency shown is their number");
        }
        return doubts;
    }

    /** The first that is known, or else NaN. */
    static double firstKnown(double... values) {
        return DoubleStream.of(values).filter(Double::isFinite).findFirst().orElse(Double.NaN);
    }

    static void putKnown(Map<String, Double> metrics, String name, double value) {
        if (Double.isFinite(value)) {
            metrics.put(name, value);
        }
    }
}
