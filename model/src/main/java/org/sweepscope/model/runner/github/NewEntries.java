package org.sweepscope.model.runner.github;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sweepscope.model.check.change.Changelog;
import org.sweepscope.model.check.change.ChangelogDiff;
import org.sweepscope.model.check.change.ChangelogFiles;
import org.sweepscope.model.matrix.Generator;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.matrix.MatrixRequest;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Layout;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlNode;

/**
 * The changelog entries that a pull request would add. They, not the keys that the user names, decide what it runs.
 *
 * @param appended to the one changelog
 * @param filed each in a file of its own
 */
record NewEntries(Layout layout, Source changelog, List<Changelog.Item> appended, List<Changelog.Item> filed) {
    /** {@code base} is the changelog of the base branch, and {@code inBase} tells whether that has a file. */
    static NewEntries of(Workspace workspace, Optional<byte[]> base, Predicate<String> inBase) {
        String path = workspace.layout().changelog();
        ParsedFile head = workspace.changelog().orElseGet(() -> ParsedFile.parse(path, new byte[0]));
        return new NewEntries(
                workspace.layout(),
                head.source(),
                ChangelogDiff.between(ParsedFile.parse(path, base.orElse(new byte[0])), head)
                        .map(ChangelogDiff::added)
                        .orElse(List.of()),
                ChangelogFiles.added(workspace, inBase));
    }

    private Stream<Changelog.Item> items() {
        return Stream.concat(appended.stream(), filed.stream());
    }

    boolean names(String key) {
        return items().anyMatch(item -> item.names(key));
    }

    /** The throughput jobs; with {@code lowestOnly}, one for each deployment. */
    List<Job> jobs(Workspace workspace, boolean lowestOnly) {
        return generate(
                workspace,
                item -> !is(item, "evals-only") && !is(item, "all-evals"),
                MatrixRequest.Evals.NONE,
                lowestOnly);
    }

    /** The eval jobs that the workflow adds. */
    List<Job> evals(Workspace workspace) {
        return Stream.concat(
                        generate(workspace, item -> is(item, "all-evals"), MatrixRequest.Evals.ALL, false).stream(),
                        generate(
                                workspace,
                                item -> !is(item, "all-evals") && !is(item, "append-only"),
                                MatrixRequest.Evals.ONLY,
                                false)
                                .stream())
                .toList();
    }

    /** The video rows that run. Their jobs cannot be generated here. */
    long videoRows(Workspace workspace) {
        return workspace.rows().stream()
                .filter(row -> row.scenario() == Scenario.VIDEO
                        && items().anyMatch(item -> item.sweeps(row.entry().key(), Scenario.VIDEO)))
                .count();
    }

    private List<Job> generate(
            Workspace workspace, Predicate<Changelog.Item> which, MatrixRequest.Evals evals, boolean lowestOnly) {
        List<Changelog.Item> chosen = items().filter(which).toList();
        List<String> keys = workspace.entries().stream()
                .map(Entry::key)
                .filter(key -> chosen.stream().anyMatch(item -> item.names(key)))
                .distinct()
                .toList();
        if (keys.isEmpty()) {
            return List.of();
        }
        MatrixRequest request =
                new MatrixRequest(List.of(), keys, List.of(), List.of(), List.of(), List.of(), "", evals, lowestOnly);
        return Generator.generate(workspace, request).jobs().stream()
                .filter(job -> chosen.stream()
                        .anyMatch(item ->
                                item.sweeps(job.row().entry().key(), job.row().scenario())))
                .toList();
    }

    private static boolean is(Changelog.Item item, String flag) {
        return item.node().get(flag).isTrue();
    }

    boolean appendOnly() {
        return items().anyMatch(item -> is(item, "append-only"));
    }

    List<String> description() {
        return items().flatMap(item -> item.node().get("description").items().stream())
                .map(YamlNode::text)
                .toList();
    }

    /** The files of the entries that have their own. */
    List<String> files() {
        return filed.stream().map(item -> item.node().span().file()).toList();
    }

    /** In words, what {@link #numbered} does. */
    String numbering(String number, String link) {
        return filed.isEmpty()
                ? "Commit 'pr-link: " + link + "' to " + changelog.file()
                : "Commit the move of " + files().get(0) + " to " + layout.changelogFolder() + "/" + number + ".yaml";
    }

    /** What ties the entries to their pull request: the link in each, or the name of their file. */
    Amendment numbered(int number, String link) {
        String message = "Link the changelog entry to its pull request";
        if (!filed.isEmpty()) {
            Source own = filed.get(0).node().span().source();
            return new Amendment(
                    message, List.of(new Source(layout.changelogFile(number), own.text())), List.of(own.file()));
        }
        Source text = changelog;
        for (int i = appended.size() - 1; i >= 0; i--) {
            YamlNode old = appended.get(i).node().get(Changelog.LINK);
            if (old.isSet()) {
                text = text.replace(old.written().start(), old.written().end(), link);
            }
        }
        return new Amendment(message, List.of(text), List.of());
    }
}
