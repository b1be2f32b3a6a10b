package org.sweepscope.model.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sweepscope.model.core.SweepscopeException;

/** The recipe folders that launchers copy into their clone of srt-slurm, where they may get another name. */
final class RecipeCopies {
    /**
     * From a folder of the checkout to one of the clone. Both end in a slash.
     *
     * @param labels the values that the nearest {@code if} above the copy compares each variable with
     */
    private record Copy(String from, String to, Map<String, List<String>> labels) {
        boolean serves(Entry entry) {
            return allows("MODEL_PREFIX", entry.modelPrefix())
                    && allows("PRECISION", entry.precision())
                    && allows("FRAMEWORK", entry.framework());
        }

        private boolean allows(String variable, String value) {
            return labels.getOrDefault(variable, List.of(value)).contains(value);
        }
    }

    private static final Pattern COPY = Pattern.compile("cp -rT[\\s\\\\]+\\S*/srt-slurm-recipes/([\\w./-]+?)/?\"?"
            + "[\\s\\\\]+\"?(?:\\S*/)??recipes/([\\w./-]+?)/?\"?(?!\\S)");
    private static final Pattern COMPARISON = Pattern.compile("\\$\\{?(\\w+)}?\"? ==? \"?([\\w.-]+)(?![\\w.*-])");

    private final FileTree tree;
    private final Layout layout;
    private final Runners runners;
    private final Map<String, List<Copy>> byRunner = new ConcurrentHashMap<>();

    RecipeCopies(FileTree tree, Layout layout, Runners runners) {
        this.tree = tree;
        this.layout = layout;
        this.runners = runners;
    }

    /** The checkout's file that a launcher copies to the clone's {@code recipes/...} from another folder. */
    Optional<String> origin(Entry entry, String written) {
        return byRunner.computeIfAbsent(entry.runner(), this::copiesFor).stream()
                .filter(copy -> written.startsWith(copy.to()) && copy.serves(entry))
                .map(copy -> copy.from() + written.substring(copy.to().length()))
                .filter(tree::isFile)
                .reduce((earlier, later) -> later);
    }

    private List<Copy> copiesFor(String runner) {
        List<Copy> copies = new ArrayList<>();
        for (String fleet : runners.fleets(runner)) {
            String launcher = text(layout.launcher(fleet));
            for (Matcher copy = COPY.matcher(launcher); copy.find(); ) {
                if (!copy.group(1).equals(copy.group(2))) {
                    copies.add(new Copy(
                            layout.recipes(true) + "/" + copy.group(1) + "/",
                            "recipes/" + copy.group(2) + "/",
                            labels(launcher.substring(0, copy.start()))));
                }
            }
        }
        return copies;
    }

    /** The branch that holds a copy starts at the last line before it that is indented less. */
    private static Map<String, List<String>> labels(String before) {
        String indent = before.substring(before.lastIndexOf('\n') + 1);
        String branch = before.lines()
                .filter(line -> !line.isBlank()
                        && !line.startsWith(indent)
                        && !line.strip().startsWith("#"))
                .reduce("", (earlier, later) -> later);
        return COMPARISON
                .matcher(branch)
                .results()
                .collect(Collectors.groupingBy(
                        found -> found.group(1), Collectors.mapping(found -> found.group(2), Collectors.toList())));
    }

    private String text(String path) {
        try {
            return tree.read(path).map(bytes -> new String(bytes, UTF_8)).orElse("");
        } catch (SweepscopeException unreadable) {
            return "";
        }
    }
}
