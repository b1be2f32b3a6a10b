package org.sweepscope.model.results.labels;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.ModelKeys;
import org.sweepscope.model.results.Names;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.upstream.UpstreamFacts.KnownModel;

/** What the names of a file and its folders suggest. The nearest name decides; one that says two things says nothing. */
public final class PathHints {
    /** An AIPerf export lies this deep in its artifact. Folders further up are about other things. */
    private static final int NAMES_READ = 5;

    private static final List<KnownModel> MODELS = UpstreamFacts.models().stream()
            .filter(model -> !model.inPaths().isEmpty())
            .toList();
    private static final Pattern GPU = word("(" + anyOf(UpstreamFacts.gpuPatterns().stream()) + ")");
    private static final Pattern MODEL = word("(" + anyOf(MODELS.stream().map(KnownModel::inPaths)) + ")(?!\\.\\d)");
    private static final Pattern FRAMEWORK = word("((?:%s-)?%s)[\\d.]*"
            .formatted(
                    anyOf(UpstreamFacts.frontends().keySet().stream()),
                    anyOf(UpstreamFacts.engines().stream()
                            .flatMap(engine -> Stream.of(engine.name(), engine.label())))));
    private static final Pattern PRECISION = word("((?:nv|mx)?fp4|fp8|int[48]|bf16)");
    private static final Pattern SPEC =
            word("(?:spec-(?=none|draft))?((?<=spec-)none|(?<=spec-)draft_model|(?<!no[-_])mtp(?![-_]off))");
    private static final Pattern OFFLOAD =
            word("(?:offload|kv(?=none)|kvdram-)(on|off|none|cpu|lmcache|hicache|mooncake)");
    private static final Pattern WORKLOAD = word("(\\d{1,3}k\\d{1,3}k|agentic)");
    private static final Pattern ISL = counted("isl");
    private static final Pattern OSL = counted("osl");
    private static final Pattern CONC = counted("conc(?:urrency)?");
    private static final Pattern GPUS = counted("gpus");
    private static final Pattern SPLIT = word("gpus_\\d+_ctx_(\\d+)_gen_(\\d+)");
    private static final Pattern ROLE = Pattern.compile("(prefill-|decode-)(tp\\d+(?:-[a-z]+(?:\\d+|true|false))*)");
    private static final Map<String, Pattern> POOL = Map.of(
            "tp", counted("tp"),
            "ep", counted("ep"),
            "pp", counted("pp"),
            "dcp", counted("dcp"),
            "pcp", counted("pcp"),
            "workers", counted("nw"),
            "dp-attn", word("dpa?[-_]?(true|false)"));

    private PathHints() {}

    private static Pattern word(String pattern) {
        return Pattern.compile("(?<![a-z0-9])" + pattern + "(?![a-z0-9])");
    }

    private static String anyOf(Stream<String> patterns) {
        return patterns.collect(Collectors.joining("|", "(?:", ")"));
    }

    private static Pattern counted(String name) {
        return word(name + "[-_]?(\\d+)");
    }

    public static Labels of(String path) {
        String[] names = path.toLowerCase(Locale.ROOT).split("[/\\\\]", -1);
        Map<String, String> hints = new HashMap<>();
        for (int i = Math.max(0, names.length - NAMES_READ); i < names.length; i++) {
            read(names[i], hints);
        }
        return Labels.ofValid(hints).over(RunLabels.inPath(path));
    }

    private static void read(String name, Map<String, String> hints) {
        one(GPU, name).ifPresent(gpu -> hints.put("gpu", gpu.matches("mi\\d+") ? gpu + "x" : gpu));
        one(MODEL, name).ifPresent(model -> hints.put("model", modelKey(model)));
        one(FRAMEWORK, name).ifPresent(framework -> hints.put("framework", Names.framework(framework)));
        one(PRECISION, name).ifPresent(precision -> hints.put("precision", Names.precision(precision)));
        Map.of("spec", SPEC, "offload", OFFLOAD, "workload", WORKLOAD, "conc", CONC, "gpus", GPUS)
                .forEach((key, pattern) -> one(pattern, name).ifPresent(value -> hints.put(key, value)));
        one(ISL, name)
                .flatMap(isl -> one(OSL, name).flatMap(osl -> Workload.parse(isl + "_" + osl)))
                .ifPresent(workload -> hints.put("workload", workload.id()));
        Matcher split = SPLIT.matcher(name);
        if (split.find()) {
            hints.put("prefill-gpus", split.group(1));
            hints.put("decode-gpus", split.group(2));
        }
        ROLE.matcher(name).results().forEach(role -> readPool(role.group(1), role.group(2), hints));
        readPool("", ROLE.matcher(name).replaceAll(""), hints);
    }

    private static void readPool(String role, String text, Map<String, String> hints) {
        POOL.forEach((key, pattern) -> one(pattern, text).ifPresent(value -> hints.put(role + key, value)));
    }

    private static String modelKey(String word) {
        return MODELS.stream()
                .filter(model -> !model.family() && word.matches(model.inPaths()))
                .map(KnownModel::key)
                .findFirst()
                .orElseGet(() -> ModelKeys.ofPrefix(ModelKeys.ofPath(word)));
    }

    private static Optional<String> one(Pattern pattern, String name) {
        List<String> found = pattern.matcher(name)
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }
}
