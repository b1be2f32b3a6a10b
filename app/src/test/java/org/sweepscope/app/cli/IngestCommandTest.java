package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.Rows;

class IngestCommandTest {
    @TempDir
    Path home;

    @Test
    void printsCountsAndReasonsAsJson() throws IOException {
        Path file = Rows.write(home.resolve("a.json"), Rows.fixed(), Rows.fixed("'tput_per_gpu':0"));

        Invocation first = Invocation.run(home, "ingest", file, "--format", "json");
        Invocation second = Invocation.run(home, "ingest", file, "--format", "json");

        assertThat(first.exit()).isZero();
        assertThat(first.json().get("added").asInt()).isEqualTo(1);
        assertThat(first.json().at("/skipped/0/source").asText()).isEqualTo(file.toString());
        assertThat(first.json().at("/skipped/0/reason").asText()).startsWith("row 2: failed");
        assertThat(second.exit()).isZero();
        assertThat(second.json().get("added").asInt()).isZero();
        assertThat(second.json().get("duplicates").asInt()).isEqualTo(1);
    }

    @Test
    void appliesLabelsInTheNamedDatabase() throws IOException {
        Path file = Rows.write(home.resolve("a.json"), Rows.fixed("'hw':''"));
        Path database = home.resolve("other.duckdb");

        Invocation call =
                Invocation.run(home, "ingest", "--label", "gpu=b300", "--label", "run=7", "--db", database, file);

        assertThat(call.out().strip()).isEqualTo("Added 1 point.");
        Point point = new ResultStore(database)
                .points(new Benchmark("dsr1", new Workload.FixedLength(8192, 1024)))
                .get(0);
        assertThat(point.deployment().gpu()).isEqualTo("b300");
        assertThat(point.run().id()).isEqualTo("7");
        assertThat(new Home(home).database()).doesNotExist();
    }

    @Test
    void theDatabaseMayBeNamedBeforeTheCommand() throws IOException {
        Path database = home.resolve("other.duckdb");

        Invocation.run(home, "--db", database, "ingest", Rows.write(home.resolve("a.json"), Rows.fixed()));

        assertThat(new ResultStore(database).benchmarks()).hasSize(1);
    }

    @Test
    void exitsWithOneWhenNothingIsUsable() throws IOException {
        Invocation call = Invocation.run(home, "ingest", Rows.write(home.resolve("empty.json")));

        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.out()).contains("empty.json: no performance points");
    }

    @ParameterizedTest
    @CsvSource({"colour=red, There is no label", "date=May, YYYY-MM-DD", "gpu=, has no value", "gpu=b200, no such file"
    })
    void refusesAWrongCall(String label, String message) {
        Invocation call = Invocation.run(home, "ingest", home.resolve("gone"), "--label", label);

        assertThat(call.exit()).isEqualTo(2);
        assertThat(call.err()).contains(message);
        assertThat(new Home(home).database()).doesNotExist();
    }

    @Test
    void correctsRestoresAndRemovesAnImport() throws IOException {
        Invocation.run(home, "ingest", Rows.write(home.resolve("a.json"), Rows.fixed()));

        assertThat(Invocation.run(home, "correct", "--label", "gpus=16").exit()).isEqualTo(2);
        Invocation.run(home, "correct", "--import", "1", "--label", "gpus=16");
        assertThat(Invocation.run(home, "correct").out()).contains("16 GPUs", "450.3", "corrected from");
        assertThat(Invocation.run(home, "correct", "--restore").out()).contains("Restored 1 point");
        assertThat(Invocation.run(home, "imports").out()).startsWith("1 ").contains("a.json");
        assertThat(Invocation.run(home, "imports", "remove", "2").exit()).isEqualTo(2);
        Invocation.run(home, "imports", "remove", "1");
        assertThat(Invocation.run(home, "imports").out()).isEmpty();
    }
}
