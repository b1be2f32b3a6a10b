package org.sweepscope.model.scripts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.scripts.ShellCondition.Truth;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.Span;

/** The variables whose values follow from a job's labels. A reference to any other stays in the text as written. */
final class LauncherVariables {
    static final String WORD = "(?:\\$\\([^()]*+\\)|\"[^\"]*+\"|'[^']*+'|\\$\\{[^}]*+}|[^\\s()&|\"'$]++|\\$)++";
    static final String CHECKOUT = "/checkout";

    private static final int MAX_VALUE = 4096;
    private static final Pattern REFERENCE =
            Pattern.compile("\\$(?:(\\w+)|\\{(\\w+)(?:\\[[@*]])?(?:(:-|%%?|##?)([^${}]*))?})");
    private static final String PRINTED = "\\s*(?:printf|echo)\\s+['\"]?([\\w./-]*)['\"]?\\s*";
    private static final Pattern CHOICE =
            Pattern.compile("\\$\\(\\s*(\\[[^()]*])\\s*&&" + PRINTED + "(?:\\|\\|" + PRINTED + ")?\\)");

    private static final Pattern FILE_TEST = Pattern.compile("(?<=\\s)-[fe]\\s+(" + WORD + ")");

    private final Map<String, String> values;
    private final Predicate<String> exists;

    /** @param exists whether the checkout has a file, by its path from the project's root */
    LauncherVariables(Map<String, String> job, Predicate<String> exists) {
        values = new HashMap<>(job);
        this.exists = exists;
    }

    static boolean known(String value) {
        return !value.contains("$") && !value.contains("`");
    }

    /** With null, the variable is no longer known. */
    void set(String name, @Nullable String value) {
        values.compute(name, (key, old) -> value == null || value.length() > MAX_VALUE ? null : value);
    }

    /** The text with what is known filled in, and without quotes. */
    String value(String text) {
        String chosen = text.contains("$(") ? CHOICE.matcher(text).replaceAll(this::choose) : text;
        String resolved = chosen.contains("$")
                ? REFERENCE.matcher(chosen).replaceAll(found -> Matcher.quoteReplacement(resolve(found)))
                : chosen;
        return resolved.replace("\"", "").replace("'", "");
    }

    private String choose(MatchResult choice) {
        return switch (decide(choice.group(1))) {
            case YES -> choice.group(2);
            case NO -> choice.group(3) == null ? "" : choice.group(3);
            case OPEN -> "$0";
        };
    }

    private String resolve(MatchResult reference) {
        String value = get(reference.group(reference.group(1) == null ? 2 : 1));
        if (value == null || reference.group(3) == null) {
            return value == null ? reference.group() : value;
        }
        String operand = reference.group(4);
        if (reference.group(3).equals(":-")) {
            return value.isEmpty() ? operand : value;
        }
        return switch (reference.group(3) + operand) {
            case "%%_*" -> value.replaceFirst("_.*", "");
            case "##*/" -> SlashPaths.name(value);
            case "#/" -> value.replaceFirst("^/", "");
            case "%/" -> value.replaceFirst("/$", "");
            default -> reference.group();
        };
    }

    /** Overrides are for people who start a launcher by hand; the workflows do not set them. */
    private @Nullable String get(String name) {
        return values.getOrDefault(name, name.endsWith("_OVERRIDE") ? "" : null);
    }

    Truth decide(String test) {
        String answered = FILE_TEST.matcher(test).replaceAll(this::answer);
        // Launchers group their comparisons with and without blanks around the parentheses.
        String text = answered.contains("$(")
                ? answered
                : answered.replace("(", " ( ").replace(")", " ) ");
        Span place = new Source("", text).start();
        return ShellCondition.of(new ShellWords(text, place, List.of(), name -> {
                    String value = get(name);
                    return Optional.of(
                            ShellValue.of(value != null && known(value) ? value : ShellValue.UNKNOWN, place));
                })
                .words());
    }

    /** Only the checkout's scripts are known. Other files lie on the cluster, or are made while the launcher runs. */
    private String answer(MatchResult fileTest) {
        String path = value(fileTest.group(1)).replaceFirst("^(" + CHECKOUT + "|\\.)/", "");
        if (!known(path) || !path.startsWith("benchmarks/") || !path.endsWith(".sh")) {
            return "$0";
        }
        return exists.test(path) ? "-n true" : "-z false";
    }
}
