package org.sweepscope.model.results.shapes;

import java.util.Map;
import org.sweepscope.model.core.Topology;

/** Puts input and output throughput over all GPUs. Some sources divide each by the GPUs of its role instead. */
public final class Throughputs {
    public static final String TOTAL = "tput_per_gpu";
    static final String INPUT = "input_tput_per_gpu";
    static final String OUTPUT = "output_tput_per_gpu";
    private static final String INPUT_PER_PREFILL = "input_tput_per_prefill_gpu";
    private static final String OUTPUT_PER_DECODE = "output_tput_per_decode_gpu";
    private static final double TOLERANCE = 1e-4;

    /** What a disaggregated row's input and output throughput are divided by. */
    public enum Basis {
        ALL_GPUS,
        PER_ROLE,
        UNKNOWN
    }

    private Throughputs() {}

    /** {@code usual} is the basis of the row's source. It decides only where the row's own numbers cannot. */
    public static void resolve(Map<String, Double> metrics, GpuLayout layout, Basis usual) {
        // NaN stands for unknown here: it passes through the arithmetic, fails every comparison and is not stored.
        double gpus = layout.gpus();
        double total = metrics.getOrDefault(TOTAL, get(metrics, "total_tput_tps") / gpus);
        double input = get(metrics, INPUT);
        double output = get(metrics, OUTPUT);
        double prefillShare = 1;
        double decodeShare = 1;
        Basis basis = Basis.ALL_GPUS;
        if (!(layout.topology() instanceof Topology.Aggregated)) {
            prefillShare = layout.prefillGpus() > 0 ? layout.prefillGpus() / gpus : Double.NaN;
            if (!close(input + output, total)) {
                basis = usual;
                if (Double.isFinite(input + output + total)) {
                    prefillShare = prefillShare(input, output, total, prefillShare, gpus);
                    basis = Double.isFinite(prefillShare) ? Basis.PER_ROLE : usual;
                }
            }
            decodeShare = 1 - prefillShare;
        }
        double inputOverAll = overAll(input, basis, prefillShare, get(metrics, "input_tput_tps") / gpus);
        double outputOverAll = overAll(output, basis, decodeShare, get(metrics, "output_tput_tps") / gpus);
        set(metrics, TOTAL, total);
        set(metrics, INPUT, inputOverAll);
        set(metrics, OUTPUT, outputOverAll);
        set(metrics, INPUT_PER_PREFILL, basis == Basis.PER_ROLE ? input : inputOverAll / prefillShare);
        set(metrics, OUTPUT_PER_DECODE, basis == Basis.PER_ROLE ? output : outputOverAll / decodeShare);
    }

    /**
     * The share of prefill GPUs at which per-role figures give the total. Where the stated counts are wrong or absent,
     * the three figures still fix it, and a whole number of GPUs confirms it.
     */
    private static double prefillShare(double input, double output, double total, double stated, double gpus) {
        if (close(input * stated + output * (1 - stated), total)) {
            return stated;
        }
        double prefill = gpus * (total - output) / (input - output);
        double whole = Math.rint(prefill);
        return whole >= 1 && whole < gpus && close(prefill, whole) ? whole / gpus : Double.NaN;
    }

    private static double overAll(double stated, Basis basis, double share, double fromWholeDeployment) {
        double value = switch (basis) {
            case ALL_GPUS -> stated;
            case PER_ROLE -> stated * share;
            case UNKNOWN -> Double.NaN;
        };
        return Double.isFinite(value) ? value : fromWholeDeployment;
    }

    static boolean close(double a, double b) {
        return Math.abs(a - b) <= TOLERANCE * Math.abs(b);
    }

    private static double get(Map<String, Double> metrics, String name) {
        return metrics.getOrDefault(name, Double.NaN);
    }

    private static void set(Map<String, Double> metrics, String name, double value) {
        if (Double.isFinite(value)) {
            metrics.put(name, value);
        } else {
            metrics.remove(name);
        }
    }
}
