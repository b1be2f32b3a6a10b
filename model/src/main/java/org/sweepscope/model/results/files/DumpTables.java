package org.sweepscope.model.results.files;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sweepscope.model.results.shapes.Failures;

/** A JSON dump of the official database, one file per table. Joined to its configuration and run, a result is an API row. */
public final class DumpTables {
    private static final String CONFIGS = "configs.json";
    private static final String RUNS = "workflow_runs.json";
    private static final String RESULTS = "benchmark_results.json";
    private static final Set<String> JOINED = Set.of(RESULTS, "eval_results.json");

    private final Map<String, JsonRow> configs;
    private final Map<String, JsonRow> runs;

    private DumpTables(Map<String, JsonRow> configs, Map<String, JsonRow> runs) {
        this.configs = configs;
        this.runs = runs;
    }

    /** Present for a table of results. */
    public static Optional<DumpTables> around(String name, Neighbours files) throws IOException {
        String folder = Neighbours.folderOf(name);
        if (!JOINED.contains(table(name)) || find(folder + CONFIGS, files).isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new DumpTables(byId(folder + CONFIGS, files), byId(folder + RUNS, files)));
    }

    /** Whether the file is a table that holds no results. The server logs alone are gigabytes. */
    static boolean isOtherTable(String name, Neighbours files) {
        String folder = Neighbours.folderOf(name);
        return Set.of(CONFIGS, RUNS, "server_logs.json").contains(table(name))
                && find(folder + RESULTS, files).isPresent();
    }

    private static String table(String name) {
        return Neighbours.fileName(name).replaceFirst("\\.gz$", "");
    }

    private static Optional<String> find(String name, Neighbours files) {
        return Stream.of(name, name + ".gz").filter(files::has).findFirst();
    }

    private static Map<String, JsonRow> byId(String table, Neighbours files) throws IOException {
        Map<String, JsonRow> rows = new HashMap<>();
        Optional<String> name = find(table, files);
        if (name.isPresent()) {
            files.rows(name.get()).forEach(row -> rows.put(row.text("id"), row));
        }
        return rows;
    }

    public JsonRow join(JsonRow result) {
        JsonRow config = configs.get(result.text("config_id"));
        if (config == null
                || !(config.json() instanceof ObjectNode labels)
                || !(result.json() instanceof ObjectNode own)) {
            throw new UnusableRowException("config_id '" + result.text("config_id") + "' is not in " + CONFIGS);
        }
        if (own.hasNonNull("error")) {
            throw Failures.failed(
                    own.get("error").isTextual()
                            ? result.text("error")
                            : own.get("error").toString());
        }
        ObjectNode joined = labels.deepCopy();
        joined.setAll(own);
        JsonRow run = runs.get(result.text("workflow_run_id"));
        if (run != null) {
            String url = run.text("html_url");
            joined.put(
                    "run_url",
                    url.isEmpty() || url.contains("/attempts/") ? url : url + "/attempts/" + run.size("run_attempt"));
            joined.put("github_run_id", run.text("github_run_id"));
            joined.put("date", result.text("date").isEmpty() ? run.text("date") : result.text("date"));
        }
        return new JsonRow(joined);
    }
}
