package org.sweepscope.views.configs;

import java.util.List;
import java.util.Optional;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.history.EntryRevision;
import org.sweepscope.views.link.LinkedResults;

/**
 * The commits that changed an entry, worked out off the JavaFX thread.
 *
 * @param missing what the checkout lacks
 */
record EntryHistory(String key, List<EntryRevision> revisions, List<String> missing) {
    static Optional<EntryHistory> of(LinkedResults.Joined joined, String key, Progress progress) {
        return Optional.of(new EntryHistory(
                key, joined.history().of(key, progress), joined.history().missing()));
    }

    String summary() {
        return revisions.isEmpty()
                ? "No commit of this entry is known."
                : Words.count(revisions.size(), "commit") + " changed this entry or its recipes. The newest is first.";
    }
}
