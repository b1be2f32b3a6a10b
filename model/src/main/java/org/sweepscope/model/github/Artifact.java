package org.sweepscope.model.github;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/** A zip that a job uploaded. Its size is 0 if the server does not say. */
public record Artifact(long id, String name, boolean expired, Instant created, long bytes) {
    public Artifact(long id, String name, boolean expired, Instant created) {
        this(id, name, expired, created, 0);
    }

    static Artifact of(JsonNode json) {
        return new Artifact(
                json.path("id").asLong(),
                json.path("name").asText(""),
                json.path("expired").asBoolean(),
                json.hasNonNull("created_at") ? GitHub.time(json, "created_at") : Instant.EPOCH,
                json.path("size_in_bytes").asLong());
    }

    /** The newest of each name, by name: a rerun uploads a name again. */
    public static List<Artifact> newest(Collection<Artifact> artifacts) {
        Map<String, Artifact> byName = new TreeMap<>();
        BinaryOperator<Artifact> newer =
                BinaryOperator.maxBy(Comparator.comparing(Artifact::created).thenComparingLong(Artifact::id));
        artifacts.forEach(artifact -> byName.merge(artifact.name(), artifact, newer));
        return List.copyOf(byName.values());
    }
}
