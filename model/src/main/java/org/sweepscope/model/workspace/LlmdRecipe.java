package org.sweepscope.model.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlList;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlScalar;

/**
 * Restates an llm-d recipe in srt-slurm's terms, so that the same rules can judge it. The file has only each role's
 * {@code tp}, expert parallelism and arguments; upstream's {@code llm-d/submit.sh} takes the rest from the row's settings.
 */
final class LlmdRecipe {
    private static final Pattern WORD = Pattern.compile("\\S+");

    private final Row row;
    private final ParsedFile file;

    private LlmdRecipe(Row row, ParsedFile file) {
        this.row = row;
        this.file = file;
    }

    static RecipeLink link(Row row, ParsedFile file) {
        if (file.problem().isPresent()) {
            return new RecipeLink.Broken(file);
        }
        try {
            return new RecipeLink.Foreign(file.path(), List.of(new LlmdRecipe(row, file).recipe()), "");
        } catch (UnreadableValue e) {
            return new RecipeLink.Foreign(file.path(), List.of(), e.problem());
        }
    }

    private Recipe recipe() {
        Span start = file.source().start();
        YamlNode nodeSize = count("GPUS_PER_NODE").orElseGet(() -> fixed("gpus-per-node"));
        YamlNode engine = map(start, Map.of("type", fixed("engine"), "connector", fixed("connector")));
        YamlNode resources = map(start, Map.of("gpus_per_node", nodeSize));
        YamlNode roles =
                map(start, Map.of("prefill", role(Role.PREFILL, nodeSize), "decode", role(Role.DECODE, nodeSize)));
        return new Recipe("", start, map(start, Map.of("engine", engine, "resources", resources, "roles", roles)));
    }

    /** A value that upstream's scripts set. */
    private YamlNode fixed(String name) {
        return scalar(
                UpstreamFacts.policy("llm-d").get(name).text(), file.source().start());
    }

    private YamlNode role(Role role, YamlNode nodeSize) {
        YamlNode block = file.root().get(role.key());
        Span place = block.span();
        String prefix = role.name() + "_";
        YamlNode nodes = count(prefix + "NODES")
                .orElseThrow(() -> new UnreadableValue(place, "the row's settings have no " + prefix + "NODES"));
        YamlNode workers =
                count(prefix + "WORKERS").orElseGet(() -> row.get(role.key()).get(Worker.COUNT));
        int gpus = nodes.asInt().orElseThrow()
                / Math.max(1, UnreadableValue.integer(workers, Worker.COUNT))
                * nodeSize.asInt().orElseThrow();
        // Expert parallelism is on unless it is switched off, and makes each GPU of a worker a data-parallel rank.
        YamlNode experts = block.get("enable-expert-parallel").or(scalar(true, place));
        YamlNode args = map(
                place,
                Map.of(
                        "tensor-parallel-size", block.get("tp"),
                        "enable-expert-parallel", experts,
                        "data-parallel-size", scalar(experts.isTrue() ? gpus : 1, experts.span())));
        return map(
                place,
                Map.of(
                        "nodes",
                        nodes,
                        "workers",
                        workers,
                        "gpus",
                        scalar(gpus, nodes.span()),
                        "args",
                        args,
                        "extra_args",
                        words(block.get("extra-args")),
                        "env",
                        block.get("env")));
    }

    private Optional<YamlNode> count(String name) {
        return Optional.ofNullable(row.settings().get(name)).map(setting -> {
            YamlNode value = scalar(setting.value(), setting.item().written());
            return scalar(UnreadableValue.integer(value, name), value.span());
        });
    }

    /** Split at blanks, as the shell does with a variable that is not quoted. */
    private static YamlNode words(YamlNode line) {
        Span whole = line.span();
        String written = whole.text();
        List<YamlNode> words = new ArrayList<>();
        int from = 0;
        for (Matcher word = WORD.matcher(line.text()); word.find(); ) {
            int at = written.indexOf(word.group(), from);
            from = at < 0 ? from : at + word.group().length();
            words.add(scalar(
                    word.group(), at < 0 ? whole : whole.source().span(whole.start() + at, whole.start() + from)));
        }
        return new YamlList(List.copyOf(words), false, whole, null);
    }

    private static YamlScalar scalar(Object value, Span place) {
        return new YamlScalar(
                value instanceof Integer whole ? Long.valueOf(whole) : value, value.toString(), place, null);
    }

    private static YamlNode map(Span place, Map<String, YamlNode> values) {
        Map<String, YamlMap.Field> fields = new TreeMap<>();
        values.forEach((name, value) -> {
            if (value.isSet()) {
                fields.put(name, new YamlMap.Field(scalar(name, place), value, false));
            }
        });
        return YamlMap.empty(place).withFields(fields);
    }
}
