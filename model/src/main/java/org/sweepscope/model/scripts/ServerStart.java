package org.sweepscope.model.scripts;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.scripts.ScriptReading.Step;
import org.sweepscope.model.scripts.ScriptRecipe.Topic;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlScalar;

/** The command with which a script starts an engine's server, and its translation into a {@link ScriptRecipe}. */
final class ServerStart {
    private static final Map<String, String> STARTS = UpstreamFacts.pairs(UpstreamFacts.policy("server-commands"));
    private static final Pattern FLAG =
            Pattern.compile("\\s--([A-Za-z][\\w.-]*)(?:[=\\s]\\s*(?!-)(['\"]?)([^\\s'\"]+))?");
    private static final Pattern MORE_NAMES = Pattern.compile("(?: +[^-\\s\\d<>&|;)]\\S*+)++");
    private static final Pattern VARIABLE = Pattern.compile("(?<!\\S)([A-Z][A-Z\\d_]*)=['\"]?([^\\s'\"]*)");
    private static final Pattern KEY =
            Pattern.compile("(?m)\\b(\\w+)\\\\?[\"']?: *(?:\\\\?[\"'])?([^\\s\"'\\\\,{}][^\\n\"'\\\\,}#]*)");
    private static final Pattern SPECULATIVE_BLOCK =
            Pattern.compile("(?m)^speculative_config:((?:.*\\n(?=[ \\n]))*+.*)");
    private static final Pattern CLIENT =
            Pattern.compile("\\b(run_benchmark_serving|bench(mark)?_serving(\\.py)?) .*--");
    private static final Pattern TEMPLATE = Pattern.compile("--use-chat-template|--dsv4|openai-chat|/chat/completions");

    private final Step step;
    private final String engine;
    private final Span place;
    private final Set<Topic> stated = EnumSet.noneOf(Topic.class);
    private final Map<Topic, String> doubts = new EnumMap<>(Topic.class);

    private ServerStart(Step step, String engine, Span place) {
        this.step = step;
        this.engine = engine;
        this.place = place;
    }

    static Optional<ServerStart> of(Step step) {
        String text = step.words().text();
        for (Map.Entry<String, String> start : STARTS.entrySet()) {
            int at = text.indexOf(start.getKey());
            if (at >= 0 && step.runs() && text.indexOf(" --", at) > 0) {
                Span place = step.words().slice(at, text.length()).place().orElseThrow();
                return Optional.of(new ServerStart(step, start.getValue(), place));
            }
        }
        return Optional.empty();
    }

    /** Whether the command starts a server or the benchmark's client, or is a variable that holds such a start. */
    static boolean measures(String command) {
        return STARTS.keySet().stream().anyMatch(command::contains)
                || CLIENT.matcher(command).find();
    }

    boolean certain() {
        return step.certain();
    }

    /** {@code steps} are all of the job's, and {@code configured} has the flags that come from another file. */
    ScriptRecipe recipe(List<Step> steps, ShellValue configured) {
        ShellValue words = ShellValue.join(List.of(step.words(), configured), place);
        Map<String, YamlNode> arguments = arguments(words);
        Map<String, YamlNode> environment = new LinkedHashMap<>();
        step.environment().forEach((name, value) -> environment.put(name, scalar(name, value)));
        VARIABLE.matcher(words.text())
                .results()
                .forEach(found -> environment.put(found.group(1), scalar(found.group(1), part(words, found, 2))));
        for (Step other : steps) {
            if (!other.input().text().isEmpty()) {
                speculativeBlock(other).ifPresent(block -> arguments.put("speculative_config", keys(block)));
            }
        }
        Map<String, YamlNode> backend = Map.of(
                "type",
                text(engine, place),
                engine + "_config",
                map(Map.of("aggregated", map(arguments))),
                "aggregated_environment",
                map(environment));
        YamlNode root = map(Map.of("backend", map(backend), "benchmark", client(steps)));
        doubtUnstated(steps);
        return new ScriptRecipe(new Recipe("", place, root), certain(), doubts);
    }

    private Map<String, YamlNode> arguments(ShellValue words) {
        Map<String, YamlNode> arguments = new LinkedHashMap<>();
        Matcher flag = FLAG.matcher(words.text());
        while (flag.find()) {
            String name = flag.group(1);
            ShellValue value = flag.group(3) == null
                    ? ShellValue.of("true", part(words, flag, 1).place().orElse(place))
                    : words.slice(flag.start(3), endOfValue(words.text(), flag));
            value = part(words, flag, 1).literal() ? value : value.doubted();
            boolean byKeys = name.replace('_', '-').equals("speculative-config")
                    && value.text().startsWith("{");
            arguments.put(name, byKeys ? keys(value) : scalar(name, value));
        }
        return arguments;
    }

    /** JSON goes on to its closing brace, and a model may be served under several names. */
    private static int endOfValue(String text, MatchResult flag) {
        if (flag.group(1).equals("served-model-name")) {
            Matcher more = MORE_NAMES.matcher(text).region(flag.end(3), text.length());
            return more.lookingAt() ? more.end() : flag.end(3);
        }
        int depth = 0;
        for (int at = flag.start(3); at < text.length() && text.charAt(flag.start(3)) == '{'; at++) {
            depth += text.charAt(at) == '{' ? 1 : text.charAt(at) == '}' ? -1 : 0;
            if (depth == 0) {
                return at + 1;
            }
        }
        return flag.end(3);
    }

    /** TRT-LLM takes its options from a YAML file, which scripts write from here-documents. */
    private static Optional<ShellValue> speculativeBlock(Step step) {
        Matcher block = SPECULATIVE_BLOCK.matcher(step.input().text());
        return block.find()
                ? Optional.of(part(step.certain() ? step.input() : step.input().doubted(), block, 1))
                : Optional.empty();
    }

    /** Flat JSON or YAML, read key by key, as one computed value would keep a parser from all the others. */
    private YamlNode keys(ShellValue mapping) {
        Map<String, YamlNode> keys = new LinkedHashMap<>();
        KEY.matcher(mapping.text())
                .results()
                .forEach(key -> keys.put(key.group(1), scalar(key.group(1), part(mapping, key, 2))));
        return map(keys);
    }

    private YamlNode client(List<Step> steps) {
        Map<String, YamlNode> client = new LinkedHashMap<>();
        for (Step each : steps) {
            ShellValue words = each.words();
            if (each.runs()
                    && words.text().contains("_serving")
                    && CLIENT.matcher(words.text()).find()) {
                Matcher flag = TEMPLATE.matcher(words.text());
                boolean templated = flag.find();
                if (templated) {
                    note("use_chat_template", part(words, flag, 0).literal());
                }
                if (!each.certain() && !client.isEmpty()) {
                    note("use_chat_template", false);
                }
                Span at = templated
                        ? part(words, flag, 0).place().orElse(place)
                        : each.command().span();
                client.put("use_chat_template", text(String.valueOf(templated), at));
            }
        }
        if (client.isEmpty()) {
            doubts.put(Topic.CHAT_TEMPLATE, "the script's benchmark client was not found");
        }
        Map<String, YamlNode> environment = new LinkedHashMap<>();
        steps.get(steps.size() - 1).environment().forEach((name, value) -> {
            if (name.startsWith("AIPERF_")) {
                environment.put(name, scalar(name, value));
            }
        });
        client.put("env", map(environment));
        steps.stream()
                .flatMap(each -> askedModel(each).stream())
                .findFirst()
                .ifPresent(model -> client.put("model", scalar("model", model)));
        return map(client);
    }

    /** The name in a client's requests. The library builds the agentic client's command from variables. */
    private static Optional<ShellValue> askedModel(Step step) {
        String text = step.words().text();
        if (text.startsWith("build_replay_cmd")) {
            return step.variable("SERVED_MODEL_NAME").or(() -> step.variable("MODEL"));
        }
        return text.startsWith("run_benchmark_serving ")
                ? FLAG.matcher(text)
                        .results()
                        .filter(flag -> flag.group(3) != null && flag.group(1).matches("model|served-model-name"))
                        .max(Comparator.comparing(flag -> !flag.group(1).equals("model")))
                        .map(flag -> part(step.words(), flag, 3))
                : Optional.empty();
    }

    /** A setting that the job reaches may get to the server in a way that was not followed, so its absence proves nothing. */
    private void doubtUnstated(List<Step> steps) {
        StringBuilder text = new StringBuilder();
        steps.stream()
                .filter(each -> !each.words().text().startsWith("unset "))
                .filter(each ->
                        !Script.prints(each.command()) || each.command().text().contains(">>"))
                .forEach(each ->
                        text.append(each.command().text()).append(each.input().text()));
        // The names of a golden curve's modes are no settings.
        String all = text.toString().replace("thinking_o", "");
        for (Topic topic : Topic.values()) {
            if (!stated.contains(topic) && topic.occursIn(all)) {
                doubts.putIfAbsent(topic, topic.notLiteral());
            }
        }
    }

    private YamlNode scalar(String name, ShellValue value) {
        String text = value.text().strip();
        if (text.isEmpty()) {
            return new YamlNode.Absent(place);
        }
        // A rate of acceptance is no length.
        note(name, value.literal() && !name.contains("acceptance-rate") && !name.contains("acceptance_rate"));
        if (Topic.THINKING.occursIn(text)) {
            // Only the folder of a template's file is computed.
            note("thinking", value.literal() || text.endsWith(".jinja"));
        }
        return text(
                value.literal() ? text : ShellValue.UNKNOWN + text,
                value.place().orElse(place));
    }

    private void note(String name, boolean literal) {
        for (Topic topic : Topic.values()) {
            if (topic.occursIn(name)) {
                stated.add(topic);
                if (!literal) {
                    doubts.put(topic, topic.notLiteral());
                }
            }
        }
    }

    private static ShellValue part(ShellValue whole, MatchResult found, int group) {
        return whole.slice(found.start(group), found.end(group));
    }

    private static YamlScalar text(String text, Span span) {
        return new YamlScalar(text, text, span, null);
    }

    private YamlNode map(Map<String, YamlNode> values) {
        Map<String, YamlMap.Field> fields = new LinkedHashMap<>();
        values.forEach((name, value) -> fields.put(name, new YamlMap.Field(text(name, value.span()), value, false)));
        return YamlMap.empty(place).withFields(fields);
    }
}
