package org.sweepscope.model.results.tables;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.results.Labels;

/** Reads a column's meaning from its header. A header with a word that is not understood means nothing. */
public final class HeaderWords {
    private static final int MAX_CHARS = 100;
    private static final String TOKEN_RATE = "(?:tok|toks|tokens?|t) (?:per )?(?:s|sec|second)|tps";

    private static final Map<String, String> LABELS = Map.ofEntries(
            Map.entry(
                    "conc",
                    "(?:max )?(?:conc|concurrency|concurrent (?:requests|users))|(?:num )?(?:users|clients)|client count"),
            Map.entry("gpu", "gpu(?: type| model| name)?|hw|hardware|accelerator|chip|device"),
            Map.entry("gpus", "(?:num|n|number of|no of|total) ?gpus?|gpus|gpu (?:count|num)|num of (?:gpus|hardware)"),
            Map.entry("model", "(?:infmax )?model(?: name| id| prefix)?"),
            Map.entry("framework", "framework|(?:inference )?engine|backend|runtime"),
            Map.entry("precision", "precision|quant|quantization|quantisation|dtype"),
            Map.entry("spec", "spec(?: decoding| method)?|speculation"),
            Map.entry("offload", "(?:kv )?offload(?:ing| mode)?"),
            Map.entry("variant", "variant|arm"),
            Map.entry("workload", "workload|isl (?:per )?osl"),
            Map.entry(
                    "isl",
                    "isl(?: tokens)?|(?:random )?(?:input|prompt) (?:seq |sequence )?(?:len|length)(?: tokens)?"),
            Map.entry("osl", "osl(?: tokens)?|(?:random )?output (?:seq |sequence )?(?:len|length)(?: tokens)?"),
            Map.entry("tp", "(?:tp|tensor parallel(?:ism)?)(?: size)?"),
            Map.entry("ep", "(?:ep|expert parallel(?:ism)?)(?: size)?"),
            Map.entry("pp", "(?:pp|pipeline parallel(?:ism)?) size|pp|pipeline parallel(?:ism)?"),
            Map.entry("dp", "(?:dp|data parallel(?:ism)?)(?: size)?|(?:num )?(?:replicas|instances)"),
            Map.entry("nodes", "(?:num |n ?)?nodes|node count"),
            Map.entry("dp-attn", "dp (?:attn|attention)|dpa"),
            Map.entry("prefill-gpus", "(?:num )?prefill gpus?"),
            Map.entry("decode-gpus", "(?:num )?decode gpus?"),
            Map.entry("date", "(?:run )?date"),
            Map.entry(
                    ColumnMeaning.NAME, "(?:(?:exp|experiment|run|config) )?name|experiment|config(?:uration)?|sheet"),
            Map.entry(ColumnMeaning.STATUS, "status|outcome"));

    private static final Map<String, Pattern> PATTERNS = new ConcurrentHashMap<>();

    /** What is left of the header. */
    private String rest;

    private HeaderWords(String header) {
        rest = header.replaceAll("(?<=[a-z]|P\\d\\d)(?=[A-Z])", " ")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[µμ]", "u")
                .replace("/", " per ")
                .replaceAll("(?<![a-z0-9])p99[._]?9(?!\\d)", "p999")
                .replaceAll("[^\\p{L}\\p{N}%]+", " ")
                .strip();
    }

    public static ColumnMeaning meaning(String header) {
        if (header.length() > MAX_CHARS) {
            return ColumnMeaning.IGNORED;
        }
        String words = new HeaderWords(header).rest;
        return Stream.concat(
                        LABELS.keySet().stream()
                                .filter(key -> word(LABELS.getOrDefault(key, ""))
                                        .matcher(words)
                                        .matches()),
                        Stream.of(words.replace(' ', '-')).filter(Labels.LAYOUT::contains))
                .findFirst()
                .map(key -> new ColumnMeaning(key, ""))
                .or(() -> new HeaderWords(header).latency())
                .or(() -> new HeaderWords(header).interactivity())
                .or(() -> new HeaderWords(header).throughput())
                .or(() -> new HeaderWords(header).requestRate())
                .orElse(ColumnMeaning.IGNORED);
    }

    private Optional<ColumnMeaning> latency() {
        String quantity = first(
                "ttft", "ttft|time to first token|first token",
                "tpot", "tpot|time per output token",
                "itl", "itl|inter token",
                "e2el", "e2el|e2e|end to end|request latency");
        boolean named = take("latency") || !quantity.equals(ColumnMeaning.OPEN);
        String statistic = statistic();
        String unit = first(
                "ms", "ms|msec|millis|milliseconds?",
                "s", "s|secs?|seconds?",
                "us", "us|usec|microseconds?",
                "ns", "ns|nanoseconds?");
        take("per (?:tok|token)|excl 1st token");
        // A bare "latency" is mostly that of the whole request, but the user is to say so.
        String target = quantity.equals(ColumnMeaning.OPEN) ? "?_e2el" : statistic + "_" + quantity;
        return whole(named, target, unit);
    }

    private Optional<ColumnMeaning> interactivity() {
        boolean named = take("intvty|interactivity");
        boolean perUser = take("per user");
        boolean rate = take(TOKEN_RATE + "|throughput|tput");
        take("output");
        return whole(named || (perUser && rate), statistic() + "_intvty", "tok/s/user");
    }

    private Optional<ColumnMeaning> throughput() {
        boolean upstream = rest.equals("tput per gpu");
        boolean rate = take(TOKEN_RATE);
        boolean perGpu = take("per (?:gpu|chip)");
        boolean named = take("throughput|tput|thpt");
        String tokens = first("output", "output|out|gen|generation", "input", "input|prompt");
        // "Total output throughput" is of all GPUs, and still of output tokens.
        if ((take("total") || upstream) && tokens.equals(ColumnMeaning.OPEN)) {
            tokens = "total";
        }
        take("tokens?|tok");
        String unit = perGpu ? ColumnMeaning.PER_GPU : rate ? ColumnMeaning.ALL_GPUS : ColumnMeaning.OPEN;
        return whole(named || rate, tokens + "_throughput", unit);
    }

    private Optional<ColumnMeaning> requestRate() {
        boolean rate = take("rps|qps|(?:req|reqs|requests) per (?:s|sec|second)");
        boolean named = take("throughput|tput");
        boolean requests = take("requests?|req");
        return whole(named && (rate || requests), "mean_qps", "req/s");
    }

    private String statistic() {
        Matcher percentile = Pattern.compile("\\b(?:p(\\d\\d|999)|(\\d\\d)th(?: percentile)?)\\b")
                .matcher(rest);
        if (!percentile.find()) {
            return first("mean", "mean|avg|average", "median", "median|med", "std", "std|stddev|stdev");
        }
        String number = percentile.group(percentile.group(1) == null ? 2 : 1);
        rest = percentile.replaceFirst("");
        return number.equals("50") ? "median" : "p" + number.replace("999", "99.9");
    }

    private Optional<ColumnMeaning> whole(boolean named, String target, String unit) {
        take("in|metrics|results?|stats|summary");
        return named && rest.isBlank() ? Optional.of(new ColumnMeaning(target, unit)) : Optional.empty();
    }

    /** Of pairs of a result and its words, the first result whose words the header has. */
    private String first(String... pairs) {
        for (int i = 0; i < pairs.length; i += 2) {
            if (take(pairs[i + 1])) {
                return pairs[i];
            }
        }
        return ColumnMeaning.OPEN;
    }

    private boolean take(String words) {
        String before = rest;
        rest = word(words).matcher(rest).replaceAll("");
        return !rest.equals(before);
    }

    private static Pattern word(String words) {
        return PATTERNS.computeIfAbsent(words, key -> Pattern.compile("\\b(?:" + key + ")\\b"));
    }
}
