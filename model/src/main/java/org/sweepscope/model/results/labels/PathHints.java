package org.sweepscope.model.results.labels;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.ModelKeys;
import org.sweepscope.model.results.Names;
import org.sweepscope.model.results.files.Neighbours;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.upstream.UpstreamFacts.KnownModel;

/**
 * What the names of a file and its folders suggest. The nearest name decides; one that says two things says nothing.
 *
 * @param doubt why a layout in the names is not among the labels; empty if there is none such
 */
public record PathHints(Labels labels, String doubt) {
    static final String ANY_GPU = anyOf(UpstreamFacts.gpuPatterns().stream());

    /** An AIPerf export lies this deep in its artifact. Folders further up are about other things. */
    private static final int NAMES_READ = 5;

    private static final List<KnownModel> MODELS = UpstreamFacts.models().stream()
            .filter(model -> !model.inPaths().isEmpty())
            .toList();
    private static final Pattern GPU = word("(?:\\d+x)?(" + ANY_GPU + ")(?:x?\\d{1,2}(?<=x\\d{1,2}))?");

    /** What makes another model of one whose name it follows. */
    private static final String EDITION =
            "[-_](?:air|flash(?![-_]?(?:att|infer|mla))|next|coder|vl|omni|lite|mini|scout|maverick|distill[-_][a-z]+)";

    private static final String SIZE =
            "[-_](?:\\d+x)?\\d+(?:\\.\\d+)?b(?:[-_]a\\d+b)?(?:[-_](?:instruct|thinking|base))?";
    private static final Pattern MODEL =
            word("((?:%s(?!\\.\\d)|(?:%4$s)(?:[-_]?\\d(?:\\.\\d)?)?(?=(?:%s)*%s))(?:%2$s)*(?:%3$s)?)"
                    .formatted(
                            anyOf(MODELS.stream().map(KnownModel::inPaths)),
                            EDITION,
                            SIZE,
                            UpstreamFacts.policy("other-models").text()));
    private static final Pattern FRAMEWORK = word("((?:%s-)?%s)[\\d.]*"
            .formatted(
                    anyOf(UpstreamFacts.frontends().keySet().stream()),
                    anyOf(UpstreamFacts.engines().stream()
                            .flatMap(engine -> Stream.of(engine.name(), engine.label())))));
    private static final Map<String, String> SHORT_ENGINES = UpstreamFacts.shortEngineNames();
    private static final Pattern SHORT_ENGINE = word(anyOf(SHORT_ENGINES.keySet().stream()));
    private static final Pattern PRECISION = word("((?:nv|mx)?fp4|fp8|int[48]|bf16)");
    private static final Pattern SPEC = Pattern.compile(
            "(?<![a-z])(?<!no[-_]|non[-_]|without[-_])((?<=spec[-_])(?:none|draft_model)|eagle[-_]?3|eagle|mtp|nextn|ngram|medusa|dflash|dspark)"
                    + "[1-9]?(?![a-z0-9]|[-_=](?:off|false|0)(?![a-z0-9]))");
    private static final List<Pattern> SWITCHES = List.of(SPEC, word(NamedLayout.DP_ATTENTION.replace("-?", "[-_]?")));
    private static final Pattern OFFLOAD =
            word("(?:offload|kv(?=none)|kvdram-)(on|off|none|cpu|lmcache|hicache|mooncake)");
    private static final Pattern WORKLOAD = word("(\\d{1,3}k\\d{1,3}k|agentic)");
    private static final Pattern ISL = counted("isl");
    private static final Pattern OSL = counted("osl");
    private static final Pattern CONC = counted("conc(?:urrency)?");

    static Pattern word(String pattern) {
        return Pattern.compile("(?<![a-z0-9])" + pattern + "(?![a-z0-9])");
    }

    private static String anyOf(Stream<String> patterns) {
        return patterns.collect(Collectors.joining("|", "(?:", ")"));
    }

    private static Pattern counted(String name) {
        return word(name + "[-_=]?(\\d+)");
    }

    public static Labels of(String path) {
        return read(path, (folder, word) -> false).labels();
    }

    /**
     * {@code inside} tells whether the name of something in a folder has a word. A switch that is named both by a folder
     * and by some of what it holds, as in {@code mtp_study/mtp.json}, is what is compared there, and says nothing.
     */
    static PathHints read(String path, BiPredicate<String, Pattern> inside) {
        String[] names = Names.lower(path).split("[/\\\\]", -1);
        int first = Math.max(0, names.length - NAMES_READ);
        String folder = path;
        for (int i = names.length - 2; i >= first; i--) {
            folder = Neighbours.folderOf(folder);
            for (Pattern word : SWITCHES) {
                if (Stream.of(names).limit(i + 1L).skip(first).anyMatch(word.asPredicate())
                        && inside.test(folder, word)) {
                    IntStream.rangeClosed(first, i)
                            .forEach(outer ->
                                    names[outer] = word.matcher(names[outer]).replaceAll(""));
                }
            }
        }
        Map<String, String> hints = new HashMap<>();
        NamedLayout layout = new NamedLayout();
        for (int i = first; i < names.length; i++) {
            read(names[i].replace('×', 'x'), hints);
            layout.add(names[i]);
        }
        NamedLayout.Reading sizes = layout.read(hints.getOrDefault("framework", ""));
        return new PathHints(Labels.ofValid(hints).over(sizes.labels()).over(RunLabels.inPath(path)), sizes.doubt());
    }

    private static void read(String name, Map<String, String> hints) {
        one(GPU, name).ifPresent(gpu -> hints.put("gpu", gpu.matches("mi\\d+") ? gpu + "x" : gpu));
        one(MODEL, name).ifPresent(model -> hints.put("model", modelKey(model)));
        String spelledOut = SHORT_ENGINE.matcher(name).replaceAll(found -> SHORT_ENGINES.get(found.group()));
        one(FRAMEWORK, spelledOut).ifPresent(framework -> hints.put("framework", Names.framework(framework)));
        one(PRECISION, name).ifPresent(precision -> hints.put("precision", Names.precision(precision)));
        one(SPEC, name)
                .ifPresent(
                        spec -> hints.put("spec", spec.replace("nextn", "mtp").replaceFirst("[-_]3", "3")));
        Map.of("offload", OFFLOAD, "workload", WORKLOAD, "conc", CONC)
                .forEach((key, pattern) -> one(pattern, name).ifPresent(value -> hints.put(key, value)));
        one(ISL, name)
                .flatMap(isl -> one(OSL, name).flatMap(osl -> Workload.parse(isl + "_" + osl)))
                .ifPresent(workload -> hints.put("workload", workload.id()));
    }

    private static String modelKey(String word) {
        return MODELS.stream()
                .filter(model -> !model.family() && word.matches("(?:" + model.inPaths() + ")(?:" + SIZE + ")?"))
                .map(KnownModel::key)
                .findFirst()
                .orElseGet(() -> ModelKeys.ofPrefix(ModelKeys.ofPath(word.replace('_', '-'))));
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
