package org.sweepscope.model.github;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * One job of a workflow run.
 *
 * @param conclusion empty until it has completed
 * @param step the one that failed, or else the one under way; may be empty
 */
public record WorkflowJob(long id, String name, String status, String conclusion, String url, String step) {
    static WorkflowJob of(JsonNode json) {
        String step = json.path("steps")
                .valueStream()
                .filter(each -> each.path("conclusion").asText().equals("failure")
                        || each.path("status").asText().equals("in_progress"))
                .map(each -> each.path("name").asText(""))
                .findFirst()
                .orElse("");
        return new WorkflowJob(
                json.path("id").asLong(),
                json.path("name").asText(""),
                json.path("status").asText(""),
                json.path("conclusion").asText(""),
                json.path("html_url").asText(""),
                step);
    }
}
