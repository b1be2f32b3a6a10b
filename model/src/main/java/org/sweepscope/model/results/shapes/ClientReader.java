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
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.files.Row;
import org.sweepscope.model.results.labels.LabelledLayout;
import org.sweepscope.model.results.labels.MissingLabels;
import org.sweepscope.model.results.labels.RowLabels;
import org.sweepscope.model.results.labels.RunLabels;

/** What the files of benchmark clients have in common: a client sees an endpoint, and knows nothing of the deployment. */
abstract class ClientReader implements RowReader {
    /** The name under which the client asked for the model; empty if there is none. */
    abstract String weights(Row row);

    abstract Optional<Workload> workload(Row row);

    /** 0 if the row does not state it. */
    abstract int concurrency(Row row);

    /** By flat names, with latencies in seconds and throughputs for the whole deployment. */
    abstract Map<String, Double> metrics(Row row, Workload workload, Layout layout);

    abstract void rejectFailed(Row row);

    /** The mean input and output tokens of a request; NaN where unknown. */
    double[] meanLengths(Row row) {
        return new double[] {Double.NaN, Double.NaN};
    }

    @Nullable
    String dataset(Row row) {
        return null;
    }

    Labels statedLayout(Row row) {
        return Labels.NONE;
    }

    @Override
    public final boolean coarse() {
        return true;
    }

    private RowLabels names(Row row) {
        return new RowLabels("", "", "", "", weights(row));
    }

    @Override
    public final List<String> gaps(Row row) {
        List<String> gaps = new ArrayList<>(names(row).gaps());
        gaps.addAll(List.of("spec", "offload"));
        gaps.addAll(Labels.LAYOUT);
        gaps.removeAll(statedLayout(row).values().keySet());
        if (workload(row).isEmpty()) {
            gaps.add("workload");
        }
        if (concurrency(row) == 0) {
            gaps.add("conc");
        }
        return gaps;
    }

    @Override
    public final boolean contradicts(Row row, String label, String value) {
        return label.equals("workload")
                && Workload.parse(value)
                        .filter(workload -> misfits(row, workload))
                        .isPresent();
    }

    /** Lengths are drawn from a range below the nominal one, which may start at 0. */
    private boolean misfits(Row row, Workload workload) {
        double[] mean = meanLengths(row);
        return workload instanceof Workload.FixedLength fixed
                && DoubleStream.of(mean[0] / fixed.isl(), mean[1] / fixed.osl())
                        .anyMatch(ratio -> ratio < 0.4 || ratio > 1.25);
    }

    private String likelyWorkload(Row row) {
        double[] mean = meanLengths(row);
        long[] thousands = DoubleStream.of(mean)
                .mapToLong(length -> 1L << Math.max(0, Math.round(Math.log(length / 0.9 / 1024) / Math.log(2))))
                .toArray();
        String id = thousands[0] + "k" + thousands[1] + "k";
        return Double.isFinite(mean[0] + mean[1]) && !contradicts(row, "workload", id) ? id : "";
    }

    @Override
    public final Observation read(Row row, Labels labels) {
        rejectFailed(row);
        RowLabels names = names(row).filledFrom(labels);
        Optional<Layout> layout = LabelledLayout.of(statedLayout(row).over(labels));
        Optional<Workload> workload = workload(row).or(labels::workload);
        int conc = concurrency(row) > 0 ? concurrency(row) : labels.count("conc");
        if (layout.isEmpty() || workload.isEmpty() || conc == 0) {
            List<String> needed = Stream.of(
                            layout.isEmpty() ? "gpus" : "",
                            workload.isEmpty() ? "workload" : "",
                            conc == 0 ? "conc" : "")
                    .filter(key -> !key.isEmpty())
                    .toList();
            throw MissingLabels.ask(needed, names.gaps(), likelyWorkload(row));
        }
        Map<String, Double> metrics = metrics(row, workload.get(), layout.get());
        if (workload.get().equals(Workload.AGENTIC)) {
            Latencies.resolveAgentic(metrics, Latencies.Interactivity.SLOW_TAIL);
        } else {
            Latencies.resolveFixedLength(metrics);
        }
        Throughputs.resolve(metrics, layout.get(), Throughputs.Basis.ALL_GPUS);
        Failures.rejectUnmeasured(metrics);
        return new Observation(
                names.deployment(labels.get("spec"), layout.get(), RowLabels.offload(labels)),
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
    public List<String> doubts(Row row, Labels labels, Observation observation) {
        List<String> doubts = new ArrayList<>();
        Topology topology = observation.deployment().topology();
        if (topology instanceof Topology.Aggregated && !labels.has("tp")) {
            doubts.add("parallelism not stated, so shown as " + topology.family() + "; if that is wrong"
                    + MissingLabels.RETRY.replace(';', ',') + "--label tp=N");
        }
        if (misfits(row, observation.workload())) {
            double[] mean = meanLengths(row);
            doubts.add(String.format(
                    Locale.ROOT,
                    "labelled %s, but its requests average %.0f input and %.0f output tokens",
                    observation.workload().id(),
                    mean[0],
                    mean[1]));
        }
        return doubts;
    }

    static void putKnown(Map<String, Double> metrics, String name, double value) {
        if (Double.isFinite(value)) {
            metrics.put(name, value);
        }
    }
}
