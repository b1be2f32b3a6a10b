package org.sweepscope.model.runner;

import java.nio.file.Path;
import java.util.List;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.fetch.Download;
import org.sweepscope.model.results.fetch.FetchScope;

/** A place where sweeps run. A failure is a {@code SweepscopeException}. */
public interface Runner {
    /** Works out exactly what would be sent, and sends nothing. */
    Proposal propose(Order order, Progress progress);

    /** The submission with its tasks as they stand now. It looks for those that are {@link JobState#UNSURE}, and never sends. */
    Submission refresh(Submission submission, Progress progress);

    /** Asks that the unfinished tasks stop, and gives the submission as it then stands. */
    Submission cancel(Submission submission, Progress progress);

    /** The last {@code lines} lines of one task's log. */
    String log(Submission submission, Task task, int lines, Progress progress);

    /** Copies the results that there are so far into folders under {@code downloads}. */
    List<Download> collect(Submission submission, Path downloads, Progress progress);

    /** The same, and the jobs' logs where the scope asks for them and the runner has them. */
    default List<Download> collect(Submission submission, Path downloads, FetchScope scope, Progress progress) {
        return collect(submission, downloads, progress);
    }

    /** Starts the failed tasks again. */
    default Submission rerunFailed(Submission submission, Progress progress) {
        throw new SweepscopeException(
                "The " + submission.runner() + " runner cannot rerun jobs. Submit the failed concurrencies again.");
    }
}
