package org.sweepscope.model.check.rules;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlScalar;

final class DuplicatePoint extends Rule {
    private static final Set<String> NOT_SETTINGS = Set.of("conc-list", "conc-start", "conc-end", "search-space");
    private static final Map<String, Object> DEFAULTS = Map.of(
            "spec-decoding",
            "none",
            "kv-offloading",
            "none",
            "ep",
            1L,
            "pp",
            1L,
            "dcp-size",
            1L,
            "pcp-size",
            1L,
            "dp-attn",
            false);

    DuplicatePoint() {
        super(
                "duplicate-point",
                Severity.WARNING,
                "No concurrency stands twice in a row, or in two rows of an entry that are otherwise equal.",
                "The point is measured twice, and one result replaces the other.");
    }

    @Override
    protected void check(Scope scope, Tally tally) {
        tally.eachEntry(scope, (entry, own) -> compare(scope.rows(entry), own));
    }

    private static void compare(List<Row> rows, Tally tally) {
        Map<List<Object>, Map<Integer, Row>> seen = new HashMap<>();
        for (Row row : rows) {
            List<Object> deployment =
                    List.of(row.scenario(), settings(row.group().node()), settings(row.node()));
            tally.add(
                    row,
                    Verdict.attempt(() -> judge(row, seen.computeIfAbsent(deployment, unseen -> new HashMap<>()))));
        }
    }

    private static Verdict judge(Row row, Map<Integer, Row> seen) {
        Map<Row, Set<Integer>> repeats = new LinkedHashMap<>();
        for (int conc : row.concurrencies()) {
            Row first = seen.putIfAbsent(conc, row);
            if (first != null) {
                repeats.computeIfAbsent(first, unseen -> new LinkedHashSet<>()).add(conc);
            }
        }
        return Verdict.AGREE.and(Verdict.all(
                repeats.entrySet(),
                repeat -> Verdict.disagree(
                        "Concurrency %s %s. Drop one."
                                .formatted(
                                        Words.list(repeat.getValue()),
                                        repeat.getKey().equals(row)
                                                ? "is listed twice"
                                                : "is also in an earlier row with the same settings"),
                        row.concurrencyNode().written(),
                        repeat.getKey().concurrencyNode().written())));
    }

    private static Map<String, @Nullable Object> settings(YamlNode node) {
        Map<String, @Nullable Object> settings = new HashMap<>();
        for (YamlMap.Field field : node.fields()) {
            YamlNode value = field.value();
            if (!NOT_SETTINGS.contains(field.name())
                    && !Objects.equals(
                            DEFAULTS.get(field.name()), value instanceof YamlScalar ? value.plain() : value)) {
                settings.put(field.name(), value instanceof YamlMap ? settings(value) : value.plain());
            }
        }
        return settings;
    }
}
