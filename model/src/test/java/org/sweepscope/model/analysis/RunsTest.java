package org.sweepscope.model.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.results.Point;

class RunsTest {
    private static TestPoint point(int conc, String run, String date, long importOrder) {
        return TestPoint.at(1, 1).conc(conc).run(run, date, importOrder);
    }

    /** The positions of the points that stay. */
    private static List<Integer> kept(Runs runs, TestPoint... given) {
        List<Point> points = Stream.of(given).map(TestPoint::build).toList();
        return runs.select(points).stream().map(points::indexOf).toList();
    }

    @Test
    void latestGoesByDateThenRunThenImport() {
        assertThat(kept(Runs.LATEST, point(1, "1", "2026-02-01", 1), point(1, "2", "2026-01-01", 2)))
                .containsExactly(0);
        assertThat(kept(Runs.LATEST, point(1, "10", null, 1), point(1, "9", null, 2)))
                .containsExactly(0);
        assertThat(kept(Runs.LATEST, point(1, "tuned", null, 1), point(1, "base", null, 2)))
                .containsExactly(1);
    }

    @Test
    void pointsThatNothingOrdersAllStay() {
        assertThat(kept(Runs.LATEST, point(1, null, null, 1), point(1, null, null, 1)))
                .containsExactly(0, 1);
    }

    @Test
    void ordersThatGoInACircleStillLeaveAPoint() {
        assertThat(kept(
                        Runs.LATEST,
                        point(1, "1", "2026-02-01", 1),
                        point(1, "3", "2026-01-01", 1),
                        point(1, "2", null, 1)))
                .containsExactly(2);
    }

    @Test
    void anotherRecipeIsAnotherPoint() {
        assertThat(kept(
                        Runs.LATEST,
                        point(1, "1", null, 1).fingerprint("a"),
                        point(1, "2", null, 1).fingerprint("b")))
                .containsExactly(0, 1);
    }

    @Test
    void aNarrowRerunReplacesThePublishedCurveButOnlyItsOwnLatestPoints() {
        TestPoint[] points = {
            point(1, "1", null, 1),
            point(2, "1", null, 1).on("b200", 4),
            point(1, "2", null, 2),
            point(1, "1", null, 1).on("h100", 8)
        };

        assertThat(kept(Runs.PUBLISHED, points)).containsExactly(2, 3);
        assertThat(kept(Runs.LATEST, points)).containsExactly(1, 2, 3);
        assertThat(kept(Runs.ALL, points)).containsExactly(0, 1, 2, 3);
    }

    @Test
    void aRunImportedInPartsIsPublishedWhole() {
        assertThat(kept(Runs.PUBLISHED, point(1, "7", null, 1), point(2, "7", null, 2)))
                .containsExactly(0, 1);
    }

    @Test
    void aRunThatOnlyAddsToOneOfItsDayKeepsIt() {
        TestPoint older = point(8, "1", "2026-10-19", 1).image("a");
        TestPoint first = point(1, "2", "2026-10-20", 1).image("a");
        TestPoint second = point(2, "3", "2026-10-20", 1).image("a");

        assertThat(kept(
                        Runs.PUBLISHED,
                        older,
                        first,
                        second,
                        point(4, "4", "2026-10-20", 1).image("a")))
                .containsExactly(1, 2, 3);
        assertThat(kept(
                        Runs.PUBLISHED,
                        first,
                        second,
                        point(2, "4", "2026-10-20", 1).image("a")))
                .as("a rerun")
                .containsExactly(2);
        assertThat(kept(Runs.PUBLISHED, first, point(4, "4", "2026-10-20", 1).image("b")))
                .as("another image")
                .containsExactly(1);
    }
}
