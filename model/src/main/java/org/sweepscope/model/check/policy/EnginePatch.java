package org.sweepscope.model.check.policy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.check.policy.PatchScan.Patch;
import org.sweepscope.model.check.policy.ReachedPatches.Reached;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.scripts.Script;
import org.sweepscope.model.scripts.ScriptLink;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.Span;

public final class EnginePatch extends Rule {
    private static final String ID = "engine-patch";

    public EnginePatch() {
        super(
                ID,
                Severity.ERROR,
                "No script that a row reaches patches the image's software, or installs another build of the engine, "
                        + "without a waiver in `docs/waiver/`. A new patch needs a waiver named after its own pull request. "
                        + "A patch under a condition that cannot be read is a warning.",
                "Nobody can reproduce the results from the image, and upstream's sign-off rejects the pull request.");
        policy();
    }

    @Override
    protected void check(Scope scope, Tally tally) {
        PatchWaivers waivers = new PatchWaivers(scope);
        ReachedPatches patches = new ReachedPatches(scope.scripts());
        for (Entry entry : scope.workspace().entries()) {
            // Unlike a row rule's verdicts, these depend on the base. They point into no master, so they never move.
            tally.once(List.of(entry.edition(), scope.baseline()), own -> {
                for (Row row : entry.rows()) {
                    Verdict read = Verdict.all(
                            patches.starts(row), start -> judge(scope, waivers, row, start, patches.of(row, start)));
                    own.add(row, read.and(unread(scope, row)));
                }
            });
        }
    }

    /** What can be said of the row beyond the scripts that were found. */
    private static Verdict unread(Scope scope, Row row) {
        ScriptLink script = scope.scripts().link(row);
        if (!(script instanceof ScriptLink.None)) {
            return script.paths().isEmpty() ? Verdict.unknown(script.obstacle()) : Verdict.NOT_APPLICABLE;
        }
        RecipeLink link = scope.workspace().recipeAsWritten(row);
        if (link.variants().isEmpty()) {
            return Verdict.unknown(link.obstacle());
        }
        return Verdict.all(link.variants(), recipe -> {
            if (!recipe.at("setup_script").isSet()) {
                return Verdict.agree("The recipe runs no setup script.");
            }
            return scope.scripts().setupScript(recipe).isPresent()
                    ? Verdict.NOT_APPLICABLE
                    : Verdict.unknown("its setup script is not in the checkout");
        });
    }

    private static Verdict judge(Scope scope, PatchWaivers waivers, Row row, Script start, List<Reached> reached) {
        Verdict waived = Verdict.AGREE;
        Map<String, Patch> firstOfEachFile = new LinkedHashMap<>();
        boolean certain = false;
        for (Reached each : reached) {
            String file = SlashPaths.name(each.patch().place().file());
            Optional<String> waiver = waivers.covering(row.entry().key(), each.patch());
            if (waiver.isPresent()) {
                waived = waived.and(Verdict.agree("%s patches the image under %s, on which a core approver decides."
                        .formatted(file, waiver.get())));
            } else {
                firstOfEachFile.putIfAbsent(file, each.patch());
                certain |= each.certain();
            }
        }
        if (firstOfEachFile.isEmpty()) {
            return reached.isEmpty()
                    ? Verdict.agree("No patch is found in " + SlashPaths.name(start.file()) + ".")
                    : waived;
        }
        List<String> faults = firstOfEachFile.entrySet().stream()
                .map(first -> first.getKey() + " " + first.getValue().what())
                .toList();
        Span[] places =
                firstOfEachFile.values().stream().map(EnginePatch::firstLine).toArray(Span[]::new);
        return scope.handbook()
                .breach(
                        ID,
                        certain ? Severity.ERROR : Severity.WARNING,
                        "%s%s, and no waiver covers that. Run the image as it ships, or add %s."
                                .formatted(
                                        Words.list(faults), certain ? "" : " if a condition holds", waivers.ownPath()),
                        places[0],
                        places);
    }

    private static Span firstLine(Patch patch) {
        Span place = patch.place();
        return place.source()
                .span(place.start(), Math.min(place.end(), place.source().lineEnd(place.start())));
    }
}
