package org.sweepscope.app.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Writes {@code docs/commands.md} from the commands' own help, with the options that several share in one place. */
final class CommandReference {
    private static final int WIDTH = 120;

    private final CommandLine root;
    private final Map<String, List<OptionSpec>> shared = new LinkedHashMap<>();

    CommandReference(CommandLine root) {
        this.root = root.setUsageHelpWidth(WIDTH).setUsageHelpLongOptionsMaxWidth(30);
        share("Database", "sql", "pareto");
        share("Change", "check", "signoff");
        share("View", "pareto", "origins", "report");
        share("Figure", "chart", "explain", "steps");
        share("Chart", "chart", "report");
    }

    String page() {
        StringBuilder page = new StringBuilder("""
                # Commands

                This page is generated from `--help`. Every command also takes `-h` or `--help`, and `--debug`, which shows stack traces.
                Options that several commands share stand at the end. [The window and the commands](usage.md) has the exit codes.
                """);
        page.append(section(root));
        root.getSubcommands().values().forEach(command -> page.append(section(command)));
        shared.forEach((title, options) ->
                page.append("\n## " + title + " options\n\n```text\n" + table(root, List.of(), options) + "```\n"));
        return page.toString();
    }

    /** A group is what these commands have in common, word for word, and no earlier group has. */
    private void share(String title, String... names) {
        List<OptionSpec> options = options(root.getSubcommands().get(names[0]));
        for (String name : names) {
            options.removeIf(option -> !has(options(root.getSubcommands().get(name)), option));
        }
        shared.values().forEach(earlier -> options.removeIf(option -> has(earlier, option)));
        shared.put(title, options);
    }

    private String section(CommandLine command) {
        List<OptionSpec> own = options(command);
        List<String> links = new ArrayList<>();
        shared.forEach((title, group) -> {
            if (group.stream().allMatch(option -> has(own, option))) {
                own.removeIf(option -> has(group, option));
                links.add("[%1$s](#%1$s-options)".formatted(title.toLowerCase(Locale.ROOT)));
            }
        });
        CommandLine.Model.CommandSpec spec = command.getCommandSpec();
        String call = Stream.of(
                        Stream.of(spec.qualifiedName()),
                        spec.positionalParameters().stream().map(CommandReference::usage),
                        spec.options().stream()
                                .filter(option -> option.required() && option.group() == null)
                                .map(option -> option.longestName() + "=" + option.paramLabel()))
                .flatMap(words -> words)
                .collect(Collectors.joining(" "));
        return "\n## " + spec.name() + "\n\n"
                + String.join(" ", spec.usageMessage().description())
                + (links.isEmpty() ? "" : "\nShared options: " + String.join(", ", links) + ".")
                + "\n\n```text\n" + call + "\n" + table(command, spec.positionalParameters(), own)
                + "\nExamples:\n"
                + Examples.read().getOrDefault(spec.name(), List.of()).stream()
                        .map(line -> "  " + line + "\n")
                        .collect(Collectors.joining())
                + "```\n";
    }

    private static String usage(CommandLine.Model.PositionalParamSpec parameter) {
        String label = parameter.paramLabel() + (parameter.isMultiValue() ? "..." : "");
        return parameter.arity().min() == 0 ? "[" + label + "]" : label;
    }

    private static String table(
            CommandLine command, List<CommandLine.Model.PositionalParamSpec> parameters, List<OptionSpec> options) {
        Help.ColorScheme plain = Help.defaultColorScheme(Help.Ansi.OFF);
        Help help = new Help(command.getCommandSpec(), plain);
        Help.Layout layout = help.createDefaultLayout(options, parameters, plain);
        layout.addAllPositionalParameters(parameters, help.parameterLabelRenderer());
        layout.addAllOptions(options, help.parameterLabelRenderer());
        return layout.toString().replace("\r\n", "\n");
    }

    private static List<OptionSpec> options(CommandLine command) {
        return command.getCommandSpec().options().stream()
                .filter(option ->
                        !option.hidden() && !List.of("--help", "--debug").contains(option.longestName()))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static boolean has(List<OptionSpec> options, OptionSpec wanted) {
        return options.stream()
                .anyMatch(option -> option.longestName().equals(wanted.longestName())
                        && words(option).equals(words(wanted)));
    }

    private static List<String> words(ArgSpec option) {
        return List.of(option.description());
    }
}
