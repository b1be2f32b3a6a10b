package org.sweepscope.app.cli;

import org.sweepscope.model.results.fetch.FetchScope;
import picocli.CommandLine.Option;

/** The options of the commands that bring a run's results from elsewhere. */
final class ScopeOptions {
    @Option(
            names = "--full",
            description = "With a run's results, also bring its jobs' logs, requests and metrics, up to 8 GB.")
    private boolean full;

    @Option(
            names = "--job",
            paramLabel = "WORDS",
            description = "As --full, for the jobs whose names have all these words: 'b200 conc16'.")
    private String jobs = "";

    FetchScope scope() {
        return new FetchScope(full || !jobs.isBlank(), jobs);
    }
}
