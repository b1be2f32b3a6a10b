package org.sweepscope.model.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;

class DateSpanTest {
    private static final LocalDate JANUARY = LocalDate.parse("2026-01-31");
    private static final Point OLD =
            TestPoint.at(1, 1).conc(1).run("1", "2026-01-31", 1).build();
    private static final Point RERUN =
            TestPoint.at(1, 2).conc(1).run("2", "2026-02-01", 1).build();
    private static final Point UNDATED =
            TestPoint.at(2, 3).conc(2).on("mi355x", 8).run(null, null, 2).build();
    private static final View VIEW = View.of(new Benchmark(OLD.deployment().model(), OLD.workload()));

    private final Analysis always = new Analysis(VIEW, List.of(OLD, RERUN, UNDATED));

    @Test
    void asOfBringsBackWhatALaterRunReplacedAndNamesUndatedPoints() {
        Analysis then = always.with(VIEW.withDates(DateSpan.ALWAYS.withAsOf(JANUARY)));

        assertThat(then.admitted()).containsExactly(OLD);
        assertThat(then.notices())
                .contains("Only results measured up to 2026-01-31 count, which leaves out 1 point with no date.");
        assertThat(then.with(VIEW).admitted()).containsExactly(RERUN, UNDATED);
    }

    @Test
    void aPinnedViewIsWhatItWasBeforeLaterResultsCame() {
        Analysis before = new Analysis(VIEW, List.of(OLD, UNDATED));
        Analysis pinned = always.with(VIEW.withDates(DateSpan.ALWAYS.pinnedAt(JANUARY)));

        assertThat(pinned.admitted()).containsExactly(OLD, UNDATED);
        assertThat(pinned.leftOut()).isEqualTo(before.leftOut());
        assertThat(pinned.notices()).isEqualTo(before.notices());
    }

    @Test
    void sinceIncludesItsDay() {
        View all = VIEW.withRuns(Runs.ALL);

        assertThat(always.with(all.withDates(DateSpan.ALWAYS.withSince(JANUARY)))
                        .admitted())
                .containsExactly(OLD, RERUN);
        assertThat(always.with(all.withDates(DateSpan.ALWAYS.withSince(JANUARY.plusDays(1))))
                        .admitted())
                .containsExactly(RERUN);
        assertThatThrownBy(() -> new DateSpan(JANUARY.plusDays(1), JANUARY, false))
                .hasMessageContaining("earlier date first");
    }

    @Test
    void theVendorFollowsFromTheGpu() {
        assertThat(always.with(VIEW.withFilters(Filters.NONE.with(Facet.VENDOR, Set.of("AMD"))))
                        .admitted())
                .containsExactly(UNDATED);
        assertThat(List.of("gb300", "h200", "gh200", "l40s", "rtx6000pro", "tpuv7", "abacus"))
                .map(gpu -> Facet.VENDOR.of(TestPoint.at(1, 1).on(gpu, 8).build()))
                .containsExactly("NVIDIA", "NVIDIA", "NVIDIA", "NVIDIA", "NVIDIA", "Google", "unknown");
    }
}
