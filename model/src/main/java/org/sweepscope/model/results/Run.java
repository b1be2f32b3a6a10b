package org.sweepscope.model.results;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * The benchmark run behind a point, as far as it is known.
 *
 * @param id GitHub's run id, or the name that the user gave
 */
public record Run(
        @Nullable String id,
        @Nullable LocalDate date,
        @Nullable String url,
        @Nullable RunCommit commit) {
    public Run(@Nullable String id, @Nullable LocalDate date, @Nullable String url) {
        this(id, date, url, null);
    }
}
