package org.sweepscope.app.cli;

import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.sweepscope.app.report.Format;
import org.sweepscope.app.report.Outcome;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Fixer;
import org.sweepscope.model.edit.session.CheckedDraft;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.review.FrontLosses;
import org.sweepscope.model.review.GitRepository;
import org.sweepscope.model.review.WorkTree;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description =
                "Shows where master configs and their recipes disagree. Exits 1 if there is an error, or with --base a new error.")
@SuppressWarnings("NullAway.Init")
final class CheckCommand extends Subcommand {
    @Parameters(paramLabel = "WORKSPACE", description = "The root of a checkout.")
    private Path folder;

    @Mixin
    private ReviewOptions review = new ReviewOptions();

    @Mixin
    private DatabaseOption database = new DatabaseOption();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default), json, sarif, github or markdown.")
    private Format format = Format.TEXT;

    @Option(names = "--notices", description = "List every notice in text and markdown, instead of counting them.")
    private boolean notices;

    @Option(
            names = "--fix",
            description =
                    "Apply the fixes that are certain to the files, then report what is left. With --base, only for new findings.")
    private boolean fix;

    @Override
    public Integer call() {
        if (fix && !review.readsWorkTree()) {
            throw new SweepscopeException("--fix writes to the work tree, so it cannot fix a commit that is read with"
                    + " no checkout. Check the branch out first.");
        }
        if (database.isGiven() && !review.hasBase()) {
            err().println("sweepscope: --db has no effect without --base, which tells the dropped points.");
        }
        CheckedDraft found = CheckedDraft.of(review.read(recovered(folder), err()));
        CheckedDraft checked = fix ? found.edited(save(found.fixAll())) : found;
        Change change = checked.change();
        Outcome outcome = new Outcome(
                checked.report(), change, change == null ? FrontLosses.NONE : losses(change), prefix(), notices);
        out().print(format.render(outcome));
        return outcome.failed() ? ExitCode.FAILED : ExitCode.OK;
    }

    /** Leads from the repository's root to the workspace. A work tree tells that without the git library. */
    private String prefix() {
        return review.readsWorkTree()
                ? WorkTree.around(folder).map(WorkTree::prefix).orElse("")
                : GitRepository.of(folder).prefix();
    }

    /** A database that nobody named must not keep the findings from being shown. */
    private FrontLosses losses(Change change) {
        try {
            return FrontLosses.of(change, database.existing(home()));
        } catch (SweepscopeException e) {
            if (database.isGiven()) {
                throw e;
            }
            err().println("sweepscope: Dropped points are not compared with the fronts. " + e.getMessage());
            return FrontLosses.NONE;
        }
    }

    private Editor save(Fixer.Outcome outcome) {
        Editor saved = outcome.editor().save();
        Stream.concat(
                        outcome.fixed().stream().map(finding -> describe("Fixed", finding, finding.message())),
                        outcome.declined().entrySet().stream()
                                .map(declined -> describe("Not fixed", declined.getKey(), declined.getValue())))
                .distinct()
                .forEach(err()::println);
        err().println("Fixed " + Words.count(outcome.fixed().size(), "finding") + " in "
                + Words.count(outcome.editor().draft().changes().size(), "file") + ".");
        return saved;
    }

    private static String describe(String verdict, Finding finding, String detail) {
        return "%s: %s in %s: %s"
                .formatted(
                        verdict,
                        finding.rule().id(),
                        Objects.requireNonNullElse(
                                finding.configKey(), finding.place().file()),
                        detail);
    }
}
