package org.sweepscope.app.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;

/** A whole {@code ingest} into a new database, against DuckDB only reading the file into a table. */
final class IngestBenchmark implements Benchmark {
    private static final double MEMORY_LIMIT_MB = 1500;

    @Override
    public String name() {
        return "ingest";
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        Bench.Medians small = measure(bench, 100_000);
        Bench.Medians large = measure(bench, 1_000_000);
        return List.of(
                Figure.time("`ingest` of 100,000 points", "DuckDB's `read_json`", small, 4),
                Figure.time("`ingest` of 1,000,000 points", "DuckDB's `read_json`", large, 4),
                Figure.time(
                        "The same", "`ingest` of 100,000 points", new Bench.Medians(large.work(), small.work()), 10),
                new Figure(
                        "Its peak memory",
                        large.work().megabytes(),
                        "The limit",
                        MEMORY_LIMIT_MB,
                        Figure.Unit.MEGABYTES,
                        1));
    }

    private static Bench.Medians measure(Bench bench, int points) throws Exception {
        Path file = SyntheticApiRows.write(bench.scratch("points.json"), points);
        Path database = bench.scratch("points.duckdb");
        return bench.alternate(
                0,
                3,
                () -> {
                    Files.deleteIfExists(database);
                    Cost cost = bench.sweepscope("ingest", file, "--db", database, "--format", "json");
                    int added = new ObjectMapper()
                            .readTree(bench.output())
                            .path("added")
                            .asInt();
                    if (added != points) {
                        throw new IllegalStateException("ingest added " + added + " of " + points + " points.");
                    }
                    return cost;
                },
                () -> {
                    Files.deleteIfExists(database);
                    return bench.java(ReadJson.class, file, database);
                });
    }

    /** The baseline: reads the file in the first argument into the database in the second. */
    public static final class ReadJson {
        private ReadJson() {}

        public static void main(String[] args) throws SQLException {
            try (Connection connection = DriverManager.getConnection("jdbc:duckdb:" + args[1]);
                    PreparedStatement load = connection.prepareStatement("create table points as from read_json(?)")) {
                load.setString(1, args[0]);
                load.execute();
            }
        }
    }
}
