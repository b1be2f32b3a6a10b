package org.sweepscope.model.core.http;

import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.sweepscope.model.core.Internal;

/**
 * What requests remember from one poll to the next: answers with their ETags, since GitHub does not count a 304 against
 * its rate limit, and how long each server wants to be left alone.
 */
@Internal
public final class PollMemory {
    private static final long MOST_BYTES = 16 << 20;

    /** In the order of last use. */
    private final Map<URI, Response> answers = new LinkedHashMap<>(16, 0.75f, true);

    private final Map<Origin, Instant> quietUntil = new HashMap<>();

    synchronized Optional<Response> answer(URI address) {
        return Optional.ofNullable(answers.get(address));
    }

    synchronized void keep(URI address, Response response) {
        answers.put(address, response);
        while (answers.values().stream().mapToLong(Response::size).sum() > MOST_BYTES) {
            answers.remove(answers.keySet().iterator().next());
        }
    }

    synchronized void stayAway(Origin origin, Duration length) {
        quietUntil.put(origin, Instant.now().plus(length));
    }

    /** Zero or less when the server may be asked. */
    synchronized Duration remainingWait(Origin origin) {
        return Duration.between(Instant.now(), quietUntil.getOrDefault(origin, Instant.EPOCH));
    }
}
