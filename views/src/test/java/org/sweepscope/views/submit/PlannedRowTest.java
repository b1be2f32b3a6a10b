package org.sweepscope.views.submit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepscope.views.submit.PlannedRow.Fate.BLOCKED;
import static org.sweepscope.views.submit.PlannedRow.Fate.LEFT_OUT;
import static org.sweepscope.views.submit.PlannedRow.Fate.RUNS;
import static org.sweepscope.views.submit.PlannedRow.Fate.UNTICKED;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.bind.Preflight;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.link.GpuHours;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.matrix.RowConcurrency;
import org.sweepscope.model.runner.Order;

class PlannedRowTest {
    private Order order;
    private List<Job> jobs;

    @BeforeEach
    void order(@TempDir Path temp) {
        Editor editor = Editor.open(
                Fixture.current("vllm").row("conc-list=[8, 16, 32, 64]").write(temp), null);
        order = Order.of(editor, List.of(Fixture.KEY), List.of());
        jobs = order.jobs();
    }

    private PlannedRow planned(List<Job> sent, Preflight.Item... items) {
        return PlannedRow.of(order, sent, new Preflight(List.of(items)), GpuHours.byRow(sent))
                .get(0);
    }

    private static Preflight.Item item(Preflight.Status status, String subject, List<Job> jobs) {
        return new Preflight.Item(status, subject, "A detail.", jobs);
    }

    @Test
    void eachConcurrencyHasItsOwnFateAndOnlyThoseSentCount() {
        order = order.without(Set.of(new RowConcurrency(jobs.get(0).row().id(), 64)));

        PlannedRow row = planned(jobs.subList(0, 1), item(Preflight.Status.MISSING, "Model", jobs.subList(1, 2)));

        assertThat(row.concurrencies())
                .extracting(PlannedRow.Concurrency::fate)
                .containsExactly(RUNS, BLOCKED, LEFT_OUT, UNTICKED);
        assertThat(row.jobs()).isEqualTo(1);
        assertThat(row.hours().total()).isEqualTo(24);
        assertThat(row.status()).isEqualTo("partly blocked");
        assertThat(row.reason()).isEqualTo("Missing at concurrency 16: Model.");
    }

    @Test
    void whatEveryJobLacksBlocksTheRow() {
        PlannedRow row = planned(
                List.of(),
                item(Preflight.Status.MISSING, "srtctl", List.of()),
                item(Preflight.Status.FOUND, "Mounts", List.of()),
                item(Preflight.Status.MISSING, "sbatch", List.of()));

        assertThat(row.status()).isEqualTo("blocked");
        assertThat(row.reason()).isEqualTo("Missing: srtctl, sbatch.");
    }

    @Test
    void whatWasNotCheckedBlocksNothing() {
        PlannedRow row = planned(jobs, item(Preflight.Status.NOT_CHECKED, "Model", List.of()));

        assertThat(row.status()).isEqualTo("included");
        assertThat(row.reason()).isEmpty();
    }

    @Test
    void aJobThatTheRunnerAddsIsShown() {
        order = Order.of(order.editor(), order.keys(), List.of(8));

        assertThat(planned(jobs).ids()).extracting(RowConcurrency::concurrency).containsExactly(8, 16, 32, 64);
    }
}
