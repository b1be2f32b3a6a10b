package org.sweepscope.model.bind;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.scripts.ShellText;

/**
 * The variables without which a checkout's benchmark client exits, as its source says. A shell client names them to
 * {@code check_env_vars} or writes {@code ${NAME:?}}. A Python client, in {@code infx/bench}, names them to {@code require}.
 */
final class ClientNeeds {
    private static final String AGENTIC = "infx/bench/agentic";
    /** Every agentic job runs these. The other modules are features that a job opts into, such as the reuse of a server. */
    private static final Set<String> ALWAYS_RUN = Set.of("run.py", "replay.py");

    private static final String FIXED = "infx/bench/fixed_seq.py";

    /** The module and mode that upstream's scripts start, for a checkout that has the module without the script. */
    private static final Map<String, String> USUAL = Map.of(
            "benchmarks/srt_agentic.sh", "infx.bench agentic",
            "benchmarks/single_node/srt_fixed_sequence.sh", "infx.bench fixed-seq srt-single",
            "benchmarks/multi_node/srt_fixed_sequence.sh", "infx.bench fixed-seq srt-sweep");

    private static final Pattern MODULE = Pattern.compile("infx\\.bench\\s+(?:agentic|fixed-seq\\s+([\\w-]+))");
    private static final Pattern SOURCED = Pattern.compile("(?:source|\\.)\\s.*?([\\w.-]+\\.sh)\\b.*");
    private static final Pattern DEMANDED = Pattern.compile("\\$\\{([A-Za-z_]\\w*):\\?");
    private static final Pattern ASSIGNED = Pattern.compile("(?:^|\\s|\\$\\{)([A-Z]\\w*):?=(?!\"?\\$\\{\\1:\\?)");
    private static final Pattern NAME = Pattern.compile("[A-Z][A-Z\\d_]*");

    private static final Pattern CONSTANT = Pattern.compile("(?m)^([A-Z_][A-Z\\d_]*)(?::[^=\\n]*)? = [(\\[]([^)\\]]*)");
    private static final Pattern FUNCTION = Pattern.compile("(?m)^ *def (\\w+)\\([^)]*\\)[^:]*:[ \\t]*\\n+( +)");
    private static final Pattern CALL =
            Pattern.compile("\\.(require|flag|positive_int|non_negative_int)\\(([^)]*)\\)( if )?");
    private static final Pattern ARGUMENT = Pattern.compile("[\"']([A-Z][A-Z\\d_]*)[\"']|\\*(\\w+)");

    /** The files in which a requirement was found. */
    final Set<String> sources = new LinkedHashSet<>();

    final Set<String> required = new LinkedHashSet<>();

    /** Required on some path through the client. */
    final Set<String> conditional = new LinkedHashSet<>();

    private final ProjectFiles files;

    /** What a shell client has set for itself so far, and so need not come from the recipe. */
    private final Set<String> assigned = new HashSet<>();

    private boolean checksOffload;

    ClientNeeds(ProjectFiles files, String script) {
        this.files = files;
        Optional<String> text = files.text(script);
        text.ifPresent(shell -> readShell(script, shell));
        Matcher module = MODULE.matcher(text.orElse(USUAL.getOrDefault(script, "")));
        if (module.find()) {
            if (module.group(1) == null) {
                files.under(AGENTIC).stream()
                        .filter(name -> name.matches("\\w+\\.py"))
                        .forEach(name -> readPython(AGENTIC + "/" + name, "from_env", ALWAYS_RUN.contains(name)));
            } else {
                readPython(FIXED, module.group(1).replace('-', '_'), true);
            }
        }
        conditional.removeAll(required);
    }

    /** Whether it refuses an offload mode that disagrees with the backend or the DRAM budget. */
    boolean checksOffload() {
        return checksOffload;
    }

    private void readShell(String script, String text) {
        List<ShellText.Command> own = ShellText.commands(text, Map.of());
        List<ShellText.Command> all = new ArrayList<>(own);
        notice(text);
        for (ShellText.Command command : own) {
            Matcher sourced = SOURCED.matcher(command.text());
            if (sourced.matches()) {
                // The path is computed. Upstream's libraries lie beside the script, or at the top of benchmarks.
                Stream.of(SlashPaths.folder(script), "benchmarks/")
                        .flatMap(folder -> files.text(folder + sourced.group(1)).stream())
                        .findFirst()
                        .ifPresent(library -> {
                            notice(library);
                            all.addAll(ShellText.commands(library, Map.of()));
                        });
            }
        }
        // A library may return early when it is sourced only for its checks, so what it may assign counts too.
        all.subList(own.size(), all.size()).stream()
                .filter(command -> command.function().isEmpty())
                .forEach(command -> groups(ASSIGNED, command.text()).forEach(assigned::add));
        follow(script, own.stream().filter(command -> command.function().isEmpty()), all, new HashSet<>());
    }

    /** Goes into each function that is sure to be called. */
    private void follow(String script, Stream<ShellText.Command> body, List<ShellText.Command> all, Set<String> seen) {
        body.forEach(command -> {
            List<String> words = List.of(command.text().split("\\s+", -1));
            Stream<String> names = words.get(0).equals("check_env_vars")
                    ? words.stream().skip(1).takeWhile(NAME.asMatchPredicate())
                    : groups(DEMANDED, command.text());
            names.filter(name -> !assigned.contains(name)).forEach(name -> need(script, name, command.certain()));
            groups(ASSIGNED, command.text()).forEach(assigned::add);
            if (command.certain() && seen.add(words.get(0))) {
                follow(script, all.stream().filter(other -> other.function().equals(words.get(0))), all, seen);
            }
        });
    }

    /** A call is sure to be made when it is a statement of the entry function itself, and not in a block of it. */
    private void readPython(String file, String entry, boolean alwaysRun) {
        String text = files.text(file).orElse("").replace("\r", "").replaceAll("(?m)(^| )#.*$", "");
        if (alwaysRun) {
            notice(text);
        }
        argumentsOf("*REQUIRED", text).forEach(name -> need(file, name, alwaysRun));
        List<MatchResult> functions = FUNCTION.matcher(text).results().toList();
        for (int i = 0; i < functions.size(); i++) {
            MatchResult function = functions.get(i);
            boolean isEntry = function.group(1).equals(entry);
            if (!isEntry && file.equals(FIXED)) {
                continue;
            }
            int end = i + 1 < functions.size() ? functions.get(i + 1).start() : text.length();
            Matcher call = CALL.matcher(text).region(function.end(), end);
            while (call.find()) {
                String before = text.substring(text.lastIndexOf('\n', call.start()) + 1, call.start());
                boolean certain = alwaysRun
                        && isEntry
                        && call.group(3) == null
                        && before.matches(function.group(2) + "\\S.*")
                        && !before.matches(".*\\b(else|and|or)\\b.*");
                if (certain || call.group(1).equals("require")) {
                    argumentsOf(call.group(2), text).forEach(name -> need(file, name, certain));
                }
            }
        }
    }

    /** The quoted names, and those of each {@code *CONSTANT} of the same file. An imported one is read in its own file. */
    private static Stream<String> argumentsOf(String arguments, String text) {
        return ARGUMENT.matcher(arguments)
                .results()
                .flatMap(argument -> argument.group(1) != null
                        ? Stream.of(argument.group(1))
                        : CONSTANT.matcher(text)
                                .results()
                                .filter(constant -> constant.group(1).equals(argument.group(2)))
                                .flatMap(constant -> argumentsOf(constant.group(2), "")));
    }

    private void notice(String text) {
        checksOffload |= text.contains("KV_OFFLOAD_BACKEND") && text.contains("TOTAL_CPU_DRAM_GB");
    }

    private void need(String file, String name, boolean certain) {
        sources.add(file);
        (certain ? required : conditional).add(name);
    }

    private static Stream<String> groups(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(result -> result.group(1));
    }
}
