package org.sweepscope.model.github;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.http.RemoteException;

/** Reads what is on record about one pull request. A failure is a {@link RemoteException}. */
@Internal
public final class PullReader {
    /** One job on a commit. {@code conclusion} is empty until it has completed. */
    public record CheckRun(String name, String conclusion, String url) {}

    /** {@code association} is the author's with the repository, such as MEMBER. */
    public record PullComment(String author, String association, String body) {}

    private final GitHub github;
    private final String root;
    private final int number;
    private final String title;
    private final Progress progress;

    public PullReader(GitHub github, Repository repository, int number, Progress progress) {
        this.github = github;
        this.root = "/repos/" + repository;
        this.number = number;
        this.title = "pull request " + number + " of " + repository;
        this.progress = progress;
    }

    /** The login that the token belongs to. */
    public String user() {
        String login = github.get("/user", "the token's user", progress)
                .json()
                .path("login")
                .asText("");
        if (login.isEmpty()) {
            throw new RemoteException("GitHub's answer has no login. Check the base URL.");
        }
        return login;
    }

    /** False also where the token may not read the team, which GitHub answers in the same way. */
    public boolean confirmsMember(String organisation, String team, String login) {
        String route = "/orgs/%s/teams/%s/memberships/%s"
                .formatted(GitHub.encode(organisation), GitHub.encode(team), GitHub.encode(login));
        return readable(route)
                .filter(json -> json.path("state").asText().equals("active"))
                .isPresent();
    }

    /** Empty where the token may not read that. */
    public Optional<Boolean> mayWrite(String login) {
        return readable(root + "/collaborators/" + GitHub.encode(login) + "/permission")
                .map(json -> json.path("permission").asText().matches("admin|maintain|write"));
    }

    private Optional<JsonNode> readable(String route) {
        try {
            return Optional.of(github.get(route, "a user's rights", progress).json());
        } catch (RemoteException unreadable) {
            return Optional.empty();
        }
    }

    /** A renamed file is listed under both names. */
    public List<String> files() {
        return list("/pulls/", "files")
                .flatMap(file -> Stream.of(file.path("filename"), file.path("previous_filename")))
                .filter(JsonNode::isTextual)
                .map(JsonNode::asText)
                .toList();
    }

    /** Oldest first. */
    public List<String> commits() {
        return list("/pulls/", "commits")
                .map(commit -> commit.path("sha").asText())
                .toList();
    }

    /** Oldest first. */
    public List<PullComment> comments() {
        return list("/issues/", "comments")
                .map(comment -> new PullComment(
                        comment.at("/user/login").asText(""),
                        comment.path("author_association").asText(""),
                        comment.path("body").asText("")))
                .toList();
    }

    public List<CheckRun> checkRuns(String commit) {
        return github
                .list(
                        root + "/commits/" + GitHub.encode(commit) + "/check-runs",
                        "check_runs",
                        "the checks of " + commit,
                        progress)
                .stream()
                .map(run -> new CheckRun(
                        run.path("name").asText(""),
                        run.path("conclusion").asText(""),
                        run.path("details_url").asText("")))
                .toList();
    }

    private Stream<JsonNode> list(String kind, String what) {
        return github.list(root + kind + number + "/" + what, "", "the " + what + " of " + title, progress).stream();
    }
}
