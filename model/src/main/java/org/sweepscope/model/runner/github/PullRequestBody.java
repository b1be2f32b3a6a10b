package org.sweepscope.model.runner.github;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.markdown.MarkdownPage;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.review.EntryChange;
import org.sweepscope.model.review.RowPairs;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Workspace;

/** What a pull request says by default: the description, the points that it runs, and what differs from the base. */
final class PullRequestBody {
    private static final int MOST_SETTINGS = 60;

    private PullRequestBody() {}

    /** {@code keys} are the entries that run. Others that the change touches are listed too. */
    static String of(Editor editor, List<String> keys, List<String> description) {
        List<EntryChange> changes = editor.change().entries();
        MarkdownPage page = new MarkdownPage("more did not fit here.");
        page.blocks(description.stream().map(MarkdownPage::bullet).toList());
        List<List<String>> points = Stream.concat(
                        keys.stream(), changes.stream().map(EntryChange::key))
                .distinct()
                .flatMap(key -> points(key, keys.contains(key), editor.start().workspace(), editor.workspace()))
                .toList();
        page.paragraph("### Points");
        page.blocks(MarkdownPage.table(
                List.of("Entry", "Workload", "Deployment", "Concurrencies", "Added", "Dropped"), points));
        page.section(
                "What changed",
                false,
                changes,
                change -> MarkdownPage.item(
                        change.key(),
                        " (" + change.kind().id() + "): " + change.summary(),
                        details(change).map(MarkdownPage::shortened)));
        page.section(
                "Resolved settings, by entry",
                true,
                changes.stream().filter(change -> !change.recipes().isEmpty()).toList(),
                change -> MarkdownPage.item(change.key(), "", settings(change).map(MarkdownPage::shortened)));
        return page.toString().strip();
    }

    private static Stream<List<String>> points(String key, boolean runs, Workspace base, Workspace head) {
        Map<List<String>, SortedSet<Integer>> before = curves(base, key);
        Map<List<String>, SortedSet<Integer>> after = curves(head, key);
        String name = key + (runs ? "" : after.isEmpty() ? " (removed)" : " (not run)");
        List<List<String>> lines = new ArrayList<>();
        Stream.concat(after.keySet().stream(), before.keySet().stream())
                .distinct()
                .forEach(curve -> {
                    SortedSet<Integer> old = before.getOrDefault(curve, new TreeSet<>());
                    SortedSet<Integer> now = after.getOrDefault(curve, new TreeSet<>());
                    lines.add(List.of(
                            lines.isEmpty() ? name : "",
                            curve.get(0),
                            curve.get(1),
                            listed(now.stream()),
                            listed(now.stream().filter(conc -> !old.contains(conc))),
                            listed(old.stream().filter(conc -> !now.contains(conc)))));
                });
        return lines.stream();
    }

    /** The concurrencies of each workload and deployment. */
    private static Map<List<String>, SortedSet<Integer>> curves(Workspace workspace, String key) {
        Map<List<String>, SortedSet<Integer>> curves = new LinkedHashMap<>();
        workspace
                .entry(key)
                .map(Entry::rows)
                .orElse(List.of())
                .forEach(row -> curves.computeIfAbsent(
                                List.of(RowPairs.workload(row), RowPairs.deployment(row)), unseen -> new TreeSet<>())
                        .addAll(row.readableConcurrencies()));
        return curves;
    }

    private static String listed(Stream<Integer> concurrencies) {
        return concurrencies.map(String::valueOf).collect(Collectors.joining(", "));
    }

    /** What all changed jobs share, such as the image, is said once. The table has the added and removed ones. */
    private static Stream<String> details(EntryChange change) {
        List<EntryChange.Batch> batches = change.batches().stream()
                .filter(batch -> batch.kind() == EntryChange.Kind.CHANGED)
                .toList();
        List<String> shared = batches.stream()
                .limit(1)
                .flatMap(batch -> batch.differences().stream())
                .filter(one ->
                        batches.stream().allMatch(batch -> batch.differences().contains(one)))
                .toList();
        Stream<String> own = batches.stream()
                .filter(batch -> !shared.containsAll(batch.differences()))
                .map(batch -> batch.title() + ": "
                        + batch.differences().stream()
                                .filter(one -> !shared.contains(one))
                                .collect(Collectors.joining("; ")));
        // Without this, a difference of one row would read as one of the whole entry.
        Stream<String> scope = shared.isEmpty()
                ? Stream.empty()
                : Stream.of("Changed jobs: "
                        + batches.stream().map(EntryChange.Batch::title).collect(Collectors.joining("; ")));
        return Stream.of(change.notes().stream(), scope, shared.stream(), own).flatMap(part -> part);
    }

    private static String where(List<String> recipes, int all) {
        if (recipes.size() == 1) {
            return " (in " + recipes.get(0) + ")";
        }
        return " (in " + (recipes.size() == all ? "all " : recipes.size() + " of ") + all + " changed recipes)";
    }

    /** Each difference once, those that most recipes share first. */
    private static Stream<String> settings(EntryChange change) {
        int all = change.recipes().size();
        Map<String, List<String>> recipes = new LinkedHashMap<>();
        change.recipes()
                .forEach(recipe -> recipe.settings()
                        .forEach(setting -> recipes.computeIfAbsent(setting, unseen -> new ArrayList<>())
                                .add(recipe.recipe().replaceFirst("^[^:]*/", ""))));
        Stream<String> lines = recipes.entrySet().stream()
                .sorted((one, other) -> other.getValue().size() - one.getValue().size())
                .limit(MOST_SETTINGS)
                .map(setting -> setting.getKey() + where(setting.getValue(), all));
        int cut = recipes.size() - MOST_SETTINGS;
        return cut > 0 ? Stream.concat(lines, Stream.of("And " + Words.count(cut, "other setting") + ".")) : lines;
    }
}
