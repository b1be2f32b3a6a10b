package org.sweepscope.model.runner.github;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.workspace.DiskTree;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.yaml.YamlNode;

/** One of the checkout's workflow files, read as text. */
record Workflow(ParsedFile file) {
    static final String FOLDER = ".github/workflows/";

    /** Starts the sweep of a fork's pull request, when a maintainer labels that. */
    static final String FOR_FORKS = "trusted-external-sweep.yml";

    private static final Pattern LABEL_TEST = Pattern.compile(
            "labels\\.\\*\\.name\\s*,\\s*'([^']+)'|label\\.name\\s*[=!]=\\s*'([^']+)'|fromJ(?:son|SON)\\('\\[([^]]*)]'\\)\\s*,\\s*github\\.event\\.label\\.name");
    private static final Pattern GLOB_PART = Pattern.compile("\\*\\*?|\\[[\\w-]+]|.");

    /** {@code root} is that of the repository. */
    static Optional<Workflow> read(Path root, String name) {
        return new DiskTree(root)
                .read(FOLDER + name)
                .map(bytes -> new Workflow(ParsedFile.parse(FOLDER + name, bytes)));
    }

    String name() {
        return file.path().substring(FOLDER.length());
    }

    Optional<String> problem() {
        return file.problem().map(Throwable::getMessage);
    }

    /** The settings of an event that starts it. */
    YamlNode on(String event) {
        // A bare `on` is a boolean to PyYAML's types, which the tree has.
        return file.root().get("on").or(file.root().get("true")).get(event);
    }

    private String code() {
        return file.source().text().replaceAll("(?m)^\\s*#.*$", "");
    }

    /** Every label that a condition of the workflow asks for. Some only modify a sweep, such as {@code all-evals}. */
    List<String> labels() {
        return LABEL_TEST
                .matcher(code())
                .results()
                .flatMap(match -> match.group(3) == null
                        ? Stream.of(match.group(match.group(1) == null ? 2 : 1))
                        : Stream.of(match.group(3).replaceAll("[\"\\s]", "").split(",", -1)))
                .distinct()
                .toList();
    }

    /** The labels that start a sweep, with the one that upstream recommends first. */
    List<String> sweepLabels() {
        return labels().stream()
                .filter(label -> label.contains("sweep") && !label.contains("skip"))
                .sorted(Comparator.comparing(label ->
                        GitHubOptions.LABELS.contains(label) ? GitHubOptions.LABELS.indexOf(label) : Integer.MAX_VALUE))
                .toList();
    }

    boolean skipsDrafts() {
        return code().contains("pull_request.draft");
    }

    /** Whether a pull request against this branch starts it. */
    boolean runsAgainst(String base) {
        YamlNode event = on("pull_request").or(on("pull_request_target"));
        return (!event.get("branches").isSet() || matches(event.get("branches"), base))
                && !matches(event.get("branches-ignore"), base);
    }

    /** The last pattern that matches decides, and one with a leading {@code !} excludes. */
    private static boolean matches(YamlNode filter, String branch) {
        boolean matched = false;
        for (YamlNode item : filter.items().isEmpty() ? List.of(filter) : filter.items()) {
            StringBuilder regex = new StringBuilder();
            GLOB_PART
                    .matcher(item.text().replaceFirst("^!", ""))
                    .results()
                    .forEach(part -> regex.append(
                            switch (part.group()) {
                                case "**" -> ".*";
                                case "*" -> "[^/]*";
                                case "?", "+" -> regex.isEmpty() ? "" : part.group();
                                default -> part.group().length() > 1 ? part.group() : Pattern.quote(part.group());
                            }));
            if (branch.matches(regex.toString())) {
                matched = !item.text().startsWith("!");
            }
        }
        return matched;
    }

    /**
     * Whether the script adds this flag to the generator's command. Those that run the generator as a script, as
     * August's does, may name the same flag only before that, where they plan from the changelog.
     */
    boolean addsToCommand(String flag) {
        String code = code();
        int command = code.contains("generate_sweep_configs.py") ? code.lastIndexOf("-z \"$GENERATE_COMMAND\"") : 0;
        return code.indexOf(flag, command) >= 0;
    }
}
