package org.sweepscope.model.check.rules;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.check.change.ChangelogDiff;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.scripts.LaunchScripts;
import org.sweepscope.model.scripts.LauncherRoute.Step;
import org.sweepscope.model.scripts.Launchers;
import org.sweepscope.model.scripts.Script;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.Span;

final class LauncherChanged extends Rule {
    private static final Pattern DEFAULTED = Pattern.compile("\\$\\{(\\w+):-");
    private static final Pattern SOURCED = Pattern.compile("(?:source|\\.) .*/([\\w.-]+\\.sh)");

    /** One launcher at the base and now. A symbolic link to it has the same texts. */
    private record Edit(Optional<Script> before, Script now) {
        List<String> texts() {
            return List.of(
                    before.map(old -> old.source().text()).orElse(""),
                    now.source().text());
        }

        /** Variables that the change lets a caller set. Without one, they have their defaults. */
        Set<String> newOverrides() {
            return DEFAULTED
                    .matcher(now.source().text())
                    .results()
                    .filter(found -> !texts().get(0).contains(found.group()))
                    .map(found -> found.group(1))
                    .collect(Collectors.toSet());
        }
    }

    LauncherChanged() {
        super(
                "launcher-changed",
                Severity.INFO,
                "When a launcher in `runners/` changed, a new changelog entry names each entry whose jobs can reach a changed command. Needs a base.",
                "The launcher starts every job on its runners, so it can change results that are not measured again.");
    }

    @Override
    protected void check(Scope scope, Tally tally) {
        Workspace base = scope.baseline().base();
        Workspace head = scope.workspace();
        List<String> fleets = head.layout().fleets(head.tree());
        if (base == null) {
            fleets.forEach(fleet -> tally.add(Verdict.unknown("no base is given")));
            return;
        }
        LaunchScripts old = new LaunchScripts(base);
        Launchers earlier = old.launchers();
        Map<List<String>, Map<String, Edit>> byTexts = new LinkedHashMap<>();
        for (String fleet : fleets) {
            // Most launchers are unchanged, and need not be cut into commands at each re-check.
            Optional<String> text =
                    scope.scripts().source(head.layout().launcher(fleet)).map(Source::text);
            if (text.isPresent()
                    && text.equals(old.source(base.layout().launcher(fleet)).map(Source::text))) {
                tally.add(Verdict.AGREE);
                continue;
            }
            scope.scripts()
                    .launchers()
                    .named(fleet)
                    .map(now -> new Edit(earlier.named(fleet), now))
                    .ifPresentOrElse(
                            edit -> byTexts.computeIfAbsent(edit.texts(), unseen -> new LinkedHashMap<>())
                                    .put(fleet, edit),
                            () -> tally.add(Verdict.unknown("the launcher cannot be read")));
        }
        byTexts.values().forEach(edits -> tally.add(judge(scope, base, earlier, edits)));
    }

    private static Verdict judge(Scope scope, Workspace base, Launchers earlier, Map<String, Edit> byFleet) {
        Optional<ChangelogDiff> diff = ChangelogDiff.of(scope);
        // Upstream's links add a suffix to the name of the file that they lead to.
        Edit edit = Collections.min(
                byFleet.values(),
                Comparator.comparingInt(each -> each.now().file().length()));
        Set<String> unset = edit.newOverrides();
        Predicate<Step> acts = step -> !step.arrangesRecipes() && !onlyDefinesFunctions(scope, edit.now(), step);
        Map<String, Span> unnamed = new LinkedHashMap<>();
        for (Entry entry : scope.workspace().entries()) {
            if (base.entry(entry.key()).isPresent()
                    && scope.workspace().runners().fleets(entry.runner()).stream()
                            .anyMatch(byFleet::containsKey)
                    && diff.filter(changelog -> changelog.names(entry.key())).isEmpty()) {
                entry.rows().stream()
                        .flatMap(row -> difference(
                                edit.before()
                                        .map(old -> earlier.steps(old, row, unset))
                                        .orElse(List.of()),
                                scope.scripts().launchers().steps(edit.now(), row, unset),
                                acts,
                                edit.now())
                                .stream())
                        .findFirst()
                        .ifPresent(place -> unnamed.put(entry.key(), place));
            }
        }
        return unnamed.isEmpty()
                ? Verdict.AGREE
                : Verdict.disagree(
                        "The launcher's commands changed for "
                                + Words.count(unnamed.size(), "entry", "entries")
                                + " that no new changelog entry names: " + Words.list(List.copyOf(unnamed.keySet()))
                                + ". Add those whose results can change.",
                        unnamed.values().iterator().next());
    }

    /** Sourcing a file of functions does nothing until one is called, and the call is a command of its own. */
    private static boolean onlyDefinesFunctions(Scope scope, Script launcher, Step step) {
        Matcher sourced = SOURCED.matcher(step.text());
        String folder = SlashPaths.folder(launcher.file());
        return sourced.matches()
                && scope.scripts()
                        .script(folder + sourced.group(1))
                        .filter(script -> script.commands().stream()
                                .noneMatch(command -> command.function().isEmpty()))
                        .isPresent();
    }

    /** The first command that differs, or the one after a command that is gone. */
    private static Optional<Span> difference(
            List<Step> old, List<Step> current, Predicate<Step> acts, Script launcher) {
        List<Step> before = old.stream().filter(acts).toList();
        List<Step> now = current.stream().filter(acts).toList();
        return IntStream.range(0, Math.max(before.size(), now.size()))
                .filter(at -> at >= before.size()
                        || at >= now.size()
                        || !before.get(at).effect().equals(now.get(at).effect()))
                .mapToObj(at ->
                        at < now.size() ? now.get(at).span() : launcher.source().start())
                .findFirst();
    }
}
