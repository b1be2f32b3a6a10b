package org.sweepscope.model.github;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;

/**
 * One attempt of a workflow run.
 *
 * @param status {@code queued}, {@code in_progress} or {@code completed}, among others
 * @param conclusion empty until it has completed
 * @param url its web page
 * @param started of this attempt
 * @param commit the head of its branch when it started
 * @param title as the list of runs shows it
 */
public record WorkflowRun(
        long id,
        int attempt,
        String status,
        String conclusion,
        String url,
        Instant created,
        Instant started,
        String commit,
        String title) {
    public WorkflowRun(
            long id,
            int attempt,
            String status,
            String conclusion,
            String url,
            Instant created,
            Instant started,
            String commit) {
        this(id, attempt, status, conclusion, url, created, started, commit, "");
    }

    static WorkflowRun of(JsonNode json) {
        Instant created = GitHub.time(json, "created_at");
        return new WorkflowRun(
                json.path("id").asLong(),
                json.path("run_attempt").asInt(1),
                json.path("status").asText("completed"),
                json.path("conclusion").asText(""),
                json.path("html_url").asText(""),
                created,
                json.hasNonNull("run_started_at") ? GitHub.time(json, "run_started_at") : created,
                json.path("head_sha").asText(""),
                json.path("display_title").asText(""));
    }

    public boolean completed() {
        return status.equals("completed");
    }
}
