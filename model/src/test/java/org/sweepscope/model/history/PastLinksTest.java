package org.sweepscope.model.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.link.Demo;
import org.sweepscope.model.link.Doubt;
import org.sweepscope.model.link.Link;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.link.Measurements;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Run;
import org.sweepscope.model.review.NewRepository;
import org.sweepscope.model.review.NewRepository.CommitContent;
import org.sweepscope.model.workspace.Workspace;

class PastLinksTest {
    @TempDir
    Path folder;

    private static Fixture right() {
        return Fixture.current("vllm");
    }

    /** The row says two decode workers, and one runs. */
    private static Fixture wrong() {
        return right().recipe("roles.decode.workers=1", "roles.decode.nodes=1");
    }

    private static Fixture relabelled() {
        return wrong().row("decode.num-worker=1");
    }

    private static Point on(int day) {
        return Demo.point(8, 20, 100).copy("day" + day, new Run("r" + day, LocalDate.of(2026, 3, day), null));
    }

    /** A commit on each day from 1 March. The last state is checked out. */
    private Workspace commit(Fixture... states) throws IOException {
        List<CommitContent> commits = new ArrayList<>();
        for (Fixture state : states) {
            commits.add(new CommitContent(
                    Instant.parse("2026-03-0" + (commits.size() + 1) + "T06:00:00Z"),
                    "Change",
                    Stream.of(Fixture.MASTER, Fixture.RECIPE, "configs/runners.yaml")
                            .collect(Collectors.toMap(
                                    path -> path, path -> state.text(path).getBytes(StandardCharsets.UTF_8)))));
        }
        Workspace today = states[states.length - 1].open(folder);
        NewRepository.write(folder, "Test", commits);
        return today;
    }

    private Links links(Workspace today, Point... points) {
        return new PastLinks(ConfigHistory.of(folder)).knowing(Links.of(Checker.check(today)), List.of(points));
    }

    @Test
    void aMarkIsThatOfTheConfigThatMeasuredThePoint() throws IOException {
        Links links = links(commit(right(), wrong(), right(), wrong()), on(1), on(2), on(3));

        assertThat(links.doubt(on(1))).isEmpty();
        assertThat(links.doubt(on(2)).map(Doubt::title)).contains("Wrong GPU count");
        assertThat(links.doubt(on(3))).isEmpty();
        assertThat(links.doubt(on(9))).as("not examined, so today's stands in").isPresent();
    }

    @Test
    void whereTheRecipeOfTheTimeIsLostTodaysConfigJudges() throws IOException {
        Fixture elsewhere = right().replace(Fixture.MASTER, "r.yaml", "elsewhere.yaml");

        assertThat(links(commit(elsewhere, wrong()), on(1)).doubt(on(1))).isPresent();
    }

    @Test
    void aCorrectedRowKeepsItsOldPointsAndTheyKeepTheirMark() throws IOException {
        Workspace today = commit(wrong(), relabelled());
        Links links = links(today, on(1));

        assertThat(links.link(on(1))).returns(Fixture.KEY, Link::configKey).returns(true, Link::corrected);
        assertThat(links.describe(on(1))).startsWith(Fixture.KEY + "; Wrong GPU count");
        assertThat(new Measurements(links, TestPoint.source(List.of(on(1))))
                        .of(today.rows().get(0))
                        .points())
                .extracting(Point::id)
                .containsExactly("day1");
    }

    @Test
    void aRowThatNowRunsSomethingElseLeavesItsOldPoints() throws IOException {
        Fixture grown = right().row("decode.num-worker=3").recipe("roles.decode.workers=3", "roles.decode.nodes=3");
        Links links = links(commit(wrong(), grown), on(1));

        assertThat(links.link(on(1))).isEqualTo(Link.NONE);
        assertThat(links.describe(on(1))).startsWith("Wrong GPU count");
    }

    @Test
    void withoutGitAnEarlierStateOfTheFolderIsFollowed() {
        Links before = Links.of(Checker.check(wrong().open(folder)));
        Links links = Links.of(Checker.check(relabelled().open(folder))).after(Map.of(), before);

        assertThat(links.link(on(1)).corrected()).isTrue();
        assertThat(links.doubt(on(1))).isPresent();
    }

    @Test
    void theMeasuringRowIsTodaysOnlyWhileRowAndRecipeAreUnchanged() throws IOException {
        Workspace today = commit(wrong(), right());
        ConfigHistory history = ConfigHistory.of(folder);
        Map<String, ConfigOrigin> origins = history.origins(List.of(on(1), on(2)), Progress.NONE);
        MeasuringRow old = MeasuringRow.of(history, origins.get("day1"), on(1)).orElseThrow();
        MeasuringRow recent =
                MeasuringRow.of(history, origins.get("day2"), on(2)).orElseThrow();

        assertThat(old.findings()).isNotEmpty();
        assertThat(old.sameAs(today, today.rows().get(0))).isFalse();
        assertThat(recent.findings()).isEmpty();
        assertThat(recent.sameAs(today, today.rows().get(0))).isTrue();
    }
}
