package org.sweepscope.app.cli;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.http.RemoteException;
import org.sweepscope.model.results.fetch.ApiSource;
import org.sweepscope.model.results.fetch.Endpoints;
import org.sweepscope.model.results.fetch.ResultSource;
import org.sweepscope.model.results.fetch.RunSource;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "fetch", description = "Imports results from the InferenceX API or from a GitHub Actions run.")
final class FetchCommand extends Subcommand {
    static final class What {
        @Option(
                names = "--model",
                paramLabel = "NAME",
                description = "A model's published results: Kimi-K3, or its key kimik3.")
        @Nullable
        String model;

        @Option(
                names = "--run",
                paramLabel = "ID_OR_URL",
                description = "A run's id or URL, or a dashboard link with unofficialRun.")
        @Nullable
        String run;
    }

    @ArgGroup(multiplicity = "1")
    private What what = new What();

    @Option(names = "--history", description = "With --model: all dates, not only the latest curves.")
    private boolean history;

    @Mixin
    private ScopeOptions extent = new ScopeOptions();

    @Mixin
    private DatabaseOption database = new DatabaseOption();

    @Option(names = "--api-url", paramLabel = "URL", description = "The base URL of the InferenceX API.")
    private String api = "";

    @Option(names = "--github-url", paramLabel = "URL", description = "The base URL of GitHub's API.")
    private String github = "";

    @Option(
            names = "--repo",
            paramLabel = "OWNER/NAME",
            description = "The repository of a run that is named by its id.")
    private String repository = "";

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The longest silence of a server. Default: 60.")
    private String timeout = "";

    @Option(names = "--format", paramLabel = "text|json", description = "Default: text.")
    private TextOrJson format = TextOrJson.TEXT;

    @Override
    public Integer call() {
        DownloadImports imports = new DownloadImports(database.open(home()));
        Progress progress = new ProgressLines(err());
        for (ResultSource source : sources()) {
            try {
                imports.add(source.download(home().downloads(), progress), progress);
            } catch (RemoteException e) {
                err().println("sweepscope: " + e.getMessage());
                imports.failed(source.title(), String.valueOf(e.getMessage()));
            }
        }
        return imports.report(this, format);
    }

    private List<ResultSource> sources() {
        if (history && what.model == null) {
            throw new SweepscopeException("--history goes with --model.");
        }
        if (extent.scope().full() && what.run == null) {
            throw new SweepscopeException("--full and --job go with --run.");
        }
        Endpoints endpoints = endpoints(Map.of(
                Endpoints.Key.API,
                api,
                Endpoints.Key.GITHUB,
                github,
                Endpoints.Key.REPOSITORY,
                repository,
                Endpoints.Key.TIMEOUT,
                timeout));
        return what.model != null
                ? List.of(new ApiSource(endpoints, what.model, history))
                : RunSource.parse(Objects.requireNonNull(what.run), endpoints, System.getenv(), extent.scope());
    }
}
