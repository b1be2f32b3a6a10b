package org.sweepscope.model.results.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.results.points.MetricValues;

/**
 * A point's metrics as they are stored, in upstream's units. The usual ones have a column each. The others, whose names
 * have no end, are a list, and the table {@code metric_places} says which is where.
 *
 * @param usual in the order of {@link #USUAL}; NaN where unknown
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and made for each of a million rows.
record MetricColumns(double[] usual, List<String> otherNames, double[] others) {
    static final List<String> USUAL = Stream.of(
                    Stream.of(
                            "tput_per_gpu",
                            "input_tput_per_gpu",
                            "output_tput_per_gpu",
                            "input_tput_per_prefill_gpu",
                            "output_tput_per_decode_gpu"),
                    Stream.of("itl", "tpot", "ttft", "e2el", "intvty")
                            .flatMap(kind -> Stream.of("mean", "median", "p75", "p90", "p95", "p99")
                                    .map(statistic -> statistic + "_" + kind)),
                    Stream.of("avg_power_w"))
            .flatMap(Function.identity())
            .toList();

    private static final Map<String, Integer> COLUMNS =
            USUAL.stream().collect(Collectors.toMap(Function.identity(), USUAL::indexOf));

    static MetricColumns of(Map<String, Double> metrics) {
        double[] usual = new double[USUAL.size()];
        Arrays.fill(usual, Double.NaN);
        List<String> names = new ArrayList<>();
        double[] others = new double[metrics.size()];
        metrics.forEach((name, value) -> {
            Integer column = COLUMNS.get(name);
            if (column != null) {
                usual[column] = value;
            } else {
                others[names.size()] = value;
                names.add(name);
            }
        });
        return new MetricColumns(usual, names, Arrays.copyOf(others, names.size()));
    }

    Map<String, Double> asMap(MetricValues.Packer packer) {
        List<String> names = new ArrayList<>(otherNames.size() + usual.length);
        names.addAll(otherNames);
        double[] values = Arrays.copyOf(others, others.length + usual.length);
        for (int column = 0; column < usual.length; column++) {
            if (!Double.isNaN(usual[column])) {
                values[names.size()] = usual[column];
                names.add(USUAL.get(column));
            }
        }
        return packer.pack(names, Arrays.copyOf(values, names.size()));
    }
}
