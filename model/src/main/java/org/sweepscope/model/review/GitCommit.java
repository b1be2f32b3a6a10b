package org.sweepscope.model.review;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;

/**
 * A commit on a line of first parents.
 *
 * @param parent the first; null where the history begins or is cut off
 * @param time when it was committed, which for a squashed or merged pull request is when it landed
 */
@Internal
public record GitCommit(String id, @Nullable String parent, Instant time, String message) {
    /** In UTC, as the dates of runs are. */
    public LocalDate date() {
        return LocalDate.ofInstant(time, ZoneOffset.UTC);
    }

    public String subject() {
        return message.lines().findFirst().orElse("").strip();
    }

    public String shortId() {
        return id.substring(0, 7);
    }
}
