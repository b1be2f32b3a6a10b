package org.sweepscope.model.github;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.List;
import org.sweepscope.model.core.Internal;

/**
 * A pull request as it stands.
 *
 * @param head its newest commit
 * @param base the branch that it asks to be merged into
 * @param fork whether its branch is in another repository
 * @param conflicts false also while GitHub has not yet tried the merge
 * @param closed {@link Instant#MAX} while it is open
 */
@Internal
public record PullState(
        int number,
        String head,
        String base,
        boolean fork,
        boolean draft,
        boolean conflicts,
        List<String> labels,
        Instant updated,
        Instant closed) {
    static PullState of(JsonNode json) {
        Instant updated = GitHub.time(json, "updated_at");
        Instant closed = json.hasNonNull("closed_at") ? GitHub.time(json, "closed_at") : updated;
        return new PullState(
                json.path("number").asInt(),
                json.at("/head/sha").asText(""),
                json.at("/base/ref").asText(""),
                !json.at("/head/repo/full_name").equals(json.at("/base/repo/full_name")),
                json.path("draft").asBoolean(),
                !json.path("mergeable").asBoolean(true),
                json.path("labels").findValuesAsText("name"),
                updated,
                json.path("state").asText().equals("closed") ? closed : Instant.MAX);
    }

    public boolean open() {
        return closed.equals(Instant.MAX);
    }
}
