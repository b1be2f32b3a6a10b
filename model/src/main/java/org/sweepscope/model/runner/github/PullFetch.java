package org.sweepscope.model.runner.github;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.github.PullReference;
import org.sweepscope.model.github.Repository;
import org.sweepscope.model.review.GitRepository;
import org.sweepscope.model.review.Reviewed;

/**
 * Fetches a pull request and the branch that it starts from into {@code refs/sweepscope/REMOTE/}. The work tree, the
 * index, branches, tags and {@code FETCH_HEAD} stay as they are.
 */
@Internal
public final class PullFetch {
    private static final Pattern DEFAULT_BRANCH = Pattern.compile("^ref: (refs/heads/\\S+)\tHEAD$", Pattern.MULTILINE);
    private static final List<String> TRUNKS = List.of("refs/heads/main", "refs/heads/master", "HEAD");

    private final Path folder;
    private final Git git;
    private final Progress progress;
    private final int number;
    private final String remote;

    /**
     * @param usual the repository of a pull request that is named by its number alone, if a remote leads there
     * @param remote null to choose the one that leads to the pull request's repository
     */
    public PullFetch(Path folder, PullReference pull, Repository usual, @Nullable String remote, Progress progress) {
        if (GitRepository.around(folder).isEmpty()) {
            throw new SweepscopeException(
                    folder + " is not in a git repository. A pull request is fetched into a clone, so open one.");
        }
        this.folder = folder;
        this.progress = progress;
        git = new Git(folder, Map.of(), progress);
        number = pull.number();
        List<String> remotes = git.run("remote").lines().toList();
        this.remote = remote == null ? choose(remotes, pull.repository(), usual) : remote;
        if (!remotes.contains(this.remote)) {
            throw new SweepscopeException("The repository at " + folder + " has no remote '" + this.remote
                    + "' to fetch from." + (remotes.isEmpty() ? "" : " It has " + Words.list(remotes) + "."));
        }
    }

    private String choose(List<String> remotes, @Nullable Repository named, Repository usual) {
        Repository wanted = Objects.requireNonNullElse(named, usual.underCurrentName());
        // Where origin is a fork, the pull requests are upstream's.
        List<String> ranked = remotes.stream()
                .sorted(Comparator.comparing(List.of("origin", "upstream")::indexOf, Comparator.reverseOrder()))
                .toList();
        Optional<String> leading = Destination.leadingTo(git, remotes, wanted);
        if (leading.isPresent() || named == null) {
            return leading.or(() -> ranked.stream().findFirst()).orElse("origin");
        }
        // A folder on disk may be a mirror of it. Another repository's pull request of that number is not the one.
        return ranked.stream()
                .filter(each -> Destination.hosted(git, each).isEmpty())
                .findFirst()
                .orElseThrow(() -> new SweepscopeException("No remote of " + folder + " leads to " + named
                        + ". Add one with git remote add, or open a clone of that repository."));
    }

    /** Fetches and reads it. Without {@code base}, the change starts from the branch that it asks to be merged into. */
    public Reviewed read(@Nullable String base, @Nullable Path srtSlurm) {
        progress.report(-1, "Fetching pull request " + number + " from " + remote);
        String head = "refs/pull/" + number + "/head";
        String merge = "refs/pull/" + number + "/merge";
        String offered = run(List.of("ls-remote", "--symref"), Stream.concat(Stream.of(head, merge), TRUNKS.stream()));
        if (!offers(offered, head)) {
            throw new SweepscopeException("The remote " + remote + " has no pull request " + number + ".");
        }
        List<String> wanted = new ArrayList<>(List.of(head));
        if (base == null) {
            wanted.add(trunk(offered));
            Stream.of(merge).filter(ref -> offers(offered, ref)).forEach(wanted::add);
        }
        // The empty map keeps git from also updating the remote-tracking branches.
        run(
                List.of(
                        "fetch",
                        "-q",
                        "--refmap=",
                        "--no-tags",
                        "--no-prune",
                        "--no-write-fetch-head",
                        "--no-auto-gc",
                        "--no-recurse-submodules"),
                wanted.stream().map(ref -> "+" + ref + ":refs/" + copy(ref)));
        progress.report(-1, "Reading pull request " + number);
        String commit = git.run("rev-parse", "refs/" + copy(head));
        String start =
                base != null ? base : otherTarget(wanted.contains(merge) ? copy(merge) : null, copy(wanted.get(1)));
        return Reviewed.at(folder, new Reviewed.Head("pull request " + number, commit), number, srtSlurm)
                .against(start);
    }

    /** GitHub's trial merge has the target branch as its first parent. That lies off the trunk for a stacked request. */
    private String otherTarget(@Nullable String merge, String trunk) {
        return Optional.ofNullable(merge)
                .flatMap(trial -> git.ask("rev-parse", "--verify", "-q", trial + "^1"))
                .filter(target ->
                        git.ask("merge-base", "--is-ancestor", target, trunk).isEmpty())
                .orElse(trunk);
    }

    private String trunk(String offered) {
        Matcher named = DEFAULT_BRANCH.matcher(offered);
        return Stream.concat(named.results().map(found -> found.group(1)), TRUNKS.stream())
                .filter(ref -> offers(offered, ref) || !TRUNKS.contains(ref))
                .findFirst()
                .orElseThrow(() -> new SweepscopeException(
                        "The remote " + remote + " has no default branch to compare with. Name a base."));
    }

    private static boolean offers(String offered, String ref) {
        return offered.lines().anyMatch(line -> line.endsWith("\t" + ref));
    }

    /** "sweepscope/origin/main", which git finds under {@code refs/}. */
    private String copy(String ref) {
        return "sweepscope/" + remote + "/" + ref.replaceFirst("^refs/(heads/)?", "");
    }

    private String run(List<String> command, Stream<String> refs) {
        return git.run(Stream.of(command.stream(), Stream.of("--", remote), refs)
                .flatMap(part -> part)
                .toArray(String[]::new));
    }
}
