package org.sweepscope.model.analysis;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Run;

/**
 * The days whose runs a view takes, both ends included. It applies before the choice of runs, so the latest points are the
 * latest up to its end. A null end is open.
 *
 * @param pinned the end only keeps later results out of a saved view. So points with no date stay, as they were in the view
 *     when it was saved; under an end that the user chose, they cannot be placed and are left out.
 */
@Internal
public record DateSpan(@Nullable LocalDate since, @Nullable LocalDate asOf, boolean pinned) {
    public static final DateSpan ALWAYS = new DateSpan(null, null, false);

    public DateSpan {
        if (since != null && asOf != null && since.isAfter(asOf)) {
            throw new SweepscopeException(
                    "No day is both since " + since + " and up to " + asOf + ". Put the earlier date first.");
        }
        pinned = pinned && asOf != null;
    }

    public DateSpan withSince(@Nullable LocalDate day) {
        return new DateSpan(day, asOf, pinned);
    }

    public DateSpan withAsOf(@Nullable LocalDate day) {
        return new DateSpan(since, day, false);
    }

    /** Ending on this day, unless it has an end. */
    public DateSpan pinnedAt(LocalDate day) {
        return asOf != null ? this : new DateSpan(since, since != null && since.isAfter(day) ? since : day, true);
    }

    /** Whether the user chose either end. */
    public boolean chosen() {
        return since != null || (asOf != null && !pinned);
    }

    public boolean admits(Run run) {
        LocalDate date = run.date();
        return date == null
                ? !chosen()
                : (since == null || !date.isBefore(since)) && (asOf == null || !date.isAfter(asOf));
    }

    /** The ends that the user chose, as in "results measured up to 2026-06-14". */
    public String describe() {
        if (asOf == null || pinned) {
            return since == null ? "at any time" : "since " + since;
        }
        return since == null ? "up to " + asOf : "from " + since + " to " + asOf;
    }
}
