package org.sweepscope.model.analysis.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.PriceFile;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.Rows;
import org.sweepscope.model.results.store.StoreViews;

class SqlSessionTest {
    @TempDir
    Path temp;

    @AutoClose
    private SqlSession session = new SqlSession();

    private ResultStore store;

    @BeforeEach
    void importRows() throws IOException {
        store = new ResultStore(temp.resolve("results.duckdb"));
        ingest("2026-01-01", Rows.fixed("'own_metric':7"));
    }

    private void ingest(String date, String... rows) throws IOException {
        store.ingest(
                List.of(Rows.write(temp.resolve(date + ".json"), rows)),
                new Labels(Map.of("date", date)),
                Progress.NONE);
    }

    private List<String> rows(String query) {
        QueryResult result = new QueryResult();
        session.run(store, query, Long.MAX_VALUE, result, Progress.NONE);
        return result.rows().stream().map(row -> Cells.line(row, ',')).toList();
    }

    @Test
    void viewsShowWhatTheChartShowsAndFollowTheDatabase() throws IOException {
        assertThat(rows("SELECT gpu, topology, tp, decode_tp, isl, median_tpot, p90_itl, date, latest FROM points"))
                .containsExactly("b200,TP8,8,,8192,20,,2026-01-01,true");
        assertThat(
                        rows(
                                "SELECT value, unit FROM \"Metrics\" JOIN points ON id = point_id WHERE metric IN ('own_metric', 'median_tpot') ORDER BY 1"))
                .containsExactly("7,", "20,ms");
        ingest("2026-02-01", Rows.fixed("'tput_per_gpu':1000"));
        assertThat(rows("WITH p AS (FROM main.points) SELECT tput_per_gpu FROM p WHERE latest;"))
                .containsExactly("1000");
        assertThat(
                        rows(
                                "SELECT original ->> 'own_metric', added FROM observations JOIN imports ON id = import_id ORDER BY id"))
                .containsExactly("7,1", ",1");
    }

    @Test
    void costsFollowTheUsersPriceTable() throws IOException {
        Path file = temp.resolve("prices.yaml");
        session = new SqlSession(file);
        Prices own = new Prices(
                LocalDate.of(2026, 3, 1),
                "Bob's quote",
                Prices.Tier.RENT,
                Map.of("b200", new Prices.Gpu(1.5, Map.of(Prices.Tier.RENT, 7.2))));
        PriceFile.write(file, own);
        ingest("2026-02-01", Rows.fixed("'tput_per_gpu':900,'input_tput_per_gpu':800,'output_tput_per_gpu':100"));
        Point point = store.allPoints(Progress.NONE).iterator().next().get(1);

        View priced = View.of(new Benchmark("any", point.workload())).withPrices(own);

        assertThat(rows("FROM prices")).containsExactly("b200,rent,7.2,,7.2,,1.5,2026-03-01,Bob's quote");
        for (StoreViews.ViewColumn column : PricedViews.costColumns()) {
            assertThat(Double.parseDouble(rows("SELECT " + column.name() + " FROM points WHERE latest")
                            .get(0)))
                    .isCloseTo(
                            priced.withAxes(null, Metrics.byId(column.name()))
                                    .y()
                                    .of(point)
                                    .orElseThrow(),
                            withinPercentage(1e-9));
        }
        assertThat(rows("FROM points").get(0).split(",", -1))
                .hasSameSizeAs(SqlView.all().get(0).columns());
        PriceFile.write(file, own.withTier(Prices.Tier.OWN));
        assertThat(rows("SELECT count(cost_per_mtok), count(tput_per_mw) FROM points"))
                .containsExactly("0,2");

        Files.writeString(file, "gpus: none");
        assertThat(rows("SELECT gpu FROM points WHERE latest")).containsExactly("b200");
        assertThatThrownBy(() -> rows("SELECT cost_per_mtok FROM points")).hasMessageContaining("is not a price table");
    }

    @Test
    void noQueryChangesTheDatabaseOrTouchesAFile() throws IOException {
        byte[] before = Files.readAllBytes(store.file());
        Path target = temp.resolve("written");
        for (String query : List.of(
                "DELETE FROM points",
                "SELECT 1; DROP TABLE points",
                "COPY points TO '" + target + "'",
                "EXPLAIN ANALYZE COPY points TO '" + target + "'",
                "EXPORT DATABASE '" + target + "'",
                "ATTACH '" + store.file() + "' AS own",
                "SET enable_external_access = true",
                "FROM enable_logging(storage = 'file', storage_path = '" + target + "')",
                "FROM query('SELECT 1')",
                "FROM '" + temp.resolve("2026-01-01.json") + "'",
                "SELECT (FROM read_text('" + store.file() + "'))")) {
            assertThatThrownBy(() -> rows(query), query).isInstanceOf(SweepscopeException.class);
        }
        assertThat(
                        rows(
                                "SELECT count(*), current_setting('enable_external_access'), current_setting('temp_directory') FROM points"))
                .containsExactly("1,false,");
        assertThat(store.file()).hasBinaryContent(before);
        assertThat(target).doesNotExist();
    }

    @Test
    void correctionsAndEvalScoresShow() throws IOException {
        String query = "SELECT gpu, gpus, tput_per_gpu FROM points";
        assertThat(rows(query)).containsExactly("b200,8,900.5");
        store.correct(
                store.points(store.benchmarks().keySet().iterator().next()),
                new Labels(Map.of("gpu", "b300", "gpus", "16")));
        assertThat(rows(query)).containsExactly("b300,16,450.25");

        ingest("2026-03-01", Rows.fixed("'task':'gsm8k','score':0.87,'infmax_model_prefix':'glm5'"));
        assertThat(rows("SELECT model, task, score, date FROM evals")).containsExactly("glm5,gsm8k,0.87,2026-03-01");
    }

    @Test
    void mistakesAreExplained() {
        assertThatThrownBy(() -> rows("SELECT 1\nFROM FROM"))
                .hasMessageContaining("syntax error")
                .hasMessageContaining("line 2");
        assertThatThrownBy(() -> rows("FROM pints")).hasMessageContaining("The views are points");
        assertThatThrownBy(() -> rows("SELECT p90_il FROM points"))
                .hasMessageStartingWith("Binder Error")
                .hasMessageContaining("p90_itl");
        assertThatThrownBy(() -> rows("-- nothing")).hasMessageContaining("empty");
    }

    @Test
    void aFailureLateInALongResultIsNotTakenForItsEnd() {
        assertThatThrownBy(() ->
                        rows("SELECT CASE WHEN range = 400000 THEN error('late') ELSE range END FROM range(500000)"))
                .hasMessageContaining("late");
    }

    @Test
    void theCapIsReportedAndAnEndlessQueryCanBeCancelled() {
        assertThat(session.run(store, "FROM range(3)", 3, new QueryResult(), Progress.NONE))
                .isFalse();
        assertThat(session.run(store, "FROM range(1000000000000)", 3, new QueryResult(), Progress.NONE))
                .isTrue();
        Progress cancelled = new Progress() {
            @Override
            public void report(double fraction, String message) {}

            @Override
            public boolean cancelled() {
                return true;
            }
        };
        for (String query : List.of("SELECT sum(range) FROM range(100000000000000)", "FROM points")) {
            assertThatThrownBy(() -> session.run(store, query, 3, new QueryResult(), cancelled))
                    .isInstanceOf(CancellationException.class);
        }
        assertThat(rows("SELECT count(*) FROM points")).containsExactly("1");
    }

    @Test
    void textCannotBecomeAFormula() {
        assertThat(rows("SELECT '=1+1', -2.5, 'a,b', [1, 2], {'a': 1}"))
                .containsExactly("'=1+1,-2.5,\"a,b\",\"[1, 2]\",{a=1}");
    }

    @Test
    void theManualListsEveryColumnAndItsQueriesRun() throws IOException {
        String manual = Files.readString(Path.of(System.getProperty("sweepscope.project"), "docs/sql.md"))
                .replace("\r", "");
        String views = SqlView.all().stream().map(SqlSessionTest::section).collect(Collectors.joining("\n"));
        Path expected =
                Files.writeString(Files.createDirectories(Path.of("target")).resolve("sql-views.md"), views);
        assertThat(manual.endsWith(views))
                .as("docs/sql.md ends with the text of %s", expected.toAbsolutePath())
                .isTrue();
        Pattern.compile("(?s)```sql\n(.*?)```").matcher(manual).results().forEach(query -> rows(query.group(1)));
        Example.ALL.forEach(example -> rows(example.query()));
        assertThat(rows("SHOW TABLES")).hasSameSizeAs(SqlView.all());
        assertThat(rows("DESCRIBE points")).hasSameSizeAs(SqlView.all().get(0).columns());
    }

    /** The page says once which statistics and roles there are, so only the first column of each family is listed. */
    private static String section(SqlView view) {
        List<String> names = view.columns().stream().map(SqlView.Column::name).toList();
        return "### " + view.name() + "\n\n" + view.description() + "\n\n```text\n"
                + view.columns().stream()
                        .filter(column -> {
                            String first = column.name()
                                    .replaceFirst("^(median|p75|p90|p95|p99)_", "mean_")
                                    .replaceFirst("^(prefill|decode)_", "");
                            return first.equals(column.name()) || !names.contains(first);
                        })
                        .map(column -> "%-27s %-9s %s\n".formatted(column.name(), column.type(), column.description()))
                        .collect(Collectors.joining())
                + "```\n";
    }
}
