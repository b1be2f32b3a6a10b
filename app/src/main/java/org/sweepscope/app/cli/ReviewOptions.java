package org.sweepscope.app.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.review.Base;
import org.sweepscope.model.review.Reviewed;
import picocli.CommandLine.Option;

/** The options that say which change a command reviews. */
final class ReviewOptions {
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
            description = "The pull request's number, which new changelog links must have.")
    private @Nullable Integer pullRequest;

    @Option(
            names = "--srt-slurm",
            paramLabel = "DIR",
            description = "A clone of srt-slurm, for recipes that live only there.")
    private @Nullable Path srtSlurm;

    boolean hasBase() {
        return base != null;
    }

    boolean readsWorkTree() {
        return head == null;
    }

    /** {@code notes} is told what makes the comparison less than exact. */
    Reviewed read(Path folder, PrintWriter notes) {
        if (pullRequest != null && pullRequest < 1) {
            throw new SweepscopeException("--pr is " + pullRequest + ", but a pull request's number is 1 or more.");
        }
        if (pullRequest != null && !hasBase()) {
            notes.println("sweepscope: --pr has no effect without --base, which tells the new changelog entries.");
        }
        Reviewed reviewed = Reviewed.read(folder, base, head, pullRequest, srtSlurm);
        Base found = reviewed.base();
        if (found != null) {
            found.caveats().forEach(caveat -> notes.println("sweepscope: " + caveat));
        }
        return reviewed;
    }
}
