package org.sweepscope.model.github;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.http.RemoteException;

/** The pull request routes of one repository. A failure is a {@code RemoteException}. */
public final class Pulls {
    public record Pull(int number, String url) {
        private static Pull of(JsonNode json) {
            if (json.path("number").asInt() < 1) {
                throw new RemoteException("GitHub's answer has no number of a pull request. Check the base URL.");
            }
            return new Pull(json.path("number").asInt(), json.path("html_url").asText(""));
        }
    }

    private final GitHub github;
    private final Repository repository;

    public Pulls(GitHub github, Repository repository) {
        this.github = github;
        this.repository = repository;
    }

    /** {@code head} is {@code OWNER:BRANCH}. */
    public static Request opening(
            Repository repository, String head, String base, String title, String text, boolean draft) {
        Request request = Request.to("/repos/" + repository + "/pulls", "open the pull request");
        request.body()
                .put("title", title)
                .put("head", head)
                .put("base", base)
                .put("body", text)
                .put("draft", draft);
        return request;
    }

    /** {@code number} is text so that a plan can show the request before there is one. */
    public static Request labelling(Repository repository, String number, String label) {
        Request request =
                Request.to("/repos/" + repository + "/issues/" + number + "/labels", "add the label " + label);
        request.body().putArray("labels").add(label);
        return request;
    }

    public Pull open(Request opening, Progress progress) {
        return Pull.of(github.post(opening, progress).json());
    }

    public PullState state(int number, Progress progress) {
        return PullState.of(github.get(
                        "/repos/" + repository + "/pulls/" + number,
                        "pull request " + number + " of " + repository,
                        progress)
                .json());
    }

    /** The open pull request from {@code OWNER:BRANCH}. */
    public Optional<Pull> from(String head, Progress progress) {
        return github.get(
                        "/repos/" + repository + "/pulls?head=" + GitHub.encode(head),
                        "the pull request of " + head,
                        progress)
                .json()
                .valueStream()
                .findFirst()
                .map(Pull::of);
    }
}
