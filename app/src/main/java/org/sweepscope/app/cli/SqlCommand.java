package org.sweepscope.app.cli;

import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.sql.SqlSession;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.ResultStore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "sql", description = "Runs one read-only SQL query on the results. SHOW TABLES lists the views.")
final class SqlCommand extends Subcommand {
    private static final long TEXT_ROWS = 1000;

    enum Format {
        TEXT,
        CSV,
        JSON
    }

    @Parameters(paramLabel = "QUERY", description = "Such as \"SELECT gpu, count(*) FROM points GROUP BY gpu\".")
    private String query = "";

    @Mixin
    private DatabaseOption database = new DatabaseOption();

    @Option(names = "--format", paramLabel = "text|csv|json", description = "Default: text.")
    private Format format = Format.TEXT;

    @Option(
            names = "--limit",
            paramLabel = "ROWS",
            description = "The most rows to print; 0 for all. Default: 1000 as text, else all.")
    private @Nullable Long limit;

    @Override
    public Integer call() {
        ResultStore store = database.existing(home());
        long most = limit != null ? limit : format == Format.TEXT ? TEXT_ROWS : 0;
        if (most < 0) {
            throw new SweepscopeException("--limit cannot be negative.");
        }
        SqlOutput output = switch (format) {
            case TEXT -> new SqlOutput.Aligned(out());
            case CSV -> new SqlOutput.Csv(out());
            case JSON -> new SqlOutput.JsonArray(out());
        };
        try (SqlSession session = new SqlSession(home().prices())) {
            boolean more =
                    session.run(store, query, most == 0 ? Long.MAX_VALUE : most, output, new ProgressLines(err()));
            output.finish();
            if (more) {
                err().println("Stopped after " + Words.count(most, "row") + "; there are more. --limit 0 prints all.");
            }
        }
        return ExitCode.OK;
    }
}
