package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.sweepscope.model.results.EvalScore;
import org.sweepscope.model.results.Run;
import org.sweepscope.model.results.labels.RunLabels;
import org.sweepscope.model.results.shapes.EvalReader;

/** The table {@code evals}. Scores are few, so all are derived again whenever one comes or goes. */
public final class EvalTable {
    static final String TABLE = """
            store.evals (
                position INTEGER, setup INTEGER, task VARCHAR, score DOUBLE,
                conc INTEGER, run VARCHAR, date DATE, run_url VARCHAR)""";

    private EvalTable() {}

    /** In the order in which they were imported. */
    public static List<EvalScore> of(Connection connection, String model) throws SQLException {
        Map<Integer, Setups.Setup> setups = Setups.read(connection, "model = ? AND workload IS NULL", model);
        return Sql.list(
                connection,
                "SELECT setup, score, task, conc, run, date, run_url FROM store.evals JOIN store.setups ON id = setup WHERE model = ? ORDER BY position",
                row -> new EvalScore(
                        row.getDouble(2),
                        row.getString(3),
                        Objects.requireNonNull(setups.get(row.getInt(1))).deployment(),
                        row.getInt(4),
                        new Run(row.getString(5), row.getObject(6, LocalDate.class), row.getString(7))),
                model);
    }

    /** An artifact's score, which knows no run, is left out where the API has it too. */
    static void derive(Connection connection) throws SQLException {
        List<EvalScore> scores = Sql.list(
                        connection,
                        "SELECT " + StoredText.COLUMNS + ", original FROM " + StoredText.OBSERVATIONS
                                + " JOIN store.texts t ON t.id = text_id WHERE kind = ? ORDER BY position",
                        new StoredText.Mapper(),
                        EvalReader.SHAPE)
                .stream()
                .map(EvalTable::read)
                .distinct()
                .toList();
        Set<EvalScore> ofKnownRuns = scores.stream()
                .filter(score -> score.run().id() != null)
                .map(score -> withRun(score, RunLabels.UNKNOWN))
                .collect(Collectors.toSet());
        Sql.update(connection, "DELETE FROM store.evals");
        Setups setups = new Setups(connection);
        try (TableAppender rows = TableAppender.of(connection, "evals")) {
            int position = 0;
            for (EvalScore score : scores) {
                Run run = score.run();
                if (run.id() != null || !ofKnownRuns.contains(withRun(score, RunLabels.UNKNOWN))) {
                    rows.add(
                            ++position,
                            setups.idOf(score.deployment(), null),
                            score.task(),
                            score.score(),
                            score.conc(),
                            run.id(),
                            run.date(),
                            run.url());
                }
            }
        }
        setups.save();
    }

    private static EvalScore read(StoredText text) {
        RowSource source = text.source();
        EvalScore score = EvalReader.read(text.row(), source.labels());
        Run own = score.run();
        Run said = RunLabels.ofLabels(source.labels().over(source.hints().found()));
        return own.id() != null
                ? score
                : withRun(score, new Run(said.id(), own.date() != null ? own.date() : said.date(), said.url()));
    }

    private static EvalScore withRun(EvalScore score, Run run) {
        return new EvalScore(score.score(), score.task(), score.deployment(), score.conc(), run);
    }
}
