package org.sweepscope.model.results;

import java.time.Instant;
import java.util.List;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.labels.MissingLabels;

/**
 * What one import did, at the time that it ran.
 *
 * @param added points that the database did not have
 * @param duplicates rows that report a point that it had, or that an earlier row of this import brought
 * @param evals rows with an eval score
 * @param skipped files and rows that gave no point
 * @param warnings about rows that were imported
 */
public record ImportReport(
        long id,
        Instant time,
        List<String> paths,
        Labels labels,
        long added,
        long duplicates,
        long evals,
        List<Note> skipped,
        List<Note> warnings) {

    /** {@code source} is a file, or a row of one. */
    public record Note(String source, String reason) {
        /** Without the options to pass on the command line. */
        public String plainReason() {
            return MissingLabels.withoutOptions(reason);
        }
    }

    /** Whether any row reported a point or an eval score, new or not. */
    public boolean usable() {
        return added + duplicates + evals > 0;
    }

    /** The notes, with equal ones together and those that need action first. */
    public List<NoteGroup> groups() {
        return NoteGroup.of(skipped, warnings);
    }

    /** "Added 41 points; 2 duplicates; 1 skipped." */
    public String summary() {
        return "Added " + Words.count(added, "point")
                + (duplicates > 0 ? "; " + Words.count(duplicates, "duplicate") : "")
                + (evals > 0 ? "; " + Words.count(evals, "eval score") : "")
                + (skipped.isEmpty() ? "" : "; " + Words.count(skipped.size(), "skipped", "skipped")) + ".";
    }
}
