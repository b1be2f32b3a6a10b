package org.sweepscope.model.results.shapes;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.files.Neighbours;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.upstream.UpstreamFacts.KnownEngine;
import org.sweepscope.model.upstream.UpstreamFacts.KnownServer;

/**
 * How a server was started, from its command line or from the line of its log that repeats the arguments.
 *
 * @param engine vllm, sglang or trt
 * @param settings by the argument's name without its dashes in front, as in {@code tensor-parallel-size}. The weights
 *     are {@code model}, a switch is {@code true} or {@code false}, and keys and passwords are left out.
 * @param whole false if a shell variable or another file may hold further arguments
 */
public record ServerCommand(String engine, Map<String, String> settings, boolean whole) {
    /** A server prints its arguments as it starts, and a log can be of any size. */
    public static final int BYTES_READ = 1 << 20;

    private static final Pattern FILE =
            Pattern.compile("(?i).*(?:serve|vllm|sglang|trtllm|command|cmd|launch).*\\.(?:log|txt|out|sh)");

    private static final Map<String, Pattern> COMMANDS = byEngine(KnownServer::starts, "(?<![\\w.-])(?:%s)(?= )");
    private static final Map<String, Pattern> LOGGED = byEngine(KnownServer::logs, "%s");
    private static final Pattern WORD =
            Pattern.compile("(?:[^\\s'\"\\\\]++|\\\\.|'[^']*+'|\"(?:[^\"\\\\]++|\\\\.)*+\")++");
    private static final Pattern QUOTING = Pattern.compile("\\\\(.)|'([^']*+)'|\"((?:[^\"\\\\]++|\\\\.)*+)\"");
    private static final Pattern END = Pattern.compile("\\d?[<>|&;#].*");
    private static final Pattern OPTION = Pattern.compile("--?([a-zA-Z][\\w.-]*)(?:=(.*))?");
    private static final Pattern FIELD = Pattern.compile("\\s*'?(\\w+)'?[:=]\\s*(.*)");
    private static final Pattern SECRET = Pattern.compile("api-key|password|secret|(?:hf|auth|access)-token");
    private static final Pattern OTHER_ROLE = Pattern.compile("kv_producer|kv_consumer|Nixl|MoRIIO");
    private static final Map<String, String> LONG_NAMES = Map.of(
            "model-path", "model",
            "model-tag", "model",
            "q", "quantization");

    public ServerCommand {
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
    }

    private static Map<String, Pattern> byEngine(Function<KnownServer, String> pattern, String around) {
        return UpstreamFacts.engines().stream()
                .filter(engine -> !pattern.apply(engine.server()).isEmpty())
                .collect(Collectors.toMap(
                        KnownEngine::label,
                        engine -> Pattern.compile(around.formatted(pattern.apply(engine.server())))));
    }

    /** Whether a file of that name is worth searching for a command. */
    public static boolean mayBeIn(String fileName) {
        return FILE.matcher(fileName).matches();
    }

    /** Each start of a server in the first megabyte of a command file or a log. */
    public static List<ServerCommand> allIn(InputStream file) throws IOException {
        List<ServerCommand> commands = new ArrayList<>();
        List<ServerCommand> logged = new ArrayList<>();
        String text = Neighbours.head(file, BYTES_READ).replaceAll("\\\\\\r?\\n", " ");
        for (String line : text.lines()
                .filter(own -> own.contains("serve") || own.contains("args"))
                .toList()) {
            LOGGED.forEach((engine, start) -> after(start, line).ifPresent(rest -> logged.add(ofLog(engine, rest))));
            if (!line.stripLeading().startsWith("#")) {
                COMMANDS.forEach(
                        (engine, start) -> after(start, line).ifPresent(rest -> commands.add(ofWords(engine, rest))));
            }
        }
        // Such as a sentence that only mentions the command.
        commands.removeIf(found -> found.settings.isEmpty()
                || found.settings.getOrDefault("model", "").matches("true|[a-z]+ .*"));
        // A log also quotes commands as advice.
        return logged.isEmpty() ? commands : logged;
    }

    /** The arguments of the one server that a client's row describes. */
    public static Optional<ServerCommand> inRow(JsonRow row) {
        Map<String, String> settings = new LinkedHashMap<>();
        row.json().path(StatedServer.INFO).properties().stream()
                .filter(field ->
                        field.getValue().isValueNode() && !field.getValue().isNull())
                .forEach(field -> put(field.getKey(), field.getValue().asText(), settings));
        return settings.containsKey("model")
                ? Optional.of(new ServerCommand(StatedServer.INFO_ENGINE, settings, true))
                : Optional.empty();
    }

    private static Optional<String> after(Pattern start, String line) {
        return start.matcher(line).results().findFirst().map(found -> line.substring(found.end()));
    }

    private static ServerCommand ofWords(String engine, String line) {
        Map<String, String> settings = new LinkedHashMap<>();
        boolean whole = true;
        String name = "model";
        List<String> values = new ArrayList<>();
        Matcher words = WORD.matcher(line);
        while (words.find() && !END.matcher(words.group()).matches()) {
            String word = QUOTING.matcher(words.group()).replaceAll("$1$2$3");
            Matcher option = OPTION.matcher(word);
            if (option.matches()) {
                putWords(name, values, settings);
                name = option.group(1);
                values = new ArrayList<>(option.group(2) == null ? List.of() : List.of(option.group(2)));
            } else {
                // A variable is harmless only as the one value of an option that is known to take one.
                whole &= !word.startsWith("$")
                        || (values.isEmpty() && !name.matches("(?:enable|disable|no|trust|enforce)-.*"));
                values.add(word);
            }
        }
        putWords(name, values, settings);
        // As a switch, and not with a size, it is vLLM's shorthand.
        if (settings.remove("ep", "true")) {
            settings.put("enable-expert-parallel", "true");
        }
        return new ServerCommand(engine, settings, whole && !settings.containsKey("config"));
    }

    private static void putWords(String name, List<String> values, Map<String, String> settings) {
        if (!values.isEmpty() || !name.equals("model")) {
            put(name, values.isEmpty() ? "true" : String.join(" ", values), settings);
        }
    }

    /** Splits Python's print of a dict or a dataclass at the commas of its outermost level. */
    private static ServerCommand ofLog(String engine, String fields) {
        Map<String, String> settings = new LinkedHashMap<>();
        int depth = 0;
        int start = 0;
        char quote = 0;
        for (int i = 0; i < fields.length() && depth >= 0; i++) {
            char c = fields.charAt(i);
            if (quote != 0) {
                i += c == '\\' ? 1 : 0;
                quote = c == quote ? 0 : quote;
            } else if (c == '\'' || c == '"') {
                quote = c;
            } else {
                depth += "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0;
                if (depth < 0 || (depth == 0 && c == ',')) {
                    putField(fields.substring(start, i), settings);
                    start = i + 1;
                }
            }
        }
        return new ServerCommand(engine, settings, depth < 0);
    }

    private static void putField(String text, Map<String, String> settings) {
        Matcher field = FIELD.matcher(text);
        if (field.matches() && !field.group(2).equals("None")) {
            String value = field.group(2);
            put(
                    field.group(1),
                    value.matches("True|False")
                            ? String.valueOf(value.equals("True"))
                            : value.replaceFirst("^(['\"])(.*)\\1$", "$2"),
                    settings);
        }
    }

    private static void put(String argument, String value, Map<String, String> settings) {
        String name = argument.replace('_', '-');
        if (!SECRET.matcher(name).find()) {
            settings.put(LONG_NAMES.getOrDefault(name, name), value);
        }
    }

    /** Whether it is a prefill or a decode server, which says nothing of the other role's GPUs. */
    public boolean holdsOneRole() {
        return settings.getOrDefault("disaggregation-mode", "").matches("prefill|decode")
                || settings.containsKey("server-role")
                || OTHER_ROLE
                        .matcher(settings.getOrDefault("kv-transfer-config", ""))
                        .find();
    }

    /** They have a TP only if they give the GPU count of this server. */
    public Labels labels() {
        return StatedServer.labels(this);
    }
}
