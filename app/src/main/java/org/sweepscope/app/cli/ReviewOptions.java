package org.sweepscope.app.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.github.PullReference;
import org.sweepscope.model.github.Repository;
import org.sweepscope.model.results.fetch.Endpoints;
import org.sweepscope.model.review.Base;
import org.sweepscope.model.review.Reviewed;
import org.sweepscope.model.runner.github.PullFetch;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say which change a command reviews. */
@SuppressWarnings("NullAway.Init")
final class ReviewOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--base",
            paramLabel = "REF",
            description = "Review the change from the merge base with this branch, tag or commit.")
    private @Nullable String base;

    @Option(
            names = "--head",
            paramLabel = "REF",
            description = "Read this branch, tag or commit instead of the work tree. The repository may be bare.")
    private @Nullable String head;

    @Option(
            names = "--pr",
            paramLabel = "N",
            description = "The pull request's number, which new changelog links must have. Its URL instead implies"
                    + " --fetch, unless --head is given.")
    private @Nullable String pullRequest;

    @Option(
            names = "--fetch",
            description = "Fetch the pull request of --pr with git and read it with no checkout. The default base is"
                    + " the branch that it asks to be merged into.")
    private boolean fetch;

    @Option(
            names = "--remote",
            paramLabel = "NAME",
            description = "The remote to fetch from. Default: the one that leads to the pull request's repository.")
    private @Nullable String remote;

    @Option(
            names = "--srt-slurm",
            paramLabel = "DIR",
            description = "A clone of srt-slurm, for recipes that live only there.")
    private @Nullable Path srtSlurm;

    boolean hasBase() {
        return base != null || fetches();
    }

    boolean readsWorkTree() {
        return head == null && !fetches();
    }

    private boolean fetches() {
        return fetch || (head == null && pull().map(PullReference::repository).isPresent());
    }

    private Optional<PullReference> pull() {
        return Optional.ofNullable(pullRequest).map(PullReference::parse);
    }

    /** {@code notes} is told what makes the comparison less than exact. */
    Reviewed read(Path folder, PrintWriter notes) {
        if (remote != null && !fetches()) {
            notes.println("sweepscope: --remote has no effect without --fetch.");
        }
        if (pullRequest != null && !hasBase()) {
            notes.println("sweepscope: --pr has no effect without --base, which tells the new changelog entries.");
        }
        Reviewed reviewed = fetches()
                ? fetched(folder, notes)
                : Reviewed.read(
                        folder, base, head, pull().map(PullReference::number).orElse(null), srtSlurm);
        Base found = reviewed.base();
        if (found != null) {
            found.caveats().forEach(caveat -> notes.println("sweepscope: " + caveat));
        }
        return reviewed;
    }

    private Reviewed fetched(Path folder, PrintWriter notes) {
        if (head != null) {
            throw new SweepscopeException("--fetch and --head each name what to review. Give only one of them.");
        }
        PullReference pull =
                pull().orElseThrow(() -> new SweepscopeException("--fetch needs --pr, the pull request to fetch."));
        Settings settings = ((Subcommand) command.userObject()).settings();
        Repository usual = Endpoints.of(settings, System.getenv(), Map.of()).repository();
        return new PullFetch(folder, pull, usual, remote, (fraction, step) -> notes.println(step + "..."))
                .read(base, srtSlurm);
    }
}
