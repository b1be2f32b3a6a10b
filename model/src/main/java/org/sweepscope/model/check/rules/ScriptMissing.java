package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.regex.Pattern;
import org.sweepscope.model.check.RowRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.scripts.LaunchScripts;
import org.sweepscope.model.scripts.Launchers.Start;
import org.sweepscope.model.scripts.ScriptLink;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Row;

final class ScriptMissing extends RowRule {
    private static final Pattern SPECULATES = Pattern.compile("(?i)specul|spec_|mtp|eagle|draft");

    ScriptMissing() {
        super(
                "script-missing",
                Severity.ERROR,
                "The script that each launcher of a row's runners starts exists, and for an MTP row it speculates. A warning where only some of the launchers fail.",
                "The job fails, or a run without speculation is published as MTP.");
    }

    @Override
    protected Verdict judge(Scope scope, Row row) {
        LaunchScripts scripts = scope.scripts();
        ScriptLink link = scripts.link(row);
        if (link instanceof ScriptLink.None || link instanceof ScriptLink.NoScripts) {
            return Verdict.NOT_APPLICABLE;
        }
        List<Start> starts = scripts.launchers().starts(row);
        if (starts.isEmpty()) {
            return Verdict.unknown(link instanceof ScriptLink.Unknown ? link.obstacle() : LaunchScripts.NO_LAUNCHER);
        }
        boolean someWork = starts.stream().anyMatch(start -> start.exists() && !ignoresMtp(scripts, row, start));
        Verdict verdict = Verdict.all(starts, start -> judge(scripts, row, start, starts));
        return someWork ? verdict.as(Severity.WARNING) : verdict;
    }

    private static Verdict judge(LaunchScripts scripts, Row row, Start start, List<Start> all) {
        if (start.exists() && !ignoresMtp(scripts, row, start)) {
            return Verdict.AGREE;
        }
        if (!start.certain()) {
            return Verdict.unknown("its script depends on more than the row's labels");
        }
        List<String> launchers = all.stream()
                .filter(other -> other.certain() && other.script().equals(start.script()))
                .map(other -> SlashPaths.name(other.command().file()))
                .distinct()
                .toList();
        String starts =
                String.join(" and ", launchers) + (launchers.size() == 1 ? " starts " : " start ") + start.script();
        String usual = scripts.byUsualName(row)
                .filter(path -> !path.equals(start.script()))
                .filter(path -> !row.speculates() || path.contains("_mtp"))
                .orElse("");
        if (start.exists()) {
            return Verdict.disagree(
                    starts + " for this MTP row, and that script does not speculate. "
                            + (usual.isEmpty() ? "Add an _mtp script, and make" : "Make") + " the launcher start "
                            + (usual.isEmpty() ? "it" : SlashPaths.name(usual)) + " when SPEC_DECODING is mtp.",
                    row.place(MasterField.SPEC_DECODING),
                    start.command());
        }
        return Verdict.disagree(
                starts + ", which does not exist. "
                        + (usual.isEmpty()
                                ? "Add the script, or correct the labels that its name is built from."
                                : "The checkout has " + usual + ": rename it, or make the launcher look for it."),
                row.entry().keySpan(),
                start.command());
    }

    /** Multinode scripts hand speculation on to the scripts that they call. */
    private static boolean ignoresMtp(LaunchScripts scripts, Row row, Start start) {
        return row.publishedSpec().equals("mtp")
                && !row.entry().multinode()
                && !SlashPaths.name(start.script()).contains("_mtp")
                && scripts.script(start.script())
                        .filter(script -> script.includes().stream()
                                .allMatch(include -> include.path().endsWith("_lib.sh")))
                        .filter(script -> script.commands().stream()
                                .noneMatch(command -> SPECULATES
                                                .matcher(command.span().text())
                                                .find()
                                        || command.documents().stream()
                                                .anyMatch(document -> SPECULATES
                                                        .matcher(document.body().text())
                                                        .find())))
                        .isPresent();
    }
}
