package org.sweepscope.model.results.shapes;

import java.util.Optional;
import java.util.stream.DoubleStream;
import org.sweepscope.model.core.Workload;

/** The mean input and output tokens of a run's requests, and what they tell of its workload. NaN is unknown. */
record RequestLengths(double input, double output, double requests) {
    static final RequestLengths UNKNOWN = new RequestLengths(Double.NaN, Double.NaN, Double.NaN);

    /** With fewer, the means of lengths drawn from a range are too often whole by chance. */
    private static final int ENOUGH_REQUESTS = 20;

    /** Lengths are drawn from a range below the nominal one, which may start at 0. */
    boolean ruleOut(Workload workload) {
        return workload instanceof Workload.FixedLength fixed
                && DoubleStream.of(input / fixed.isl(), output / fixed.osl())
                        .anyMatch(ratio -> ratio < 0.4 || ratio > 1.25);
    }

    /** The workload of a run whose requests all had the same lengths, so that the means are the nominal ones. */
    Optional<Workload> uniform() {
        double isl = nominalInput();
        return requests >= ENOUGH_REQUESTS && isLength(isl) && isLength(output)
                ? Optional.of(new Workload.FixedLength((int) isl, (int) output))
                : Optional.empty();
    }

    /** A tokenizer adds or loses a few tokens of a generated prompt: vLLM counts 1,023 for 1,024. */
    private double nominalInput() {
        for (int unit : new int[] {1024, 1000, 128, 100}) {
            double nominal = Math.rint(input / unit) * unit;
            if (nominal > 0 && Math.abs(input - nominal) <= Math.max(2, unit >= 1000 ? nominal * 0.003 : 0)) {
                return nominal;
            }
        }
        return input;
    }

    private static boolean isLength(double tokens) {
        return tokens >= 1 && tokens <= Integer.MAX_VALUE && tokens == Math.rint(tokens);
    }

    /** A workload's id to suggest to the user; empty if the lengths are unknown. */
    String likely() {
        return input >= 1 && output >= 1 && Double.isFinite(input + output)
                ? new Workload.FixedLength(likely(input), likely(output)).id()
                : "";
    }

    /** InferenceX draws from 80 to 100% of a power of two. */
    private static int likely(double mean) {
        double power = Math.pow(2, Math.rint(Math.log(mean / 0.9) / Math.log(2)));
        return (int) (mean >= 0.8 * power && mean <= 1.05 * power ? power : Math.rint(mean));
    }
}
