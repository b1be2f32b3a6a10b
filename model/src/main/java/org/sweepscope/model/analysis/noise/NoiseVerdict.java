package org.sweepscope.model.analysis.noise;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.core.Words;

/**
 * Whether a difference exceeds what repeats of one measurement differ by.
 *
 * @param band in percent, either way; null where the repeats give none
 * @param repeats how many the band rests on
 */
public record NoiseVerdict(Kind kind, @Nullable Double band, int repeats) {
    public static final NoiseVerdict UNKNOWN = new NoiseVerdict(Kind.UNKNOWN, null, 0);

    static final int ENOUGH = 4;

    /** A few repeats often agree better by chance than the next one will. */
    private static final double NARROWEST = 1;

    private static final double TIMES_P90 = 1.5;

    /** Keeps a real change that hides among the repeats, such as a retuned script, from widening the band. */
    private static final double TIMES_MEDIAN = 6;

    /** Where repeats differ by more, something besides the image changed between them, and they excuse nothing. */
    private static final double LARGEST_EXCUSED = 20;

    public enum Kind {
        WITHIN("within noise"),
        BEYOND("beyond noise"),
        UNKNOWN("noise unknown");

        private final String words;

        Kind(String words) {
            this.words = words;
        }
    }

    static NoiseVerdict of(double percent, List<Repeat> evidence) {
        int count = evidence.size();
        if (count < ENOUGH) {
            return new NoiseVerdict(Kind.UNKNOWN, null, count);
        }
        double[] sorted =
                evidence.stream().mapToDouble(Repeat::percent).sorted().toArray();
        double median = (sorted[(count - 1) / 2] + sorted[count / 2]) / 2;
        double band = Math.max(NARROWEST, Math.min(TIMES_P90 * sorted[count * 9 / 10], TIMES_MEDIAN * median));
        if (Math.abs(percent) > band) {
            return new NoiseVerdict(Kind.BEYOND, band, count);
        }
        // Changes of image may have widened the band, so it is then only an upper bound.
        double sure = evidence.stream().allMatch(Repeat::certain) ? band : NARROWEST;
        if (Math.abs(percent) <= sure && Math.abs(percent) > LARGEST_EXCUSED) {
            return new NoiseVerdict(Kind.UNKNOWN, band, count);
        }
        return Math.abs(percent) <= sure
                ? new NoiseVerdict(Kind.WITHIN, sure, count)
                : new NoiseVerdict(Kind.UNKNOWN, null, count);
    }

    public boolean isWithin() {
        return kind == Kind.WITHIN;
    }

    /** The value of {@code withinNoise} in JSON: null where it is unknown. */
    public @Nullable Boolean withinNoise() {
        return kind == Kind.UNKNOWN ? null : isWithin();
    }

    /** "within noise", "beyond noise" or "noise unknown", to stand beside a percentage. */
    public String words() {
        return kind.words;
    }

    /** "+1.2%, within noise". */
    public String after(double percent) {
        return Names.percent(percent) + ", " + words();
    }

    /** The words with their evidence: "within noise (±2.1% from 14 repeats)". */
    public String describe() {
        if (band == null && repeats >= ENOUGH) {
            return words() + " (earlier runs do not state their image)";
        }
        if (band == null) {
            return words() + " (" + (repeats == 0 ? "no repeats" : "only " + Words.count(repeats, "repeat")) + ")";
        }
        if (kind == Kind.UNKNOWN) {
            return String.format(
                    Locale.ROOT, "%s (earlier runs differ too much to be repeats: ±%.0f%%)", words(), band);
        }
        return String.format(Locale.ROOT, "%s (±%.1f%% from %s)", words(), band, Words.count(repeats, "repeat"));
    }
}
