package org.sweepscope.model.check.change;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.TextDiff;
import org.sweepscope.model.scripts.Script;
import org.sweepscope.model.scripts.ShellText;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.Span;

/**
 * How a script, a file that it uses, or a block of its configuration differs from the base's.
 *
 * @param title the file, with the block's name after a colon
 * @param place where the difference starts in today's file
 * @param functions the shell functions that differ; none in a new file
 * @param evalsOnly whether a throughput job runs the same commands as before
 * @param before the base's text of the file or block
 */
@Internal
public record ScriptEdit(
        String title, String diff, Span place, List<String> functions, boolean evalsOnly, String before, String now) {
    /** What the shell does, whatever the comments and the layout. */
    private record Step(String function, List<String> words) {}

    public String file() {
        return place.file();
    }

    static boolean isShell(String path) {
        return path.endsWith(".sh") || path.endsWith(".slurm");
    }

    /** Empty when they differ only in comments and layout. */
    static Optional<ScriptEdit> between(Source before, Source now) {
        if (before.text().equals(now.text())) {
            return Optional.empty();
        }
        if (!isShell(now.file())) {
            return Optional.of(of(before, now, now.start(), List.of(), false));
        }
        Script script = new Script(now);
        Script earlier = new Script(before);
        boolean sameDirectives = directives(before).equals(directives(now));
        List<Step> old = steps(earlier);
        List<Step> steps = steps(script);
        if (old.equals(steps) && sameDirectives) {
            return Optional.empty();
        }
        int first = 0;
        while (first < Math.min(old.size(), steps.size() - 1) && old.get(first).equals(steps.get(first))) {
            first++;
        }
        Set<Step> common = new HashSet<>(old);
        common.retainAll(new HashSet<>(steps));
        return Optional.of(of(
                before,
                now,
                steps.isEmpty() ? now.start() : script.commands().get(first).span(),
                Stream.concat(steps.stream(), old.stream())
                        .filter(step -> !old.isEmpty() && !step.function().isEmpty() && !common.contains(step))
                        .map(Step::function)
                        .distinct()
                        .toList(),
                sameDirectives && throughputSteps(earlier).equals(throughputSteps(script))));
    }

    /** A move is an edit even where the text stays, since other files find a script by its path. */
    static ScriptEdit moved(Source before, Source now) {
        return between(before, now)
                .orElseGet(() -> new ScriptEdit(
                        now.file(),
                        "rename from " + before.file() + "\nrename to " + now.file() + "\n",
                        now.start(),
                        List.of(),
                        false,
                        before.text(),
                        now.text()));
    }

    private static ScriptEdit of(Source before, Source now, Span place, List<String> functions, boolean evalsOnly) {
        String diff = TextDiff.unified("a/" + before.file(), before.text(), "b/" + now.file(), now.text());
        return new ScriptEdit(now.file(), diff, place, functions, evalsOnly, before.text(), now.text());
    }

    private static List<Step> steps(Script script) {
        return script.commands().stream()
                .map(command -> step(command, guard -> true))
                .toList();
    }

    private static List<Step> throughputSteps(Script script) {
        return ThroughputCommands.of(script).stream()
                .map(command ->
                        step(command, guard -> ThroughputCommands.passed(guard).isEmpty()))
                .toList();
    }

    private static Step step(ShellText.Command command, Predicate<ShellText.Guard> counts) {
        List<String> words = new ArrayList<>(List.of(command.text().split("\\s+")));
        command.guards().stream()
                .filter(counts)
                .forEach(guard -> words.add(guard.holds() + guard.test().replaceAll("\\s+", " ")));
        command.documents().forEach(document -> words.add(document.body().text().replace("\r", "")));
        return new Step(command.function(), words);
    }

    /** Comments to the shell, but options to Slurm. */
    private static List<String> directives(Source script) {
        return script.text().lines().filter(line -> line.startsWith("#SBATCH")).toList();
    }
}
