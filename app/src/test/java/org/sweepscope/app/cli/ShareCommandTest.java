package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a colleague gets from a view, its table and a shared file. */
class ShareCommandTest {
    private static final List<String> COSTS = List.of("--model", "kimik3", "--y", "cost_per_mtok", "--target", "5ms");

    @TempDir
    Path folder;

    private Path author;
    private Path reader;
    private Path zip;

    @BeforeEach
    void ingestAndEditPrices() throws IOException {
        author = Files.createDirectory(folder.resolve("author"));
        reader = folder.resolve("reader");
        zip = folder.resolve("shared.zip");
        ingest(author, "2026-01-10", row("b200", 1, 100), row("b200", 8, 900), row("mi355x", 4, 700));
        Files.writeString(
                author.resolve("prices.yaml"),
                "format: 1\ndate: 2026-02-01\nsource: Our quote\ngpus: {b200: {own: 9.5}, mi355x: {own: 0.5}}");
    }

    private static String row(String gpu, int conc, double throughput) {
        return """
                {"hw": "%s", "infmax_model_prefix": "kimik3", "framework": "vllm", "precision": "fp4", "tp": 4, "conc": %s,
                 "scenario_type": "agentic-coding", "p90_itl": 0.00%2$s, "tput_per_gpu": %s}""".formatted(gpu, conc, throughput);
    }

    private void ingest(Path home, String date, String... rows) throws IOException {
        Path file =
                Files.writeString(Files.createTempFile(folder, "rows", ".json"), "[" + String.join(",", rows) + "]");
        succeed(home, date.isEmpty() ? List.of() : List.of("--label", "date=" + date), "ingest", file);
    }

    private static Invocation succeed(Path home, List<?> options, Object... command) {
        Invocation call = Invocation.run(
                home, Stream.concat(Stream.of(command), options.stream()).toArray());
        assertThat(call.exit()).as(call.err()).isZero();
        return call;
    }

    private String chart(Path home, List<?> options, String name) throws IOException {
        Path file = folder.resolve(name);
        succeed(home, options, "chart", "-o", file);
        return Files.readString(file);
    }

    @Test
    void aSharedFileDrawsTheSamePictureWithAnEmptyHomeAndAfterAnImport() throws IOException {
        // Only the order of the imports says that the second of these replaces the first.
        ingest(author, "", row("b200", 2, 300));
        ingest(author, "", row("b200", 2, 250));
        String picture = chart(
                author,
                Stream.concat(COSTS.stream(), Stream.of("--title", "Ours")).toList(),
                "a.svg");
        succeed(author, COSTS, "share", "--title", "Ours", "-o", zip);

        assertThat(chart(reader, List.of("--view", zip), "b.svg"))
                .isEqualTo(picture)
                .contains("Ours", "2026-02-01");
        assertThat(reader.resolve("results.duckdb")).doesNotExist();
        assertThat(succeed(reader, List.of(), "ingest", zip).out()).contains("Added 5 points.");
        assertThat(chart(reader, List.of(), "c.svg")).isEqualTo(chart(author, List.of(), "d.svg"));
        assertThat(reader.resolve("prices.yaml")).doesNotExist();
    }

    @Test
    void aViewOutlastsLaterResultsAndOtherPrices() throws IOException {
        String picture = chart(author, COSTS, "a.svg");
        assertThat(chart(author, COSTS, "a.csv"))
                .contains(
                        "dollars_per_gpu_hour,kw_per_gpu,price_tier,price_date,price_source",
                        ",9.5,,own,2026-02-01,Our quote");
        assertThat(chart(author, COSTS, "view.yaml")).contains("as-of: \"2026-01-10\"");
        ingest(author, "2026-03-01", row("b200", 8, 2000));
        Files.delete(author.resolve("prices.yaml"));

        Invocation later =
                succeed(author, List.of("--view", folder.resolve("view.yaml")), "chart", "-o", folder.resolve("b.svg"));

        assertThat(folder.resolve("b.svg")).hasContent(picture);
        assertThat(later.err()).contains("its own prices of 2026-02-01", "without 1 later point");
        assertThat(succeed(author, List.of(), "ingest", folder.resolve("a.csv")).out())
                .contains("Added 0 points; 3 duplicates");
    }

    @Test
    void anEarlierDayIsSharedWithItsAccountOfUndatedPoints() throws IOException {
        ingest(author, "2026-03-01", row("b200", 8, 2000));
        ingest(author, "", row("b200", 2, 300));
        List<String> then = List.of("--model", "kimik3", "--as-of", "2026-01-31");

        assertThat(succeed(author, then, "share", "-o", zip).err()).contains("4 points");
        assertThat(chart(reader, List.of("--view", zip), "b.svg")).isEqualTo(chart(author, then, "a.svg"));
        assertThat(succeed(author, then, "pareto").toString()).contains("leaves out 1 point with no date");
        assertThat(Invocation.run(author, "pareto", "--as-of", "2025-01-01").err())
                .contains("Their dates are 2026-01-10 to 2026-03-01");
    }

    @Test
    void hiddenPointsAreNamedAndCanBeLeftOut() {
        assertThat(succeed(author, List.of("--vendor", "amd"), "share", "-o", zip)
                        .err())
                .contains("3 points of", "2 points that the filters hide");

        succeed(author, List.of("--vendor", "amd", "--filtered"), "share", "-o", zip);

        assertThat(succeed(reader, List.of(), "ingest", zip).out()).contains("Added 1 point.");
    }

    @Test
    void syntheticPointsStayMarkedAndApart() throws IOException {
        ingest(reader, "2026-01-01", row("b200", 1, 50).replace("{", "{\"synthetic\": true, "));
        succeed(reader, List.of(), "share", "-o", zip);

        assertThat(chart(author, List.of("--view", zip), "a.svg")).contains("Synthetic data");
        assertThat(Invocation.run(author, "ingest", zip).out()).contains("Added 0 points", "synthetic");
    }

    @Test
    void aFileThatLostPointsOrIsNewerIsRefused() throws IOException {
        succeed(author, COSTS, "share", "-o", zip);
        Object[] draw = {"chart", "--view", zip, "-o", folder.resolve("a.svg")};

        replace("points-1.csv", "mi355x", "");
        assertThat(Invocation.run(reader, draw).err())
                .contains("should hold 3 points, but gives 2 (row 3: gpu is missing)");
        replace("sweepscope-share.yaml", "share: 1", "share: 2");
        assertThat(Invocation.run(reader, draw).err()).contains("newer Sweepscope");
        assertThat(Invocation.run(reader, "ingest", zip).err()).contains("newer Sweepscope");
        assertThat(folder.resolve("a.svg")).doesNotExist();
    }

    private void replace(String member, String text, String replacement) throws IOException {
        try (FileSystem files = FileSystems.newFileSystem(zip)) {
            Path path = files.getPath(member);
            Files.writeString(path, Files.readString(path).replace(text, replacement));
        }
    }
}
