package org.sweepscope.model.history;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Words;

/**
 * The config that measured a point.
 *
 * @param configKey null where no entry of that commit fits the point
 * @param commit null where none could be told
 * @param image the entry's at that commit
 * @param reason a sentence: how the commit was found and confirmed, or why there is no origin
 */
public record ConfigOrigin(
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

    /** "An origin is known for 412 of 435 points: 5 exact and 407 likely." */
    public static String summary(Collection<ConfigOrigin> origins) {
        List<Certainty> all = origins.stream().map(ConfigOrigin::certainty).toList();
        int exact = Collections.frequency(all, Certainty.EXACT);
        int likely = Collections.frequency(all, Certainty.LIKELY);
        return String.format(
                Locale.ROOT,
                "An origin is known for %,d of %s: %,d exact and %,d likely.",
                exact + likely,
                Words.count(all.size(), "point"),
                exact,
                likely);
    }

    ConfigOrigin adding(String sentence) {
        return new ConfigOrigin(certainty, configKey, commit, image, reason + " " + sentence);
    }

    public static ConfigOrigin none(String reason) {
        return new ConfigOrigin(Certainty.NONE, null, null, null, reason);
    }
}
