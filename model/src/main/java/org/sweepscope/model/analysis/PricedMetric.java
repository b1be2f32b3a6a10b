package org.sweepscope.model.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sweepscope.model.core.Words;

/** The metrics that need the price table. The first six divide by every GPU, as all are paid for; the rest are the official dashboard's. */
enum PricedMetric {
    COST("cost_per_mtok", "Cost per million tokens", "tput_per_gpu", true),
    OUTPUT_COST("cost_per_output_mtok", "Cost per million output tokens", "output_tput_per_gpu", true),
    INPUT_COST("cost_per_input_mtok", "Cost per million input tokens", "input_tput_per_gpu", true),
    PER_MW("tput_per_mw", "Throughput per MW", "tput_per_gpu", false),
    OUTPUT_PER_MW("output_tput_per_mw", "Output throughput per MW", "output_tput_per_gpu", false),
    INPUT_PER_MW("input_tput_per_mw", "Input throughput per MW", "input_tput_per_gpu", false),
    DECODE_COST(
            "decode_cost_per_output_mtok",
            "Decode GPUs' cost per million output tokens",
            "output_tput_per_decode_gpu",
            true),
    PREFILL_COST(
            "prefill_cost_per_input_mtok",
            "Prefill GPUs' cost per million input tokens",
            "input_tput_per_prefill_gpu",
            true),
    PER_DECODE_MW("output_tput_per_decode_mw", "Output throughput per decode MW", "output_tput_per_decode_gpu", false),
    PER_PREFILL_MW("input_tput_per_prefill_mw", "Input throughput per prefill MW", "input_tput_per_prefill_gpu", false);

    static final String DOLLARS = "$";

    final String id;
    final String throughput;
    private final String label;
    private final boolean cost;

    PricedMetric(String id, String label, String throughput, boolean cost) {
        this.id = id;
        this.label = label;
        this.throughput = throughput;
        this.cost = cost;
    }

    static Optional<PricedMetric> of(String id) {
        return Arrays.stream(values()).filter(each -> each.id.equals(id)).findFirst();
    }

    /** The same kind of figure from another throughput. */
    PricedMetric over(String otherThroughput) {
        return Arrays.stream(values())
                .filter(each -> each.cost == cost && each.throughput.equals(otherThroughput))
                .findFirst()
                .orElseThrow();
    }

    Metric at(Prices prices) {
        Metric rate = Metrics.byId(throughput);
        return new Metric(id, label, cost ? DOLLARS : "tok/s", cost ? Direction.LOWER : Direction.HIGHER, point -> {
            double tokens = rate.of(point).orElse(Double.NaN);
            double figure = figure(prices, point.deployment().gpu());
            return cost ? figure * 1e6 / (3600 * tokens) : 1000 * tokens / figure;
        });
    }

    /** Names the table, and those of the GPUs that it does not cover. */
    String notice(Prices prices, Set<String> gpus) {
        String source = prices.source().isBlank() ? "" : " (" + prices.source() + ")";
        String basis = (cost ? "Prices: " + prices.tier().title() : "Power: all-in, as provisioned") + ", table of "
                + prices.date() + source + ".";
        List<String> unknown = gpus.stream()
                .filter(gpu -> Double.isNaN(figure(prices, gpu)))
                .map(Facet.GPU::label)
                .distinct()
                .sorted(Names.NATURAL)
                .toList();
        return unknown.isEmpty()
                ? basis
                : basis + " Left out for want of a " + (cost ? "price" : "power figure") + ": " + Words.list(unknown)
                        + ".";
    }

    private double figure(Prices prices, String gpu) {
        return cost ? prices.dollarsPerHour(gpu) : prices.kilowatts(gpu);
    }
}
