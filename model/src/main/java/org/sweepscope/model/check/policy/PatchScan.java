package org.sweepscope.model.check.policy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.scripts.Script;
import org.sweepscope.model.scripts.ShellText.Command;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.Span;

/**
 * Finds the commands that change the software of an image. Paths there are mostly computed, so a path is judged by
 * the text of the assignments that it comes from.
 */
final class PatchScan {
    /** {@code what} completes "The script…". */
    record Patch(String what, Span place) {}

    private static final Predicate<String> INSTALLED = fact("%s", "installed");
    private static final Predicate<String> SERVING = fact("(?i)(?<![a-z])(?:%s)(?![a-z])", "serving");
    private static final Predicate<String> REQUIREMENT =
            fact("(?i)^(?:amd[-_])?(?:%s)(?:[-_](?:python|cubin|jit-cache))?(?:$|[\\[=<>~@])", "serving");
    private static final Predicate<String> CLIENT = fact("(?i)%s", "client");
    private static final Predicate<String> DATA = fact("(?:%s)$", "data");

    /** Far quicker than the rest, and most commands have none of these. */
    private static final List<String> HINTS = List.of(
            "patch", "git ", "sed ", "perl ", "install", "python", "PY", "cp ", "mv ", "ln ", "rsync ", "tee ", "cat ");

    private static final Pattern WORD =
            Pattern.compile("&&|\\|\\|?|\\d?>>?|(?:\"(?:[^\"\\\\]++|\\\\.)*+\"|'[^']*+'|[^\\s\"'|&>;])++");
    private static final Pattern PRELUDE = Pattern.compile("(?s)if|elif|!|\\(|\\{|sudo|env|time|exec|\\w+=.*");
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{?(\\w+)");
    private static final Pattern PYTHON = Pattern.compile("(?i)(?:.*/)?python[\\d.]*|\\$\\{?\\w*py(?:thon)?\\w*}?");
    private static final Pattern WRITES =
            Pattern.compile("\\.write_(?:text|bytes)\\(|open\\([^\\n]{0,200}?['\"](?:[wa]b?|r\\+)['\"]|shutil\\.copy");

    private final List<Command> commands;
    private final Function<String, Optional<Source>> programs;

    /** {@code commands} are those of one script; {@code programs} finds a Python file that one names. */
    PatchScan(List<Command> commands, Function<String, Optional<Source>> programs) {
        this.commands = commands;
        this.programs = programs;
    }

    private static Predicate<String> fact(String form, String name) {
        return Pattern.compile(form.formatted(
                        UpstreamFacts.policy("engine-patch").get(name).text()))
                .asPredicate();
    }

    List<Patch> patches() {
        List<Patch> found = new ArrayList<>();
        for (int i = 0; i < commands.size(); i++) {
            int at = i;
            Command command = commands.get(at);
            if (HINTS.stream().anyMatch(command.text()::contains) && !Script.prints(command)) {
                calls(command.text()).stream()
                        .flatMap(words -> what(at, words).stream())
                        .findFirst()
                        .ifPresent(what -> found.add(new Patch(what, command.span())));
            }
        }
        return found;
    }

    /** The words of each program in a pipeline or list, from its name on and without their quotes. */
    private static List<List<String>> calls(String text) {
        List<List<String>> calls = new ArrayList<>();
        List<String> words = new ArrayList<>();
        for (String word :
                WORD.matcher(text + " |").results().map(MatchResult::group).toList()) {
            if (word.equals("&&") || word.startsWith("|")) {
                calls.add(words);
                words = new ArrayList<>();
            } else if (!words.isEmpty() || !PRELUDE.matcher(word).matches()) {
                words.add(word.replaceAll("[\"']|^\\(", ""));
            }
        }
        calls.removeIf(List::isEmpty);
        return calls;
    }

    private Optional<String> what(int at, List<String> words) {
        String program = words.get(0);
        int redirect = 0;
        while (redirect < words.size() && !words.get(redirect).matches("\\d?>>?|<.*|\\)")) {
            redirect++;
        }
        List<String> own = words.subList(0, Math.max(redirect, 1));
        String last = own.get(own.size() - 1);
        String line = String.join(" ", own);
        if (program.endsWith("pip_install") || (own.contains("install") && line.matches("(?is).*pip.*"))) {
            return installs(at, own);
        }
        if (PYTHON.matcher(program).matches()) {
            return python(at, own);
        }
        return switch (program) {
            case "git", "patch" -> applies(at, own, String.join(" ", words));
            case "sed", "perl" ->
                when(
                        own.stream().anyMatch(word -> word.matches("-[Eprn0]*i.*|--in-place.*")) && isCode(at, last),
                        "edits installed sources with " + program + " -i");
            case "cp", "mv", "ln", "install", "rsync", "tee" ->
                when(
                        isCode(at, last)
                                && !last.matches(".*\\.(?:bak|orig)")
                                && !DATA.test(own.get(Math.max(own.size() - 2, 0))),
                        "overwrites installed files with " + program);
            case "cat" -> {
                int target = Math.max(words.indexOf(">"), words.indexOf(">>")) + 1;
                yield when(
                        target > 0 && target < words.size() && isCode(at, words.get(target)),
                        "writes code into the engine's Python");
            }
            default -> Optional.empty();
        };
    }

    private static Optional<String> when(boolean holds, String what) {
        return holds ? Optional.of(what) : Optional.empty();
    }

    private Optional<String> applies(int at, List<String> words, String line) {
        if (words.stream().anyMatch(word -> word.matches("--check|--dry-run|--stat"))
                || CLIENT.test(traced(at, line) + folder(at))) {
            return Optional.empty();
        }
        if (words.get(0).equals("patch") || words.contains("apply")) {
            return Optional.of("applies a patch with " + (words.get(0).equals("git") ? "git apply" : "patch"));
        }
        return when(
                words.stream().anyMatch(word -> word.matches("checkout|cherry-pick|pull|merge|reset|am|revert"))
                        && INSTALLED.test(words.contains("-C") ? traced(at, line) : folder(at)),
                "moves installed sources to another commit");
    }

    private Optional<String> installs(int at, List<String> words) {
        if (words.stream().anyMatch(word -> word.matches("--python.*|--target.*|--help|--dry-run"))) {
            return Optional.empty();
        }
        for (String word : words.subList(Math.max(words.indexOf("install"), 0) + 1, words.size())) {
            String source = word.matches("(?:\\.|python)/?(?:\\[.*)?") ? folder(at) : traced(at, word);
            boolean built = word.matches("(?:[./]|python$).*") || source.matches("(?s).*(?:git\\+|\\.whl).*");
            if (!CLIENT.test(source) && (REQUIREMENT.test(word) || (built && SERVING.test(lastNames(source))))) {
                return Optional.of("installs another build of the engine or its kernels");
            }
        }
        return Optional.empty();
    }

    /** The last part of each path or address: {@code vllm-project/router} is no engine. */
    private static String lastNames(String text) {
        return text.replaceAll("[\\w.-]*/(?=[\\w.-])(?!python\\b)", " ");
    }

    private Optional<String> python(int at, List<String> words) {
        Command command = commands.get(at);
        Optional<String> file = words.stream()
                .skip(1)
                .filter(word -> !word.startsWith("-"))
                .findFirst()
                .filter(word -> word.endsWith(".py"));
        String code = file.flatMap(programs)
                .map(Source::text)
                .orElseGet(() -> command.text()
                        + command.documents().stream()
                                .map(document -> document.body().text())
                                .collect(Collectors.joining()));
        String name = file.map(SlashPaths::name).orElse("");
        if (name.contains("patch") && SERVING.test(name) && !CLIENT.test(name)) {
            return Optional.of("runs the patch " + name);
        }
        if (!WRITES.matcher(code).find()) {
            return Optional.empty();
        }
        // A program's own __file__ says nothing of the image.
        String all = code.replaceAll("(?<!\\.)__file__", "") + traced(at, command.text());
        return when(
                INSTALLED.test(all) && SERVING.test(all) && !CLIENT.test(all),
                "rewrites installed sources with " + (name.isEmpty() ? "inline Python" : name));
    }

    private boolean isCode(int at, String path) {
        String origin = traced(at, path) + (path.matches("[/$~].*") ? "" : folder(at));
        return (INSTALLED.test(origin) || path.endsWith("sitecustomize.py"))
                && origin.lines().noneMatch(line -> DATA.test(line.replaceAll("[\"'}]+$", "")))
                && !CLIENT.test(
                        origin + commands.get(at).text() + commands.get(at).function());
    }

    /** Where the last {@code cd} up to this command led. */
    private String folder(int at) {
        for (int i = at; i >= 0; i--) {
            String text = commands.get(i).text();
            // A cd in a subshell or substitution ends with its command.
            if (text.startsWith("cd ") || text.startsWith("pushd ") || (i == at && text.contains("cd "))) {
                int from = i;
                return calls(text).stream()
                        .filter(words -> words.size() > 1 && words.get(0).matches("cd|pushd"))
                        .map(words -> traced(from, words.get(1)))
                        .collect(Collectors.joining("\n", "\n", ""));
            }
            if (text.startsWith("popd")) {
                break;
            }
        }
        return "";
    }

    /** The text, and on further lines the assignments that its variables come from. */
    private String traced(int at, String text) {
        return traced(at, text, new HashSet<>());
    }

    private String traced(int at, String text, Set<String> seen) {
        StringBuilder all = new StringBuilder(text);
        Matcher reference = REFERENCE.matcher(text);
        while (reference.find()) {
            String name = reference.group(1);
            int source = seen.size() < 64 && seen.add(name) ? origin(at, name) : -1;
            if (source >= 0) {
                Command command = commands.get(source);
                all.append('\n').append(traced(source, command.text(), seen));
                command.documents()
                        .forEach(document -> all.append(document.body().text()));
            }
        }
        return all.toString();
    }

    /** The command that last set the variable, or for a function's argument the one that called it; else -1. */
    private int origin(int at, String name) {
        String function = commands.get(at).function();
        boolean argument = name.matches("[1-9]") && !function.isEmpty();
        List<String> marks = argument ? List.of(function + " ") : List.of(name + "=", "for " + name + " in ");
        for (int i = (argument ? commands.size() : at) - 1; i >= 0; i--) {
            String text = commands.get(i).text();
            if (marks.stream().anyMatch(mark -> text.startsWith(mark) || text.contains(" " + mark))) {
                return i;
            }
        }
        return -1;
    }
}
