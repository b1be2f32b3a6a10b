package org.sweepscope.model.results.store;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.io.Json;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Run;
import org.sweepscope.model.results.RunCommit;
import org.sweepscope.model.results.files.Neighbours;
import org.sweepscope.model.results.labels.RunLabels;

/** The table {@code run_commits}: the commit of each run for which an import had a file that states it. */
public final class RunCommits {
    /** A run as GitHub's API describes it. A fetch saves one beside the artifacts. */
    public static final String RUN_FILE = "workflow_run.json";

    static final String TABLE = "store.run_commits (import_id BIGINT, run VARCHAR, sha VARCHAR, pull_request INTEGER)";

    private static final String ARTIFACT_FILE = "changelog_metadata.json";
    private static final int MAX_BYTES = 1 << 20;
    private static final Pattern PULL = Pattern.compile("/pull/(\\d{1,9})\\b");

    private final Map<String, RunCommit> byRun = new HashMap<>();

    static boolean statesOne(String name) {
        return List.of(RUN_FILE, ARTIFACT_FILE).contains(Neighbours.fileName(name));
    }

    /** False if the file gives no commit, or if neither it nor {@code labels} tell of which run. */
    boolean read(InputStream content, Labels labels) throws IOException {
        JsonNode root = Json.mapper().readTree(content.readNBytes(MAX_BYTES));
        String run = root.hasNonNull("id")
                ? root.path("id").asText()
                : RunLabels.ofLabels(labels).id();
        String sha = root.path("head_sha").asText(root.path("head_ref").asText());
        if (run == null || !sha.matches("\\p{XDigit}{40}")) {
            return false;
        }
        List<Integer> pulls = root.findValuesAsText("pr-link").stream()
                .flatMap(link -> PULL.matcher(link).results())
                .map(number -> Integer.valueOf(number.group(1)))
                .distinct()
                .toList();
        add(run, new RunCommit(sha.toLowerCase(Locale.ROOT), pulls.size() == 1 ? pulls.get(0) : null));
        return true;
    }

    private void add(String run, RunCommit commit) {
        byRun.merge(run, commit, (known, next) -> known.pullRequest() != null ? known : next);
    }

    void write(Connection connection, long importId) throws SQLException {
        try (TableAppender rows = TableAppender.of(connection, "run_commits")) {
            for (Map.Entry<String, RunCommit> run : byRun.entrySet()) {
                rows.add(
                        importId,
                        run.getKey(),
                        run.getValue().id(),
                        run.getValue().pullRequest());
            }
        }
    }

    static RunCommits stored(Connection connection) throws SQLException {
        RunCommits commits = new RunCommits();
        Sql.forEach(
                connection,
                "SELECT run, sha, pull_request FROM store.run_commits ORDER BY import_id",
                row -> commits.add(row.getString(1), new RunCommit(row.getString(2), row.getObject(3, Integer.class))));
        return commits;
    }

    Run run(@Nullable String id, @Nullable LocalDate date, @Nullable String url) {
        return new Run(id, date, url, byRun.get(id));
    }
}
