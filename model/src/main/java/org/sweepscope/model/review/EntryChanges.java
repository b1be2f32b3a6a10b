package org.sweepscope.model.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.sweepscope.model.check.change.Pairs;
import org.sweepscope.model.check.change.RowRecipes;
import org.sweepscope.model.check.change.ScriptChanges;
import org.sweepscope.model.check.change.ScriptEdit;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.matrix.Matrix;
import org.sweepscope.model.review.EntryChange.Kind;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Workspace;

/** Works out the jobs that a change adds, removes and changes, entry by entry. */
final class EntryChanges {
    private final Workspace base;
    private final Workspace head;
    private final Pairs<Row> rows;
    private final RecipeChanges recipes;
    private final ScriptChanges scripts;
    private final List<Job> running = new ArrayList<>();
    private final List<String> unlisted = new ArrayList<>();
    private final List<EntryChange> entries;

    EntryChanges(Workspace base, Workspace head, Pairs<Row> rows, RecipeChanges recipes, ScriptChanges scripts) {
        this.scripts = scripts;
        this.base = base;
        this.head = head;
        this.rows = rows;
        this.recipes = recipes;
        head.masters().stream()
                .filter(file -> file.problem().isPresent())
                .forEach(file -> unlisted.add(file.path() + " does not parse, so none of its entries was checked."));
        entries = all();
    }

    List<EntryChange> entries() {
        return entries;
    }

    /** The jobs that are added or changed. */
    List<Job> running() {
        return running;
    }

    /** Sentences on the files and entries whose jobs cannot be told. */
    List<String> unlisted() {
        return unlisted;
    }

    /** An entry is neither added nor removed by mending or breaking its file. */
    private List<EntryChange> all() {
        return Stream.concat(head.entries().stream(), base.entries().stream())
                .filter(entry -> Stream.of(base, head)
                        .flatMap(side -> side.masters().stream())
                        .noneMatch(file -> file.problem().isPresent()
                                && SlashPaths.name(file.path()).equals(SlashPaths.name(entry.file()))))
                .map(Entry::key)
                .distinct()
                .flatMap(key -> of(key).stream())
                .sorted(Comparator.comparing(change -> change.drops().isEmpty()))
                .toList();
    }

    private Optional<EntryChange> of(String key) {
        Optional<Entry> before = base.entry(key);
        Optional<Entry> after = head.entry(key);
        List<Row> oldRows = before.map(Entry::rows).orElse(List.of());
        List<Row> newRows = after.map(Entry::rows).orElse(List.of());
        List<EntryChange.RecipeDiff> diffs = newRows.stream()
                .flatMap(row -> recipes.of(row).stream())
                .distinct()
                .toList();
        List<ScriptEdit> edits = newRows.stream()
                .flatMap(row ->
                        rows.baseOf(row).map(old -> scripts.of(old, row)).orElseGet(() -> scripts.of(row)).stream())
                .distinct()
                .toList();
        if (diffs.isEmpty()
                && edits.isEmpty()
                && before.map(entry -> entry.node().plain())
                        .equals(after.map(entry -> entry.node().plain()))) {
            return Optional.empty();
        }
        List<String> notes = new ArrayList<>();
        List<EntryChange.Job> jobs;
        try {
            jobs = compare(jobs(base, oldRows), jobs(head, newRows));
        } catch (SweepscopeException malformed) {
            jobs = List.of();
            notes.add("Its jobs cannot be compared. " + malformed.getMessage());
            unlisted.add("The jobs of " + key + " cannot be listed. " + malformed.getMessage());
        }
        if (Stream.concat(oldRows.stream(), newRows.stream()).anyMatch(row -> row.scenario() == Scenario.VIDEO)) {
            notes.add("Its video rows are not expanded into jobs, so those are not compared.");
            unlisted.add("The video rows of " + key + " are not expanded into jobs, so they were not compared.");
        }
        Optional<Entry> renamed = before.filter(old -> after.isEmpty()).flatMap(this::successor);
        renamed.ifPresent(entry -> notes.add("It is renamed to " + entry.key() + "."));
        return Optional.of(new EntryChange(
                key,
                before.isEmpty() ? Kind.ADDED : after.isEmpty() ? Kind.REMOVED : Kind.CHANGED,
                jobs,
                renamed.isPresent() ? List.of() : drops(oldRows, newRows),
                diffs,
                notes,
                edits));
    }

    private Optional<Entry> successor(Entry removed) {
        return head.entries().stream()
                .filter(entry ->
                        base.entry(entry.key()).isEmpty() && entry.node().sameValue(removed.node()))
                .findFirst();
    }

    private static List<Job> jobs(Workspace workspace, List<Row> rows) {
        return rows.stream()
                .flatMap(row -> Matrix.jobs(workspace, row).stream())
                .toList();
    }

    private List<EntryChange.Job> compare(List<Job> before, List<Job> after) {
        Pairs<Job> pairs = new Pairs<>(before, after)
                .by(Job::fields)
                .by(
                        old -> slot(old.row(), old),
                        now -> slot(rows.baseOf(now.row()).orElse(now.row()), now));
        List<EntryChange.Job> found = new ArrayList<>();
        for (Job now : after) {
            Optional<List<String>> differences = pairs.baseOf(now).map(old -> differences(old, now));
            if (differences.isEmpty() || !differences.get().isEmpty()) {
                running.add(now);
                found.add(describe(
                        differences.isEmpty() ? Kind.ADDED : Kind.CHANGED, now, differences.orElse(List.of())));
            }
        }
        pairs.removed().forEach(old -> found.add(describe(Kind.REMOVED, old, List.of())));
        return found;
    }

    /** A multinode fixed-length job stays the same job when its list of concurrencies changes. */
    private static Object slot(Row row, Job job) {
        return row.entry().multinode() && row.scenario() == Scenario.FIXED ? row : List.of(row, job.concurrencies());
    }

    private List<String> differences(Job old, Job now) {
        List<String> found = new ArrayList<>(Values.differences(values(old), values(now)));
        if (!recipesOf(base, old).sameAs(recipesOf(head, now))) {
            found.add("the resolved recipe");
        }
        scripts.of(old.row(), now.row()).forEach(edit -> found.add(SlashPaths.name(edit.title())));
        return found;
    }

    private static RowRecipes recipesOf(Workspace workspace, Job job) {
        return RowRecipes.of(workspace, job.row(), job.concurrencies()::contains);
    }

    /** Without the name, which only repeats other fields. */
    private static Map<String, String> values(Job job) {
        Map<String, String> values = Values.of(job.fields());
        values.remove("exp-name");
        return values;
    }

    private static EntryChange.Job describe(Kind kind, Job job, List<String> differences) {
        return new EntryChange.Job(
                kind,
                job.expName(),
                RowPairs.workload(job.row()),
                RowPairs.deployment(job.row()),
                job.concurrencies(),
                differences);
    }

    /** A concurrency stays on the curve when it moves to another row of the same deployment, or its row is only relabelled. */
    private List<EntryChange.Drop> drops(List<Row> oldRows, List<Row> newRows) {
        Map<List<String>, SortedSet<Integer>> lost = new LinkedHashMap<>();
        for (Row old : oldRows) {
            List<List<Integer>> kept = newRows.stream()
                    .filter(row -> curve(row).equals(curve(old)) || relabels(row, old))
                    .map(Row::readableConcurrencies)
                    .toList();
            if (kept.stream().noneMatch(List::isEmpty)) {
                old.readableConcurrencies().stream()
                        .filter(value -> kept.stream().noneMatch(values -> values.contains(value)))
                        .forEach(value -> lost.computeIfAbsent(curve(old), unseen -> new TreeSet<>())
                                .add(value));
            }
        }
        return lost.entrySet().stream()
                .map(curve -> new EntryChange.Drop(
                        curve.getKey().get(0),
                        curve.getKey().get(1),
                        List.copyOf(curve.getValue()),
                        oldRows.stream()
                                .filter(row -> curve(row).equals(curve.getKey()))
                                .map(Row::id)
                                .toList()))
                .toList();
    }

    /** Whether the row is the old one, and runs the same recipe as before whatever its labels now say. */
    private boolean relabels(Row row, Row old) {
        String recipe = RowPairs.recipe(head, row);
        return rows.baseOf(row).filter(old::equals).isPresent()
                && recipe != null
                && recipe.equals(RowPairs.recipe(base, old))
                && recipes.of(row).isEmpty();
    }

    private static List<String> curve(Row row) {
        return List.of(RowPairs.workload(row), RowPairs.deployment(row));
    }
}
