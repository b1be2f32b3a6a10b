package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.results.Rows;
import org.sweepscope.model.results.fetch.LoopbackServer;

class FetchAndSqlTest {
    @TempDir
    Path home;

    @AutoClose
    private final LoopbackServer server = new LoopbackServer();

    private Invocation fetch(String... what) {
        return Invocation.run(
                home,
                Stream.concat(
                                Stream.of(
                                        "fetch",
                                        "--format=json",
                                        "--api-url",
                                        server.url(),
                                        "--github-url",
                                        server.url()),
                                Stream.of(what))
                        .toArray());
    }

    @Test
    void aFetchedRunCanBeQueriedAndTheTokenIsKeptNowhere() throws IOException {
        server.run(server.artifact(1, "results_bmk", 1, server, Rows.fixed()));

        assertThat(fetch("--run", "42").json().path("added").asInt()).isEqualTo(1);
        assertThat(fetch("--run", "?unofficialRun=42").json().path("duplicates").asInt())
                .isEqualTo(1);
        String query = "SELECT run, date, median_tpot, p90_itl, run FROM points";
        assertThat(Invocation.run(home, "sql", query, "--format=json").json().toString())
                .isEqualTo("[{'run':'42','date':'2026-08-03','median_tpot':20,'p90_itl':null,'run_1':'42'}]"
                        .replace('\'', '"'));
        assertThat(Invocation.run(home, "sql", query, "--format=csv").out()).endsWith("\n42,2026-08-03,20,,42\n");
        assertThat(Invocation.run(home, "sql", query).out()).contains("42   2026-08-03           20  NULL");
        String token = server.requests.get(0).authorization().substring("Bearer ".length());
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1).contains(token))
                        .as("%s holds the token", file)
                        .isFalse();
            }
        }
    }

    @Test
    void aFailedFetchExitsWithOneAndAWrongCallWithTwo() throws IOException {
        Invocation missing = fetch("--model", "kimik3");
        assertThat(missing.exit()).isEqualTo(1);
        assertThat(missing.json().at("/skipped/0/reason").asText()).contains("404");
        assertThat(List.of(
                        fetch(),
                        fetch("--run", "latest"),
                        fetch("--run", "42", "--history"),
                        Invocation.run(home, "sql", "DROP TABLE points")))
                .allMatch(call -> call.exit() == 2);
        assertThat(Invocation.run(home, "sql", "FROM range(5)", "--limit=2").err())
                .contains("Stopped after 2 rows");
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void sqlAgreesWithParetoOnRealRows() throws IOException {
        Invocation.run(home, "ingest", Corpus.path("results/transcribed/api_dsv41flash_2026-11-15_excerpt.json"));
        JsonNode front = Invocation.run(home, "pareto", "--gpu=gb300", "--by=gpu", "--format=json")
                .json()
                .at("/fronts/0/points");
        JsonNode rows = Invocation.run(home, "sql", "--format=json", """
                WITH p AS (SELECT p90_itl AS x, tput_per_gpu AS y FROM points WHERE latest AND gpu = 'gb300')
                FROM p WHERE NOT EXISTS (FROM p q WHERE q.x <= p.x AND q.y >= p.y AND (q.x < p.x OR q.y > p.y)) ORDER BY x""").json();

        assertThat(rows).hasSize(15);
        for (String axis : List.of("x", "y")) {
            assertThat(rows.findValues(axis).stream().map(JsonNode::asDouble).toList())
                    .isEqualTo(front.findValues(axis).stream()
                            .map(JsonNode::asDouble)
                            .toList());
        }
    }
}
