package org.sweepscope.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.ChangelogEntry;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Patch;
import org.sweepscope.model.edit.Reach;
import org.sweepscope.model.review.FindingMatch;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "edit",
        sortOptions = false,
        description =
                "Changes master entries and their recipes, and keeps every other byte. Prints the diff; saves only with --write.")
@SuppressWarnings("NullAway.Init")
final class EditCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "WORKSPACE", description = "The root of a checkout.")
    private Path folder;

    @Parameters(
            index = "1",
            paramLabel = "KEY",
            description = "The entry's key, or a pattern with * or ? that stands for several.")
    private String key;

    @Mixin
    private EntryEdits edits;

    @Option(
            names = "--describe",
            paramLabel = "TEXT",
            description =
                    "Append a changelog entry. Each line, and each use of the option, is one item of its description.")
    private List<String> description = new ArrayList<>();

    @Option(
            names = "--pr",
            paramLabel = "N",
            description = "The pull request that the changelog entry links to. Default: XXX.")
    private @Nullable Integer pullRequest;

    @Option(names = "--patch", paramLabel = "FILE", description = "Write the change as a patch for git apply.")
    private @Nullable Path patch;

    @Option(
            names = "--through-anchors",
            description = "Save even if an anchor in the master carries the edit to other rows.")
    private boolean throughAnchors;

    @Option(names = "--write", description = "Save the change.")
    private boolean write;

    @Override
    public Integer call() {
        if (edits.isEmpty() && description.isEmpty()) {
            throw new SweepscopeException(
                    "Say what to change, for example with --set PATH=VALUE. 'sweepscope edit --help' lists the edits.");
        }
        if (pullRequest != null && description.isEmpty()) {
            throw new SweepscopeException("--pr is for the changelog entry, so it needs --describe.");
        }
        if (patch != null) {
            OutputFiles.checkPatch(patch);
        }
        Editor original = Editor.open(folder, null, err()::println);
        List<String> given = edits.matching(original.workspace(), key);
        if (!given.equals(List.of(key))) {
            err().println(key + " matches " + Words.list(given) + ".");
        }
        List<String> keys = edits.targets(given);
        Editor editor = edits.apply(original, given, err()::println);
        Reach reach = new Reach(editor);
        List<Entry> entries = keys.stream()
                .map(editor.workspace()::entry)
                .flatMap(Optional::stream)
                .toList();
        if (!description.isEmpty()) {
            if (entries.isEmpty() && !editor.workspace().changelogPerPullRequest()) {
                throw new SweepscopeException(
                        "A changelog entry may name only entries that exist, so a removal has none. Drop --describe.");
            }
            editor = ChangelogEntry.describe(editor, keys, String.join("\n", description), pullRequest);
        } else if (editor.start().inGit()) {
            editor = ChangelogEntry.follow(original, editor);
        }
        out().print(editor.draft().diff());
        out().flush();
        reach.throughAnchors().forEach(err()::println);
        reach.throughRecipesOf(entries).forEach(err()::println);
        if (editor.draft().isEmpty()) {
            err().println("Nothing changes.");
            return ExitCode.OK;
        }
        reportNewFindings(original.workspace(), editor.workspace(), keys);
        if (patch != null) {
            Patch.write(editor, patch);
            err().println("Wrote " + patch + ".");
        }
        if (write) {
            if (!throughAnchors && !reach.throughAnchors().isEmpty()) {
                throw new SweepscopeException(
                        "Nothing was saved, because an anchor carries the edit further. If that is meant, add --through-anchors.");
            }
            editor.save();
            err().println("Saved " + Words.list(editor.draft().files()) + ".");
        }
        return ExitCode.OK;
    }

    private void reportNewFindings(Workspace original, Workspace edited, List<String> keys) {
        List<Finding> known = Checker.check(original).findings();
        for (Finding finding :
                FindingMatch.of(original, known, Checker.check(edited)).fresh()) {
            err().println("New %s%s: %s [%s]"
                    .formatted(
                            finding.severity().noun(),
                            place(finding, keys),
                            finding.message(),
                            finding.rule().id()));
            finding.locations().forEach(place -> err().println("  see " + place));
        }
    }

    private static String place(Finding finding, List<String> keys) {
        RowId row = finding.row();
        String place = Stream.of(
                        keys.size() == 1 && keys.get(0).equals(finding.configKey()) ? null : finding.configKey(),
                        row == null ? null : row.label())
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" "));
        return place.isEmpty() ? "" : " in " + place;
    }
}
