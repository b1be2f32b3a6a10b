package org.sweepscope.model.analysis;

import java.time.LocalDate;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What each GPU costs and draws, as of one date.
 *
 * @param tier the kind of price that cost metrics use
 * @param gpus by GPU key
 */
public record Prices(LocalDate date, String source, Tier tier, Map<String, Gpu> gpus) {
    /** The table in force until the user saves one. */
    public static final Prices BUILT_IN = PriceFile.builtIn();

    /** A way of paying for a GPU. */
    public enum Tier {
        OWN("owned at hyperscale"),
        RENT("3-year rental"),
        NEOCLOUD("neocloud");

        private final String title;

        Tier(String title) {
            this.title = title;
        }

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }

        public String title() {
            return title;
        }
    }

    /**
     * One GPU's figures; any may be unknown.
     *
     * @param kilowatts all-in, with its share of host and network
     */
    public record Gpu(@Nullable Double kilowatts, Map<Tier, Double> dollarsPerHour) {
        public Gpu {
            dollarsPerHour = Map.copyOf(dollarsPerHour);
        }
    }

    public Prices {
        gpus = Collections.unmodifiableMap(new TreeMap<>(gpus));
    }

    public Prices withTier(Tier changed) {
        return new Prices(date, source, changed, gpus);
    }

    /** NaN where the table has none. */
    public double dollarsPerHour(String gpu) {
        Gpu row = gpus.get(gpu);
        return row == null ? Double.NaN : row.dollarsPerHour().getOrDefault(tier, Double.NaN);
    }

    /** NaN where the table has none. */
    public double kilowatts(String gpu) {
        Gpu row = gpus.get(gpu);
        return row == null ? Double.NaN : Objects.requireNonNullElse(row.kilowatts(), Double.NaN);
    }
}
