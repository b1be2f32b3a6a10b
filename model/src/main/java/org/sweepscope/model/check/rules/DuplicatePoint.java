package org.sweepscope.model.check.rules;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.Row;

final class DuplicatePoint extends Rule {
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
            tally.add(
                    row,
                    Verdict.attempt(() -> judge(row, seen.computeIfAbsent(row.setup(), unseen -> new HashMap<>()))));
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
}
