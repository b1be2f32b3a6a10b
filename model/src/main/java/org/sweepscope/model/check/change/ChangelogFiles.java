package org.sweepscope.model.check.change;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;

/**
 * Changelog entries that are files of their own, {@code perf-changelog/<pull request>.yaml}. Such a file holds one
 * mapping and no {@code pr-link}: its name stands for the link. Upstream refuses a name that is no number, so a file that
 * is still {@code XXX.yaml} must move to {@link Layout#changelogFile} once the pull request is open.
 *
 * @see Workspace#changelogPerPullRequest
 */
@Internal
public final class ChangelogFiles {
    private static final Pattern NUMBERED = Pattern.compile(".*/([1-9]\\d{0,8})\\.yaml");

    private ChangelogFiles() {}

    /** The file's entry, whose span is the whole file. Empty when the file does not parse. */
    public static Optional<Changelog.Item> entry(ParsedFile file) {
        Source source = file.source();
        return file.problem().isPresent()
                ? Optional.empty()
                : Optional.of(new Changelog.Item(
                        file.root(), source.span(0, source.text().length())));
    }

    /** The entries of the files that a change adds. {@code inBase} tells whether the base has a path of the workspace. */
    public static List<Changelog.Item> added(Workspace head, Predicate<String> inBase) {
        return head.changelogFiles().stream()
                .filter(file -> !inBase.test(file.path()))
                .flatMap(file -> entry(file).stream())
                .toList();
    }

    /** The files that {@code base} lacks, broken ones included. */
    public static List<ParsedFile> added(Workspace base, Workspace head) {
        return head.changelogFiles().stream()
                .filter(file -> !base.tree().isFile(file.path()))
                .toList();
    }

    /** The pull request that a file is named after. */
    public static Optional<Integer> number(String path) {
        Matcher name = NUMBERED.matcher(path);
        return name.matches() ? Optional.of(Integer.parseInt(name.group(1))) : Optional.empty();
    }
}
