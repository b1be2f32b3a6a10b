package org.sweepscope.model.check.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.check.change.Changelog.Item;
import org.sweepscope.model.check.change.ChangelogDiff;
import org.sweepscope.model.check.change.EntryDifference;
import org.sweepscope.model.check.change.GeneratedPoint;
import org.sweepscope.model.check.change.RowRecipes;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Workspace;

final class AppendOnly extends Rule {
    private static final String OR_SWEEP = ", or remove append-only to run the whole curve again.";

    AppendOnly() {
        super(
                "append-only",
                Severity.ERROR,
                "With `append-only: true`, all new changelog entries have it, every old point and its recipe stay as they were, nothing changes outside the "
                        + "named entries and scenarios, and at least one point is added, to an existing curve and on its image. Needs a base.",
                "Upstream refuses to plan the sweep, or the curve joins points that were measured on different setups.");
    }

    @Override
    protected void check(Scope scope, Tally tally) {
        Workspace base = scope.baseline().base();
        Optional<List<Item>> added = ChangelogDiff.of(scope).map(ChangelogDiff::added);
        if (base == null || added.isEmpty()) {
            tally.add(ChangelogDiff.obstacle(scope));
            return;
        }
        List<Item> appending = added.get().stream().filter(Item::appendOnly).toList();
        if (appending.isEmpty()) {
            return;
        }
        Workspace head = scope.workspace();
        for (Item item : added.get()) {
            if (!item.appendOnly()) {
                item.count(
                        tally,
                        Verdict.disagree(
                                "Another new changelog entry is append-only and this one is not, but they cannot share a sweep. "
                                        + "Move one to a pull request of its own, or give both the same flag.",
                                item.place(),
                                appending.get(0).place()));
            }
        }
        if (Stream.concat(base.masters().stream(), head.masters().stream())
                .anyMatch(master -> master.problem().isPresent())) {
            tally.add(Verdict.unknown("a master file, or its base's, does not parse"));
            return;
        }
        appending.forEach(item -> item.count(tally, Verdict.attempt(() -> addsAPoint(base, head, item))));
        for (Entry entry : head.entries()) {
            if (entry.official()) {
                tally.add(entry.key(), Verdict.attempt(() -> judge(base, head, entry, added.get())));
            }
        }
        if (!scope.scriptChanges().common().isEmpty()
                || head.entries().stream()
                        .anyMatch(entry -> EntryDifference.ofScripts(scope.scriptChanges(), base, entry)
                                .isPresent())) {
            tally.add(Verdict.unknown("a script changed, and a person must trace whether that reaches old points"));
        }
        for (Entry old : base.entries()) {
            if (old.official() && head.entry(old.key()).isEmpty()) {
                tally.add(
                        old.key(),
                        Verdict.disagree(
                                "The change is append-only, but it removes " + old.key() + ". Restore it" + OR_SWEEP,
                                appending.get(0).place()));
            }
        }
    }

    private static Verdict addsAPoint(Workspace base, Workspace head, Item item) {
        List<Row> rows = swept(head.rows(), List.of(item));
        if (rows.stream().anyMatch(row -> row.scenario() == Scenario.VIDEO)) {
            return Verdict.unknown("the points of video rows are not known");
        }
        return GeneratedPoint.of(base, swept(base.rows(), List.of(item)))
                        .keySet()
                        .containsAll(GeneratedPoint.of(head, rows).keySet())
                ? Verdict.disagree(
                        "The changelog entry is append-only, but its configs gain no point. Add one" + OR_SWEEP,
                        item.place())
                : Verdict.AGREE;
    }

    private static List<Row> swept(List<Row> rows, List<Item> items) {
        return rows.stream()
                .filter(row -> row.entry().official()
                        && items.stream()
                                .anyMatch(item -> item.sweeps(row.entry().key(), row.scenario())))
                .toList();
    }

    private static Verdict judge(Workspace base, Workspace head, Entry entry, List<Item> items) {
        List<Item> naming =
                items.stream().filter(item -> item.names(entry.key())).toList();
        if (naming.isEmpty()) {
            return EntryDifference.of(base, head, entry)
                    .map(difference -> Verdict.disagree(
                            difference.what() + ", but an append-only change may touch only the entries that it names. "
                                    + "Move that to a pull request of its own" + OR_SWEEP,
                            entry.keySpan(),
                            difference.also()))
                    .orElse(Verdict.NOT_APPLICABLE);
        }
        if (naming.stream().noneMatch(Item::appendOnly)) {
            return Verdict.NOT_APPLICABLE;
        }
        Entry before = base.entry(entry.key()).orElse(null);
        if (before == null) {
            return Verdict.disagree(
                    "The entry is new, but append-only adds points only to entries that the base has. Remove append-only.",
                    entry.keySpan(),
                    naming.get(0).place());
        }
        Map<GeneratedPoint, Row> old = GeneratedPoint.of(base, before.rows());
        Map<GeneratedPoint, Row> now = GeneratedPoint.of(head, entry.rows());
        Verdict kept = keepsPoints(entry, old, now).and(keepsRecipes(base, head, old, now));
        if (!now.keySet().containsAll(old.keySet())) {
            // A changed point would otherwise be reported again, as one that is added wrongly.
            return kept;
        }
        List<Row> gaining = now.entrySet().stream()
                .filter(point -> !old.containsKey(point.getKey()))
                .map(Map.Entry::getValue)
                .distinct()
                .toList();
        return kept.and(Verdict.all(gaining, row -> extendsACurve(row, swept(base.rows(), naming), naming)));
    }

    private static Verdict keepsPoints(Entry entry, Map<GeneratedPoint, Row> old, Map<GeneratedPoint, Row> now) {
        Map<String, List<Integer>> lost = new LinkedHashMap<>();
        old.forEach((point, row) -> {
            if (!now.containsKey(point)) {
                lost.computeIfAbsent(fate(point, row, old, now), unseen -> new ArrayList<>())
                        .add(point.concurrency());
            }
        });
        if (lost.isEmpty()) {
            return Verdict.agree("It keeps its %s and gains %d."
                    .formatted(Words.count(old.size(), "point"), now.size() - old.size()));
        }
        List<String> fates = lost.entrySet().stream()
                .map(fate -> fate.getKey() + " at concurrency "
                        + Words.list(fate.getValue().stream().distinct().toList()))
                .toList();
        return Verdict.disagree(
                "The change is append-only, but it " + String.join("; it ", fates) + ". Restore the old points"
                        + OR_SWEEP,
                entry.keySpan());
    }

    /** What became of a point that is gone: the nearest new point at its concurrency is taken to be its successor. */
    private static String fate(
            GeneratedPoint point, Row row, Map<GeneratedPoint, Row> old, Map<GeneratedPoint, Row> now) {
        return now.keySet().stream()
                .filter(other -> other.concurrency() == point.concurrency() && !old.containsKey(other))
                .map(other -> Stream.concat(point.fields().keySet().stream(), other.fields().keySet().stream())
                        .distinct()
                        .filter(name -> !Objects.equals(
                                point.fields().get(name), other.fields().get(name)))
                        .toList())
                .min(Comparator.comparingInt(List::size))
                .map(fields -> "changes " + Words.list(fields))
                .orElse("removes the point of row " + (row.index() + 1));
    }

    private static Verdict keepsRecipes(
            Workspace base, Workspace head, Map<GeneratedPoint, Row> old, Map<GeneratedPoint, Row> now) {
        return Verdict.all(old.entrySet(), point -> {
            Row row = now.get(point.getKey());
            if (row == null) {
                return Verdict.NOT_APPLICABLE;
            }
            int concurrency = point.getKey().concurrency();
            RowRecipes runs = RowRecipes.of(head, row, conc -> conc == concurrency);
            return runs.variants().isEmpty()
                            || runs.sameButForConcurrencies(
                                    RowRecipes.of(base, point.getValue(), conc -> conc == concurrency))
                    ? Verdict.AGREE
                    : Verdict.disagree(
                            "The change is append-only, but it edits %s, which old points run. Give the new points a recipe of their own%s"
                                    .formatted(runs.variants().get(0).title(), OR_SWEEP),
                            runs.variants().get(0).origin());
        });
    }

    private static Verdict extendsACurve(Row row, Collection<Row> oldRows, List<Item> naming) {
        if (swept(List.of(row), naming).isEmpty()) {
            return Verdict.disagree(
                    "The change is append-only, but it adds %s points, which its scenario-type leaves out. List that scenario, or take the points out."
                            .formatted(row.scenario().key()),
                    row.concurrencyNode().written());
        }
        List<String> images = oldRows.stream()
                .filter(old -> curve(old).equals(curve(row)))
                .map(old -> old.get(MasterField.IMAGE).text())
                .distinct()
                .toList();
        if (images.equals(List.of(row.get(MasterField.IMAGE).text()))) {
            return Verdict.AGREE;
        }
        return Verdict.disagree(
                images.isEmpty()
                        ? "The change is append-only, but new points start a curve of their own: no old point has their lengths, offload, speculation and hardware. Remove append-only."
                        : "The change is append-only, but the curve of the new points has %s, where it must have one unchanged image. Remove append-only."
                                .formatted(Words.list(images)),
                row.concurrencyNode().written());
    }

    /** What the dashboard draws as one curve. */
    private static List<Object> curve(Row row) {
        Entry entry = row.entry();
        return List.of(
                List.of(entry.model(), entry.modelPrefix(), entry.precision(), entry.framework(), entry.runner()),
                entry.disagg(),
                row.group().workload(),
                row.offloading().equals("none"),
                row.scenario() == Scenario.AGENTIC || !row.speculates()
                        ? ""
                        : row.get(MasterField.SPEC_DECODING).text(),
                Stream.of(Role.PREFILL, Role.DECODE)
                        .flatMap(role -> row.worker(role).stream())
                        .map(worker -> worker.node().get("hardware").text())
                        .filter(hardware -> !hardware.isEmpty())
                        .toList());
    }
}
