package org.sweepscope.model.runner.github;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.matrix.MatrixRequest;
import org.sweepscope.model.matrix.RowConcurrency;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.workspace.Entry;

class DispatchScopeTest {
    private static final int ENTRIES = Integer.getInteger("sweepscope.entries", 6);

    @ParameterizedTest
    @ValueSource(strings = {"august", "r2-e2e", "r3-e2e-newest"})
    void realEntriesRunExactlyTheJobsThatAreNotSkipped(String checkout) {
        Editor editor = Editor.open(Corpus.path("checkouts/" + checkout), null);
        Random random = new Random(1);
        List<Entry> entries = new ArrayList<>(editor.workspace().entries());
        Collections.shuffle(entries, random);
        for (Entry entry : entries.subList(0, Math.min(ENTRIES, entries.size()))) {
            Order whole = Order.of(editor, List.of(entry.key()), List.of());
            Set<RowConcurrency> skipped = whole.jobs().stream()
                    .flatMap(job -> job.concurrencies().stream()
                            .map(value -> new RowConcurrency(job.row().id(), value)))
                    .skip(1)
                    .filter(each -> random.nextBoolean())
                    .collect(Collectors.toSet());
            Order order = whole.without(skipped);

            assertThat(DispatchScope.of(order).jobs(MatrixRequest.Evals.NONE, false))
                    .as(entry.key())
                    .map(Job::fields)
                    .isEqualTo(order.jobs().stream().map(Job::fields).toList());
        }
    }
}
