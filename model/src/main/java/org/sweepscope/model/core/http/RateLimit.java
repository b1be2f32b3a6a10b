package org.sweepscope.model.core.http;

import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;
import org.sweepscope.model.core.Words;

/** Reads how long a server wants to be left alone. GitHub says so with 403 as well as with 429. */
final class RateLimit {
    /** GitHub's advice for a limit that names no time. */
    private static final Duration UNSTATED = Duration.ofMinutes(1);

    private RateLimit() {}

    static Optional<Duration> of(Response response, Instant now) {
        int status = response.status();
        if (status != 403 && status != 429) {
            return Optional.empty();
        }
        Optional<Duration> stated = response.header("Retry-After")
                .map(after -> retryAfter(after.strip(), now))
                .or(() -> usedUp(response, now));
        boolean limited =
                status == 429 || response.reason().toLowerCase(Locale.ROOT).contains("rate limit");
        return stated.or(() -> limited ? Optional.of(UNSTATED) : Optional.empty());
    }

    /** The time until the limit resets, if nothing is left of it. The last answer that succeeds says so too. */
    static Optional<Duration> usedUp(Response response, Instant now) {
        return response.header("X-RateLimit-Remaining")
                .filter("0"::equals)
                .map(none -> response.header("X-RateLimit-Reset")
                        .filter(reset -> reset.matches("\\d{1,12}"))
                        .map(reset -> Duration.between(now, Instant.ofEpochSecond(Long.parseLong(reset) + 1)))
                        .orElse(UNSTATED));
    }

    private static Duration retryAfter(String value, Instant now) {
        if (value.matches("\\d{1,9}")) {
            return Duration.ofSeconds(Long.parseLong(value));
        }
        try {
            return Duration.between(now, DateTimeFormatter.RFC_1123_DATE_TIME.parse(value, Instant::from));
        } catch (DateTimeParseException e) {
            return UNSTATED;
        }
    }

    static RemoteException refusal(Origin origin, Duration wait) {
        long minutes = Math.max(1, Math.round(wait.toSeconds() / 60.0));
        return new RemoteException(
                "The rate limit of " + origin + " is used up. Try again in " + Words.count(minutes, "minute") + ".",
                429);
    }
}
