package org.sweepscope.model.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.workspace.Workspace;

class LinkCorpusTest {
    @TempDir
    Path folder;

    private ResultStore store(Path results) {
        ResultStore store = new ResultStore(folder.resolve("results.duckdb"));
        store.ingest(List.of(results), Labels.NONE, Progress.NONE);
        return store;
    }

    private static List<Point> all(PointSource source) {
        return source.benchmarks().keySet().stream()
                .flatMap(benchmark -> source.points(benchmark).stream())
                .toList();
    }

    @Test
    void publishedPointsFindTheirRowsInAugust() {
        List<Point> points = all(store(Corpus.path("results/api/2026-06-14/benchmarks.json")));
        Workspace august = Workspace.skim(Corpus.path("checkouts/august"));
        Links links = Links.unchecked(august);

        assertThat(points).hasSize(435);
        // Of the exact ones, 130 match one row by their labels alone, and the image decides two more.
        assertThat(points.stream()
                        .collect(
                                Collectors.groupingBy(point -> links.link(point).kind(), Collectors.counting())))
                .isEqualTo(Map.of(
                        Link.Kind.EXACT, 132L, Link.Kind.AMBIGUOUS, 1L, Link.Kind.UNLISTED, 8L, Link.Kind.NONE, 294L));

        Measurements measurements = new Measurements(links, TestPoint.source(points));
        assertThat(august.entries().stream()
                        .flatMap(entry -> Advice.of(measurements, entry, Rivals.CURVE).suggestions().stream()))
                .isNotEmpty()
                .allMatch(each -> each.row().concurrencies().contains(each.conc()) == (each.drops() || each.addsRow())
                        && each.hours().total() > 0)
                .anyMatch(each -> each.addsRow() && each.reason().contains("needs a recipe of its own"));
    }

    @Test
    void everySamplePointHasOneRowAndThePlantedLabelIsMarked() {
        List<Point> points = all(store(Corpus.project().resolve("sample-results")));
        Links links = Links.of(Checker.check(Workspace.open(Corpus.project())));

        assertThat(points.stream().map(links::link))
                .hasSize(90)
                .allMatch(link -> link.kind() == Link.Kind.EXACT)
                .filteredOn(Link::sameImage)
                .hasSize(68);
        assertThat(points.stream().flatMap(point -> links.doubt(point).stream()).map(Doubt::describe))
                .hasSize(16)
                .containsOnly("Wrong label (dp-attn-mismatch)");
    }
}
