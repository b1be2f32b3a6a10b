package org.sweepscope.model.results.fetch;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.sweepscope.model.core.AtomicFiles;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.http.Http;
import org.sweepscope.model.core.http.RemoteException;
import org.sweepscope.model.github.Actions;
import org.sweepscope.model.github.Artifact;
import org.sweepscope.model.github.GitHub;
import org.sweepscope.model.github.RunReference;
import org.sweepscope.model.github.Token;
import org.sweepscope.model.github.WorkflowRun;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.store.RunCommits;

/** The results and eval scores of one GitHub Actions run, and on request all that its jobs left. */
public final class RunSource implements ResultSource {
    private static final String ALL_POINTS = "results_bmk";
    private static final String ALL_EVALS = "eval_results_all";
    /** The jobs' own results, and the per-model aggregates of 2025. */
    private static final Pattern SOME_POINTS = Pattern.compile("bmk_.+|results_(?!bmk$).+");

    private final Endpoints endpoints;
    private final Map<String, String> environment;
    private final RunReference reference;
    private final FetchScope scope;

    /** The token is looked up in {@code environment} when the download starts. */
    public RunSource(Endpoints endpoints, Map<String, String> environment, RunReference reference) {
        this(endpoints, environment, reference, FetchScope.RESULTS);
    }

    public RunSource(Endpoints endpoints, Map<String, String> environment, RunReference reference, FetchScope scope) {
        this.scope = scope;
        this.endpoints = endpoints;
        this.environment = environment;
        this.reference = reference;
    }

    /** A source for each run that an id, a URL or a dashboard link names. */
    public static List<ResultSource> parse(String text, Endpoints endpoints, Map<String, String> environment) {
        return parse(text, endpoints, environment, FetchScope.RESULTS);
    }

    public static List<ResultSource> parse(
            String text, Endpoints endpoints, Map<String, String> environment, FetchScope scope) {
        return RunReference.parse(text, endpoints.repository()).stream()
                .<ResultSource>map(reference -> new RunSource(endpoints, environment, reference, scope))
                .toList();
    }

    @Override
    public String title() {
        return "run " + reference.id();
    }

    @Override
    public Download download(Path downloads, Progress progress) {
        GitHub github = new GitHub(
                endpoints.github(), new Http(endpoints.timeout()), Token.find(environment, endpoints.github()));
        Actions actions = new Actions(github, reference.repository());
        long id = reference.id();
        WorkflowRun run = actions.run(id, progress);
        int attempt = reference.attempt().orElse(run.attempt());
        if (attempt > run.attempt()) {
            throw new RemoteException("Run " + id + " has only " + Words.count(run.attempt(), "attempt") + ".");
        }
        // Artifacts do not name their attempt, so an earlier one gets what existed before the next began.
        Instant end = attempt == run.attempt()
                ? Instant.MAX
                : actions.attempt(id, attempt + 1, progress).started();
        List<Artifact> artifacts = Artifact.newest(actions.artifacts(id, progress).stream()
                .filter(artifact -> artifact.created().isBefore(end))
                .toList());

        Transfer transfer = new Transfer(actions, downloads.resolve("run_" + id + "_attempt_" + attempt), progress);
        if (!run.completed() && attempt == run.attempt()) {
            transfer.warn(title(), "it has not finished, so more results may come; fetch it again then");
        }
        savePoints(artifacts, transfer);
        Optional<Artifact> evals = named(artifacts, ALL_EVALS);
        evals.ifPresent(transfer::save);
        if (evals.isEmpty()
                && artifacts.stream().anyMatch(artifact -> artifact.name().startsWith("eval_"))) {
            transfer.warn(ALL_EVALS, "the run has not collected its eval scores, so none were fetched");
        }
        if (scope.full()) {
            transfer.saveLarge(JobArtifacts.choose(artifacts, scope, transfer::warn));
        }
        if (transfer.files.isEmpty()) {
            throw new RemoteException(whyNothing(run, transfer));
        }
        transfer.saveCommit(run);
        Download.keepOnly(transfer.folder, transfer.files);
        return new Download(transfer.folder, labels(run, attempt), List.copyOf(transfer.warnings));
    }

    private static void savePoints(List<Artifact> artifacts, Transfer transfer) {
        List<Artifact> parts = artifacts.stream()
                .filter(artifact -> SOME_POINTS.matcher(artifact.name()).matches())
                .toList();
        Optional<Artifact> whole = named(artifacts, ALL_POINTS);
        if (whole.isEmpty() || !transfer.save(whole.get())) {
            parts.forEach(transfer::save);
        } else if (parts.stream()
                .anyMatch(part -> part.created().isAfter(whole.get().created()))) {
            transfer.warn(ALL_POINTS, "some jobs uploaded results after it was collected, and it lacks those");
        }
    }

    private static Optional<Artifact> named(List<Artifact> artifacts, String name) {
        return artifacts.stream()
                .filter(artifact -> artifact.name().equals(name))
                .findFirst();
    }

    private String whyNothing(WorkflowRun run, Transfer transfer) {
        if (transfer.lost > 0) {
            return "The result artifacts of " + title() + " have expired or were deleted."
                    + " If its results were published, fetch its model with the history.";
        }
        return "There are no result artifacts in " + title()
                + (run.completed() ? ". It may have run no benchmark, or be too old." : " yet. It has not finished.");
    }

    private Labels labels(WorkflowRun run, int attempt) {
        String page = run.url().endsWith("/runs/" + reference.id())
                ? run.url() + "/attempts/" + attempt
                : String.valueOf(reference.id());
        return new Labels(Map.of(
                "run",
                page,
                "date",
                LocalDate.ofInstant(run.created(), ZoneOffset.UTC).toString()));
    }

    /** The downloads of one fetch. */
    private static final class Transfer {
        private final Actions actions;
        private final Path folder;
        private final Progress progress;
        private final List<Path> files = new ArrayList<>();
        private final List<ImportReport.Note> warnings = new ArrayList<>();
        private final Set<Artifact> tried = new HashSet<>();
        private int lost;

        Transfer(Actions actions, Path folder, Progress progress) {
            this.actions = actions;
            this.folder = folder;
            this.progress = progress;
        }

        /** False if the artifact is gone. Any other failure ends the fetch: half a run would pass for the whole. */
        boolean save(Artifact artifact) {
            return save(artifact, progress);
        }

        /** The results are whole without these, so a failure only ends their download. */
        void saveLarge(List<Artifact> artifacts) {
            long total = Math.max(1, JobArtifacts.bytes(artifacts));
            for (int i = 0; i < artifacts.size(); i++) {
                Artifact artifact = artifacts.get(i);
                double done = (double) JobArtifacts.bytes(artifacts.subList(0, i)) / total;
                String place = "Artifact " + (i + 1) + " of " + artifacts.size() + ", " + JobArtifacts.size(total)
                        + " in all. ";
                try {
                    if (!tried.contains(artifact)) {
                        save(artifact, within(done, place));
                    }
                } catch (RemoteException e) {
                    warn(
                            artifact.name(),
                            "it and " + (artifacts.size() - i - 1) + " more were not fetched: " + e.getMessage());
                    return;
                }
            }
        }

        private Progress within(double done, String place) {
            return new Progress() {
                @Override
                public void report(double fraction, String message) {
                    progress.report(done, place + message);
                }

                @Override
                public boolean cancelled() {
                    return progress.cancelled();
                }
            };
        }

        private boolean save(Artifact artifact, Progress step) {
            tried.add(artifact);
            if (artifact.expired()) {
                return gone(artifact);
            }
            Path file = folder.resolve(
                    JobArtifacts.fileName(artifact).orElse(Download.fileName(artifact.name()) + "_" + artifact.id())
                            + ".zip");
            try {
                actions.download(artifact, file, step);
                files.add(file);
                return true;
            } catch (RemoteException e) {
                if (Set.of(404, 410).contains(e.status().orElse(0))) {
                    return gone(artifact);
                }
                throw e;
            }
        }

        /** No result states its commit, so the import finds it in this file. */
        void saveCommit(WorkflowRun run) {
            // The run of a fork's pull request starts on main, and checks out the commit that its title names.
            if (!run.commit().isEmpty() && !run.title().matches(".* @ \\p{XDigit}{12}")) {
                Path file = folder.resolve(RunCommits.RUN_FILE);
                ObjectNode json = JsonNodeFactory.instance
                        .objectNode()
                        .put("id", run.id())
                        .put("head_sha", run.commit());
                AtomicFiles.save(file, json.toString().getBytes(StandardCharsets.UTF_8));
                files.add(file);
            }
        }

        private boolean gone(Artifact artifact) {
            lost++;
            warn(artifact.name(), "the artifact has expired or was deleted");
            return false;
        }

        void warn(String source, String reason) {
            warnings.add(new ImportReport.Note(source, reason));
        }
    }
}
