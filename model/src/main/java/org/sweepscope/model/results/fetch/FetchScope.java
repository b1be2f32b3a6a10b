package org.sweepscope.model.results.fetch;

import java.util.regex.Pattern;
import org.sweepscope.model.core.Internal;

/**
 * How much of a run to bring.
 *
 * @param full whether the jobs' logs, requests and metrics come too, which can be gigabytes
 * @param jobs words that a job's name must all have for that; blank for every job
 */
@Internal
public record FetchScope(boolean full, String jobs) {
    public static final FetchScope RESULTS = new FetchScope(false, "");
    public static final FetchScope EVERYTHING = new FetchScope(true, "");

    /** A word ends where its number does, so {@code conc1} does not choose {@code conc16}. */
    public boolean wantsAllOf(String job) {
        return full
                && Pattern.compile("[\\s,]+")
                        .splitAsStream(jobs)
                        .allMatch(word -> word.isEmpty()
                                || Pattern.compile("(?i)" + Pattern.quote(word) + "(?!(?<=\\d)\\d)")
                                        .matcher(job)
                                        .find());
    }
}
