package org.sweepscope.model.check.change;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlMap;

/**
 * How an entry differs from the base's, and the scenarios whose jobs differ with it.
 *
 * @param what a sentence without its full stop
 */
@Internal
public record EntryDifference(String what, Set<Scenario> scenarios, Span also) {
    private static final Set<String> POOL_FIELDS = Set.of("prefill", "decode", "worker", MasterField.NUM_NODES.key());

    /** Empty when the entry is unchanged. */
    public static Optional<EntryDifference> of(Workspace base, Workspace head, Entry entry) {
        Entry before = base.entry(entry.key()).orElse(null);
        Set<Scenario> scenarios = EnumSet.noneOf(Scenario.class);
        Recipe changedRecipe = null;
        for (Row row : entry.rows()) {
            Row old = before == null
                    ? null
                    : before.rows().stream()
                            .filter(other -> readAlike(other, row))
                            .findFirst()
                            .orElse(null);
            if (old == null) {
                scenarios.add(row.scenario());
                continue;
            }
            RowRecipes now = RowRecipes.of(head, row);
            if (!now.variants().isEmpty() && !now.sameAs(RowRecipes.of(base, old))) {
                scenarios.add(row.scenario());
                changedRecipe =
                        Objects.requireNonNullElse(changedRecipe, now.variants().get(0));
            }
        }
        if (before == null || !before.node().sameValue(entry.node())) {
            return Optional.of(new EntryDifference(
                    before == null ? "The entry is new" : "The entry changed", scenarios, entry.keySpan()));
        }
        return Optional.ofNullable(changedRecipe)
                .map(recipe -> new EntryDifference(
                        "The entry's resolved recipe " + recipe.title() + " changed", scenarios, recipe.origin()));
    }

    /** For an entry that is otherwise unchanged. Empty when its scripts are too. */
    public static Optional<EntryDifference> ofScripts(ScriptChanges scripts, Workspace base, Entry entry) {
        Set<Scenario> scenarios = EnumSet.noneOf(Scenario.class);
        List<ScriptEdit> edits = new ArrayList<>();
        List<Row> before = base.entry(entry.key()).map(Entry::rows).orElse(List.of());
        for (Row row : entry.rows()) {
            List<ScriptEdit> own = before.stream()
                    .filter(old -> old.id().equals(row.id()))
                    .flatMap(old -> scripts.of(old, row).stream())
                    .toList();
            if (edits.addAll(own)) {
                scenarios.add(row.scenario());
            }
        }
        String extent = edits.stream().allMatch(ScriptEdit::evalsOnly) ? " for evals only" : "";
        return edits.stream()
                .findFirst()
                .map(edit -> new EntryDifference(
                        edit.title() + ", which the entry runs with, changed" + extent, scenarios, edit.place()));
    }

    /** Whether two rows say the same, with all that they take from their groups and entries. */
    private static boolean readAlike(Row one, Row other) {
        return one.scenario() == other.scenario()
                && (one.node().sameValue(other.node()) || respelled(one, other))
                && one.context().equals(other.context());
    }

    /** One pool that moved between {@code prefill} and {@code worker}. The nodes that it then states only queue the job. */
    private static boolean respelled(Row one, Row other) {
        return one.hasWorkerBlock() != other.hasWorkerBlock()
                && one.topology().filter(Topology.Aggregated.class::isInstance).isPresent()
                && one.topology().equals(other.topology())
                && withoutBlocks(one).equals(withoutBlocks(other));
    }

    private static List<Object> withoutBlocks(Row row) {
        return List.of(
                row.node().fields().stream()
                        .filter(field -> !POOL_FIELDS.contains(field.name()))
                        .collect(Collectors.groupingBy(
                                YamlMap.Field::name,
                                Collectors.mapping(field -> field.value().plain(), Collectors.toList()))),
                row.settings().entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, setting -> setting.getValue().value())));
    }
}
