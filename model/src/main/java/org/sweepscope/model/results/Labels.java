package org.sweepscope.model.results;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.labels.RunLabels;

/**
 * What the user says about results. At an import a label fills a gap in a row, and never replaces what the row states.
 *
 * @param values by the names in {@link #KEYS}
 */
public record Labels(Map<String, String> values) {
    private static final List<String> GENERAL = List.of(
            "gpu",
            "model",
            "framework",
            "precision",
            "spec",
            "offload",
            "variant",
            "workload",
            "isl",
            "osl",
            "conc",
            "run",
            "date");
    private static final List<String> OF_A_POOL = List.of("gpus", "workers", "tp", "ep", "pp", "dcp", "pcp", "dp-attn");
    private static final Pattern COUNTED =
            Pattern.compile("isl|osl|conc|(?:prefill-|decode-)?(?:gpus|workers|tp|ep|pp|dcp|pcp)");
    private static final int MAX_SIZE = 100_000;
    private static final int MAX_LENGTH = 100_000_000;

    /** The labels that give a topology and its GPUs. */
    public static final List<String> LAYOUT = Stream.of("", "prefill-", "decode-")
            .flatMap(role -> OF_A_POOL.stream().map(key -> role + key))
            .toList();

    public static final List<String> KEYS =
            Stream.concat(GENERAL.stream(), LAYOUT.stream()).toList();
    public static final Labels NONE = new Labels(Map.of());

    /** Throws {@link SweepscopeException} for an unknown name, or a value that is empty or of the wrong kind. */
    public Labels {
        Map<String, String> checked = new TreeMap<>();
        values.forEach((name, value) -> {
            String key = Names.lower(name).replace('_', '-');
            String plain = Names.plain(value);
            check(key, plain);
            checked.put(key, plain);
        });
        values = Collections.unmodifiableMap(checked);
    }

    private static void check(String key, String value) {
        if (!KEYS.contains(key)) {
            throw new SweepscopeException("There is no label '" + key + "'. Labels are " + String.join(", ", GENERAL)
                    + "; and, also after prefill- or decode-, " + Words.list(OF_A_POOL) + ".");
        }
        if (value.isEmpty()) {
            throw new SweepscopeException("The label '" + key + "' has no value.");
        }
        String label = "The label " + key + "=" + value;
        if (key.equals("date") && RunLabels.date(value) == null) {
            throw new SweepscopeException(label + " is not a date. Write it as YYYY-MM-DD.");
        }
        if (key.equals("workload")
                && Workload.parse(value).filter(Labels::hasLengths).isEmpty()) {
            throw new SweepscopeException(
                    label + " is not a workload. Write agentic, or lengths such as 8k1k or 500_200.");
        }
        if (key.endsWith("dp-attn") && !value.matches("(?i)true|false")) {
            throw new SweepscopeException(label + " is neither true nor false.");
        }
        int limit = key.endsWith("sl") ? MAX_LENGTH : MAX_SIZE;
        if (COUNTED.matcher(key).matches() && !(value.matches("0*[1-9]\\d{0,8}") && Integer.parseInt(value) <= limit)) {
            throw new SweepscopeException(label + " is not a whole number from 1 to " + limit + ".");
        }
    }

    private static boolean hasLengths(Workload workload) {
        return !(workload instanceof Workload.FixedLength fixed) || (fixed.isl() > 0 && fixed.osl() > 0);
    }

    /** Leaves out what is no valid label. For values that are found in names and files, and not typed. */
    public static Labels ofValid(Map<String, String> found) {
        Map<String, String> valid = new HashMap<>(found);
        valid.entrySet().removeIf(label -> !isValid(label.getKey(), label.getValue()));
        return new Labels(valid);
    }

    private static boolean isValid(String key, String value) {
        try {
            check(key, Names.plain(value));
            return true;
        } catch (SweepscopeException e) {
            return false;
        }
    }

    /** These labels, and of the others those that are not among them. */
    public Labels over(Labels others) {
        Map<String, String> all = new HashMap<>(others.values);
        all.putAll(values);
        return new Labels(all);
    }

    public Labels only(Collection<String> keys) {
        Map<String, String> kept = new HashMap<>(values);
        kept.keySet().retainAll(keys);
        return new Labels(kept);
    }

    public Labels without(Collection<String> keys) {
        return only(values.keySet().stream().filter(key -> !keys.contains(key)).toList());
    }

    public boolean has(String key) {
        return values.containsKey(key);
    }

    /** Empty where the label is not given. */
    public String get(String key) {
        return values.getOrDefault(key, "");
    }

    /** 0 where the label is not given. */
    public int count(String key) {
        return has(key) ? Integer.parseInt(get(key)) : 0;
    }

    /** From {@code workload}, of which {@code isl} and {@code osl} each replace a part. */
    public Optional<Workload> workload() {
        Optional<Workload> named = Workload.parse(get("workload"));
        int isl = count("isl");
        int osl = count("osl");
        if (named.orElse(null) instanceof Workload.FixedLength fixed) {
            isl = isl > 0 ? isl : fixed.isl();
            osl = osl > 0 ? osl : fixed.osl();
        }
        return isl > 0 && osl > 0 ? Optional.of(new Workload.FixedLength(isl, osl)) : named;
    }

    /** "gpu=b200, tp=8". */
    public String text() {
        return values.entrySet().stream().map(Object::toString).collect(Collectors.joining(", "));
    }
}
