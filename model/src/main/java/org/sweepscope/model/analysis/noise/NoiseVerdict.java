package org.sweepscope.model.analysis.noise;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Words;

/**
 * Whether a difference exceeds what repeats of one measurement differ by.
 *
 * @param band in percent, either way; null where there are too few repeats
 * @param repeats how many the band rests on
 */
public record NoiseVerdict(Kind kind, @Nullable Double band, int repeats) {
    public static final NoiseVerdict UNKNOWN = new NoiseVerdict(Kind.UNKNOWN, null, 0);

    public enum Kind {
        WITHIN("within noise"),
        BEYOND("beyond noise"),
        UNKNOWN("noise unknown");

        private final String words;

        Kind(String words) {
            this.words = words;
        }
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

    /** The words with their evidence: "within noise (±2.1% from 14 repeats)". */
    public String describe() {
        if (band == null) {
            return words() + " (" + (repeats == 0 ? "no repeats" : "only " + Words.count(repeats, "repeat")) + ")";
        }
        return String.format(Locale.ROOT, "%s (±%.1f%% from %s)", words(), band, Words.count(repeats, "repeat"));
    }
}
