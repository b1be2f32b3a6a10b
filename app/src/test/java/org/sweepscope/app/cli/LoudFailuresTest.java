package org.sweepscope.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.app.Main;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.results.Rows;

/** Mistakes and failures that must neither pass in silence nor cost a file. */
class LoudFailuresTest {
    @TempDir
    Path home;

    @TempDir
    Path folder;

    private Invocation run(Object... args) {
        return Invocation.run(home, args);
    }

    private static void assertRefused(Invocation run, String... parts) {
        assertThat(run.err()).contains(parts);
        assertThat(run.exit()).isEqualTo(2);
    }

    private ProcessBuilder help() {
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "check",
                "--help");
        java.environment().put("SWEEPSCOPE_HOME", home.toString());
        return java;
    }

    @Test
    void aFullDiskFailsTheCommandAndAClosedPipeDoesNot() throws Exception {
        File full = new File("/dev/full");
        assumeTrue(full.exists(), "This system has no /dev/full.");
        Process onFull = help().redirectOutput(full).start();
        Process onPipe = help().start();
        onPipe.getInputStream().close();

        assertThat(new String(onFull.getErrorStream().readAllBytes(), UTF_8)).contains("The output is incomplete.");
        assertThat(onFull.waitFor()).isEqualTo(2);
        assertThat(new String(onPipe.getErrorStream().readAllBytes(), UTF_8)).doesNotContain("sweepscope:");
        assertThat(onPipe.waitFor()).isZero();
    }

    @Test
    void aPatchReplacesOnlyAPatch() throws IOException {
        Path master = Fixture.current("vllm").write(folder).resolve(Fixture.MASTER);
        String before = Files.readString(master);

        assertRefused(run("edit", folder, Fixture.KEY, "--set", "image=a", "--patch", master), "is not a patch");
        assertThat(Files.readString(master)).isEqualTo(before);
        for (String image : new String[] {"first", "second"}) {
            run("edit", folder, Fixture.KEY, "--set", "image=" + image, "--patch", home.resolve("p"));
            assertThat(home.resolve("p")).content().contains("image: " + image);
        }
    }

    @Test
    void aChartReplacesItsOwnFilesAndNoInput() throws IOException {
        Path database = home.resolve("db.html");
        run("ingest", Rows.write(folder.resolve("a.json"), Rows.fixed()), "--db", database);

        for (String type : new String[] {".csv", ".parquet", ".yaml"}) {
            Path input = Files.writeString(folder.resolve("input" + type), "a: 1");
            assertRefused(run("chart", "--db", database, "-o", input), "nothing was written");
            assertThat(input).hasContent("a: 1");
            for (int time = 0; time < 2; time++) {
                assertThat(run("chart", "--db", database, "-o", folder.resolve("own" + type))
                                .exit())
                        .isZero();
            }
        }
        assertRefused(run("report", "--db", database, "-o", database), "is a database");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "imports",
                "imports remove 1",
                "correct --import 1",
                "history --target 5",
                "compare --baseline 1 --candidate 2",
                "sql x",
                "pareto"
            })
    void aMistypedDatabaseIsNamed(String call) {
        Path typo = home.resolve("typo.duckdb");

        assertRefused(
                run(Stream.concat(Stream.of(call.split(" ")), Stream.of("--db", typo))
                        .toArray()),
                "There is no database at " + typo);
        assertThat(typo).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "matrix"})
    void takingBackASaveIsSaid(String command) throws IOException {
        Fixture.current("vllm").write(folder);
        Files.writeString(
                folder.resolve(".sweepscope-journal.json"),
                "{\"format\":1,\"files\":[{\"file\":\"a.yaml\",\"created\":true}]}");
        Files.writeString(folder.resolve(".a.yaml.sweepscope-new"), "a: 1");

        assertThat(run(command, folder).err()).contains("A save was cut off, and has been taken back.");
    }

    @Test
    void aZipBlockPastTheJobLimitIsRefusedUnexpanded() throws IOException {
        Path recipe = Fixture.current("vllm").write(folder).resolve(Fixture.RECIPE);
        Files.writeString(recipe, "base: {name: a}\nzip_override_z:\n  name: [" + "a,\n    ".repeat(100_000) + "a]\n");

        assertThat(run("check", folder).out()).contains("100,001 variants, past the limit of 100,000 jobs");
    }

    @Test
    void anExportWithoutAJobWritesNothing() throws IOException {
        Fixture.current("vllm").write(folder);
        run("edit", folder, Fixture.KEY, "--unset", "image", "--write");

        assertThat(run("export", folder, Fixture.KEY, "-o", home.resolve("out")).exit())
                .isEqualTo(1);
        assertThat(home.resolve("out")).doesNotExist();
    }

    @Test
    void aMistypedNameIsBlamedAndTheRightOneSuggested() throws IOException {
        run("ingest", Rows.write(home.resolve("a.json"), Rows.fixed()));

        assertRefused(run("chek"), "Did you mean 'check'?");
        assertRefused(run("chek", ".", "--base", "main"), "Did you mean 'check'?");
        assertRefused(run("pareto", "--limit", "p90_ttf<=5s"), "'p90_ttf' is no metric", "Did you mean p90_ttft?");
        assertRefused(run("pareto", "--limit", "p90_ttf<=5000"), "Did you mean p90_ttft?");
        assertRefused(
                run("edit", Fixture.current("vllm").write(folder), Fixture.KEY, "--unset-arg", "all.absent"),
                "sets absent",
                "nothing to remove");
        assertRefused(run("edit", folder, Fixture.KEY, "--unset", "absent"), "absent");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pareto", "history", "chart", "report"})
    void aTargetBelowZeroIsRefused(String command) {
        assertRefused(run(command, "--target", "-3"), "'-3' is below 0");
    }

    @Test
    void theReportLeadsWithItsTotalAndKeepsEveryNote() throws IOException {
        Rows.write(folder.resolve("a.json"), Rows.fixed());
        Files.writeString(folder.resolve("b.md"), "");
        Files.writeString(folder.resolve("c.md"), "");

        assertThat(run("ingest", folder).out().lines())
                .containsExactly(
                        "Added 1 point; 2 skipped.",
                        "passed over " + folder.resolve("b.md") + " and 1 more file: not a result file",
                        "'sweepscope imports list 1' names every file and row.");
        assertThat(run("imports", "list", "1").out()).contains("    " + folder.resolve("c.md"));
        assertThat(run("ingest", folder, "--format", "json").json().get("skipped"))
                .hasSize(2);
    }
}
