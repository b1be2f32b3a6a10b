package org.sweepscope.model.runner.github;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sweepscope.model.check.change.Changelog;
import org.sweepscope.model.check.change.ChangelogDiff;
import org.sweepscope.model.core.Glob;
import org.sweepscope.model.matrix.Generator;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.matrix.MatrixRequest;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlNode;

/** The changelog entries that a pull request would add. They, not the keys that the user names, decide what it runs. */
record NewEntries(Source changelog, List<Changelog.Item> items) {
    static NewEntries of(Workspace workspace, Optional<byte[]> base) {
        String path = workspace.layout().changelog();
        ParsedFile head = workspace.changelog().orElseGet(() -> ParsedFile.parse(path, new byte[0]));
        return new NewEntries(
                head.source(),
                ChangelogDiff.between(ParsedFile.parse(path, base.orElse(new byte[0])), head)
                        .map(ChangelogDiff::added)
                        .orElse(List.of()));
    }

    boolean names(String key) {
        return items.stream().anyMatch(item -> names(item, key));
    }

    private static boolean names(Changelog.Item item, String key) {
        return item.keys().stream()
                .anyMatch(pattern -> Glob.stars(pattern.text()).matches(key));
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

    private List<Job> generate(
            Workspace workspace, Predicate<Changelog.Item> which, MatrixRequest.Evals evals, boolean lowestOnly) {
        List<Changelog.Item> chosen = items.stream().filter(which).toList();
        List<String> keys = workspace.entries().stream()
                .map(Entry::key)
                .filter(key -> chosen.stream().anyMatch(item -> names(item, key)))
                .distinct()
                .toList();
        if (keys.isEmpty()) {
            return List.of();
        }
        MatrixRequest request =
                new MatrixRequest(List.of(), keys, List.of(), List.of(), List.of(), List.of(), "", evals, lowestOnly);
        return Generator.generate(workspace, request).jobs().stream()
                .filter(job -> chosen.stream().anyMatch(item -> runs(item, job.row())))
                .toList();
    }

    private static boolean is(Changelog.Item item, String flag) {
        return item.node().get(flag).isTrue();
    }

    private static boolean runs(Changelog.Item item, Row row) {
        List<YamlNode> scenarios = item.node().get("scenario-type").items();
        return names(item, row.entry().key())
                && (scenarios.isEmpty()
                        || scenarios.stream()
                                .anyMatch(each ->
                                        each.text().equals(row.scenario().key())));
    }

    boolean appendOnly() {
        return items.stream().anyMatch(item -> is(item, "append-only"));
    }

    List<String> description() {
        return items.stream()
                .flatMap(item -> item.node().get("description").items().stream())
                .map(YamlNode::text)
                .toList();
    }

    /** The changelog with {@code link} in each new entry. */
    Source linked(String link) {
        Source text = changelog;
        for (int i = items.size() - 1; i >= 0; i--) {
            YamlNode old = items.get(i).node().get(Changelog.LINK);
            if (old.isSet()) {
                text = text.replace(old.written().start(), old.written().end(), link);
            }
        }
        return text;
    }
}
