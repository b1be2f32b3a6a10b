package org.sweepscope.model.check.rules;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.check.change.ChangelogDiff;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;

final class LauncherChanged extends Rule {
    private static final Pattern LAUNCHER = Pattern.compile(".*/launch_([^/]+)\\.sh");

    LauncherChanged() {
        super(
                "launcher-changed",
                Severity.INFO,
                "When a launcher in `runners/` changed, a new changelog entry names each entry that runs on its runners. Needs a base.",
                "The launcher starts every job on those runners, so it can change results that are not measured again.");
    }

    @Override
    protected void check(Scope scope, Tally tally) {
        Workspace base = scope.baseline().base();
        Workspace head = scope.workspace();
        for (String path : head.tree().files(head.layout().project() + "runners")) {
            Matcher launcher = LAUNCHER.matcher(path);
            if (launcher.matches()) {
                tally.add(
                        base == null
                                ? Verdict.unknown("no base is given")
                                : judge(scope, base, path, launcher.group(1)));
            }
        }
    }

    private static Verdict judge(Scope scope, Workspace base, String path, String fleet) {
        Workspace head = scope.workspace();
        String now;
        String before;
        try {
            now = text(head, path);
            before = text(
                    base,
                    base.layout().project()
                            + path.substring(head.layout().project().length()));
        } catch (SweepscopeException unreadable) {
            return Verdict.unknown("the launcher cannot be read");
        }
        if (commands(now).equals(commands(before))) {
            return Verdict.AGREE;
        }
        Optional<ChangelogDiff> diff = ChangelogDiff.of(scope);
        List<String> unnamed = head.entries().stream()
                .filter(entry -> runsOn(head, entry, fleet))
                .map(Entry::key)
                .filter(key -> diff.filter(changelog -> changelog.names(key)).isEmpty())
                .toList();
        if (unnamed.isEmpty()) {
            return Verdict.AGREE;
        }
        Source source = new Source(path, now);
        int at = Arrays.mismatch(before.toCharArray(), now.toCharArray());
        return Verdict.disagree(
                "The launcher changed, and no new changelog entry names "
                        + Words.count(unnamed.size(), "entry", "entries") + " on its runners: " + Words.list(unnamed)
                        + ". Add those that the change can affect.",
                source.span(source.lineStart(at), source.lineEnd(at)));
    }

    private static boolean runsOn(Workspace workspace, Entry entry, String fleet) {
        return workspace
                .runners()
                .labels()
                .getOrDefault(entry.runner(), List.of(entry.runner().replace("cluster:", "")))
                .stream()
                .anyMatch(name -> name.equals(fleet) || name.startsWith(fleet + "_"));
    }

    private static String text(Workspace workspace, String path) {
        return workspace
                .tree()
                .read(path)
                .map(bytes -> new String(bytes, StandardCharsets.UTF_8))
                .orElse("");
    }

    private static List<String> commands(String script) {
        return script.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && (!line.startsWith("#") || line.startsWith("#SBATCH")))
                .toList();
    }
}
