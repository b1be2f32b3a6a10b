package org.sweepscope.model.analysis;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.upstream.UpstreamFacts;

/** Keys and numbers as people write them. An unknown key is shown as it is. */
public final class Names {
    /** Orders runs of digits by value, so that TP8 comes before TP16. */
    public static final Comparator<String> NATURAL =
            Comparator.comparing(Names::padded).thenComparing(Comparator.naturalOrder());

    private static final int PADDED_DIGITS = 20;
    private static final Pattern RELEASE = Pattern.compile("([a-z]+)(\\d.*)");
    private static final Map<String, String> MODELS = new HashMap<>(Map.of(Deployment.UNKNOWN, "Unknown model"));
    private static final Map<String, String> MODEL_FAMILIES = new HashMap<>();
    private static final Map<String, String> ENGINES = new HashMap<>(UpstreamFacts.frontends());

    static {
        UpstreamFacts.models()
                .forEach(model -> (model.family() ? MODEL_FAMILIES : MODELS).put(model.key(), model.title()));
        UpstreamFacts.engines().forEach(engine -> ENGINES.put(engine.label(), engine.title()));
        List.of(MODELS, ENGINES).forEach(titles -> titles.values().removeIf(String::isEmpty));
    }

    private Names() {}

    public static String model(String key) {
        Matcher release = RELEASE.matcher(key);
        String family = release.matches() ? MODEL_FAMILIES.get(release.group(1)) : null;
        return MODELS.getOrDefault(key, family == null ? key : family + release.group(2));
    }

    public static String workload(Workload workload) {
        return workload instanceof Workload.Agentic
                ? "Agentic"
                : workload.id().replace("_", " in / ") + (workload.id().contains("_") ? " out" : "");
    }

    /** "Kimi-K3 · Agentic". */
    public static String benchmark(Benchmark benchmark) {
        return model(benchmark.model()) + " · " + workload(benchmark.workload());
    }

    static String framework(String key) {
        return Arrays.stream(key.split("-", -1))
                .map(part -> ENGINES.getOrDefault(part, Words.capitalised(part)))
                .collect(Collectors.joining(" "));
    }

    /** Three significant digits, and never fewer than the whole part has. */
    public static String number(double value) {
        double size = Math.abs(value);
        if (size >= 100 || size == 0) {
            return String.format(Locale.ROOT, "%,.0f", value);
        }
        return String.format(Locale.ROOT, "%." + (2 - (int) Math.floor(Math.log10(size))) + "f", value);
    }

    /** Every digit, with no exponent or separator. */
    public static String exact(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    /** A change with its sign: "+12.5%". */
    public static String percent(double value) {
        return String.format(Locale.ROOT, "%+,.1f%%", value);
    }

    private static String padded(String text) {
        StringBuilder padded = new StringBuilder();
        int start = 0;
        while (start < text.length()) {
            int end = start;
            while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
                end++;
            }
            if (end == start) {
                end++;
            } else {
                padded.append("0".repeat(Math.max(0, PADDED_DIGITS - (end - start))));
            }
            padded.append(text, start, end);
            start = end;
        }
        return padded.toString();
    }
}
