package org.sweepscope.model.history;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The config that measured a point.
 *
 * @param configKey null where no entry of that commit fits the point
 * @param commit null where none could be told
 * @param image the entry's at that commit
 * @param reason a sentence: how the commit was found and confirmed, or why there is no origin
 */
public record Origin(
        Certainty certainty,
        @Nullable String configKey,
        @Nullable String commit,
        @Nullable String image,
        String reason) {
    public enum Certainty {
        EXACT,
        LIKELY,
        NONE;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Origin none(String reason) {
        return new Origin(Certainty.NONE, null, null, null, reason);
    }
}
