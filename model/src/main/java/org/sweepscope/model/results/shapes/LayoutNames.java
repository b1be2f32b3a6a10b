package org.sweepscope.model.results.shapes;

import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.core.Parallelism;
import org.sweepscope.model.core.Pool;
import org.sweepscope.model.core.Topology;

/** The inverse of {@link Topology#layout()}. */
final class LayoutNames {
    private static final Pattern UNKNOWN_SPLIT = Pattern.compile("Disagg (\\d{1,9}) GPUs");
    private static final Pattern ROLES = Pattern.compile("P (.+) / D (.+)");
    private static final Pattern POOL = Pattern.compile(
            "(?:(?<workers>#)x)?(?<kind>TP|TEP|DEP)(?<tp>#)(?: EP(?<ep>#))?(?<dpa> DPA)?(?: PP(?<pp>#))?(?: DCP(?<dcp>#))?(?: PCP(?<pcp>#))?"
                    .replace("#", "[1-9]\\d{0,8}"));

    private LayoutNames() {}

    static Optional<Topology> parse(String layout) {
        Matcher unknown = UNKNOWN_SPLIT.matcher(layout);
        if (unknown.matches()) {
            return Optional.of(new Topology.UnknownSplit(Integer.parseInt(unknown.group(1))));
        }
        Matcher roles = ROLES.matcher(layout);
        if (roles.matches()) {
            return pool(roles.group(1))
                    .flatMap(
                            prefill -> pool(roles.group(2)).map(decode -> new Topology.Disaggregated(prefill, decode)));
        }
        return pool(layout).map(Topology.Aggregated::new);
    }

    private static Optional<Pool> pool(String text) {
        Matcher parts = POOL.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        ToIntFunction<String> size = name -> Integer.parseInt(Objects.requireNonNullElse(parts.group(name), "1"));
        String kind = parts.group("kind");
        return Optional.of(new Pool(
                size.applyAsInt("workers"),
                new Parallelism(
                        size.applyAsInt("tp"),
                        size.applyAsInt(kind.equals("TP") ? "ep" : "tp"),
                        kind.equals("DEP") || parts.group("dpa") != null,
                        size.applyAsInt("pp"),
                        size.applyAsInt("dcp"),
                        size.applyAsInt("pcp"))));
    }
}
