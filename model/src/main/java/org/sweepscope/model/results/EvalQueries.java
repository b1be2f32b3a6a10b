package org.sweepscope.model.results;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Derives eval scores from the stored observations. */
final class EvalQueries {
    private EvalQueries() {}

    /** An artifact's score, which knows no run, is left out where the API has it too. */
    static List<EvalScore> of(Connection connection, String model) throws SQLException {
        Map<List<Long>, PointMerger.Source> sources = PointQueries.sources(connection);
        Set<EvalScore> scores = new LinkedHashSet<>();
        Sql.forEach(
                connection,
                "SELECT import_id, source_id, original FROM store.observations WHERE kind = ? AND model = ? ORDER BY import_id, source_id, row_number",
                row -> {
                    PointMerger.Source source = PointQueries.source(sources, row);
                    EvalScore score = EvalReader.read(JsonRows.parse(row.getString(3)), source.labels());
                    Run said = Runs.ofLabels(source.labels().over(source.hints()));
                    Run own = score.run();
                    scores.add(
                            own.id() != null
                                    ? score
                                    : withRun(
                                            score,
                                            new Run(
                                                    said.id(),
                                                    own.date() != null ? own.date() : said.date(),
                                                    said.url())));
                },
                EvalReader.SHAPE,
                model);
        Set<EvalScore> ofKnownRuns = scores.stream()
                .filter(score -> score.run().id() != null)
                .map(score -> withRun(score, Runs.UNKNOWN))
                .collect(Collectors.toSet());
        return scores.stream()
                .filter(score -> score.run().id() != null || !ofKnownRuns.contains(withRun(score, Runs.UNKNOWN)))
                .toList();
    }

    private static EvalScore withRun(EvalScore score, Run run) {
        return new EvalScore(score.score(), score.task(), score.deployment(), score.conc(), run);
    }
}
