package org.sweepscope.model.runner.github;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.github.Repository;

/**
 * The branch to push, and the repository whose workflows run it.
 *
 * @param pushedTo differs from {@code repository} when the remote is a fork
 * @param base the branch that a pull request asks to be merged into
 */
record Destination(Repository repository, String remote, Repository pushedTo, String branch, String base) {
    private static final Pattern HOSTED =
            Pattern.compile("(?:(?:https?|ssh|git)://[^/]+/|[\\w.@-]{2,}:)([\\w-]+)/([\\w.-]+?)(?:\\.git)?/?");

    /** For the plan of a workspace that git cannot read. */
    static Destination assumed(GitHubOptions options, Repository usual, String id) {
        Repository repository =
                (options.repository().isEmpty() ? usual : Repository.parse(options.repository())).underCurrentName();
        return new Destination(
                repository,
                name("remote", options.remote(), "origin"),
                repository,
                name("branch", options.branch(), "sweep/" + id),
                name("base", options.base(), "main"));
    }

    /** The usual repository is taken if a remote leads to it; else that of the remote itself. */
    static Destination of(Git git, GitHubOptions options, Repository usual, String id) {
        Destination assumed = assumed(options, usual, id);
        List<String> remotes = git.run("remote").lines().toList();
        Optional<String> leading = leadingTo(git, remotes, assumed.repository);
        String remote =
                name("remote", options.remote(), leading.orElse(remotes.size() == 1 ? remotes.get(0) : "origin"));
        if (!remotes.contains(remote)) {
            throw new SweepscopeException("The repository at " + git.root() + " has no remote '" + remote + "'."
                    + (remotes.isEmpty() ? "" : " It has " + Words.list(remotes) + "."));
        }
        if (git.ask("rev-parse", "--verify", "-q", "refs/heads/" + assumed.branch)
                .isPresent()) {
            throw new SweepscopeException("There is a branch " + assumed.branch + " already. Name a new one.");
        }
        Repository pushedTo = hosted(git, remote).orElse(assumed.repository);
        String remoteHead = "refs/remotes/" + leading.orElse(remote) + "/";
        String trunk = git.ask("symbolic-ref", "-q", remoteHead + "HEAD")
                .map(ref -> ref.replace(remoteHead, ""))
                .orElse("main");
        return new Destination(
                leading.isPresent() || !options.repository().isEmpty() ? assumed.repository : pushedTo,
                remote,
                pushedTo,
                assumed.branch,
                name("base", options.base(), trunk));
    }

    static Optional<String> leadingTo(Git git, List<String> remotes, Repository repository) {
        return remotes.stream()
                .filter(each -> hosted(git, each)
                        .filter(found -> same(found, repository))
                        .isPresent())
                .min(Comparator.comparing(each -> !each.equals("origin")));
    }

    static Optional<Repository> hosted(Git git, String remote) {
        return git.ask("config", "--get", "remote." + remote + ".url")
                .map(HOSTED::matcher)
                .filter(Matcher::matches)
                .map(url -> new Repository(url.group(1), url.group(2)).underCurrentName());
    }

    private static boolean same(Repository one, Repository other) {
        return one.toString().equalsIgnoreCase(other.toString());
    }

    /** Stricter than git: the name also reaches a workflow's scripts. */
    private static String name(String kind, String given, String usual) {
        String name = given.isEmpty() ? usual : given;
        if (!name.matches("\\w[\\w.-]*(/\\w[\\w.-]*)*") || name.matches(".*(\\.\\..*|\\.|\\.lock(/.*)?)")) {
            throw new SweepscopeException(
                    "'" + name + "' cannot be used as the " + kind + ". Use letters, digits and . _ / - only.");
        }
        return name;
    }

    boolean fork() {
        return !same(repository, pushedTo);
    }

    /** As the pull request routes name the branch. */
    String head() {
        return pushedTo.owner() + ":" + branch;
    }

    /** Where the checkout left the base branch, if any copy of that is there. */
    Optional<String> mergeBase(Git git) {
        // Of a fork's stale copy and upstream's, git picks the later.
        List<String> copies = git.run("for-each-ref", "--format=%(refname)", "refs/remotes/*/" + base)
                .lines()
                .toList();
        return git.ask(Stream.concat(
                        Stream.of("merge-base", "HEAD"),
                        copies.isEmpty() ? Stream.of("refs/heads/" + base) : copies.stream())
                .toArray(String[]::new));
    }

    /** The lease refuses a branch that is not at {@code expected}; empty means that there must be none yet. */
    List<String> push(String commit, String expected) {
        String ref = "refs/heads/" + branch;
        return List.of(
                "push", "--no-follow-tags", "--force-with-lease=" + ref + ":" + expected, remote, commit + ":" + ref);
    }
}
