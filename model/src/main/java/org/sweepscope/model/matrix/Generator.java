package org.sweepscope.model.matrix;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.Convention;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Variants;
import org.sweepscope.model.workspace.Workspace;

/** Upstream's {@code test-config}. Where that stops at the first invalid entry, this reports it and carries on. */
public final class Generator {
    static final int MAX_JOBS = Variants.MAX_JOBS;

    private final Workspace workspace;
    private final MatrixRequest request;
    private final MasterSchema schema;
    private final List<Job> jobs = new ArrayList<>();
    private final Set<String> errors = new LinkedHashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();

    private Generator(Workspace workspace, MatrixRequest request) {
        this.workspace = workspace;
        this.request = request;
        schema = new MasterSchema(workspace);
    }

    /**
     * Generates the requested jobs.
     *
     * @throws SweepscopeException when the request names what is not there, or is past the limit of jobs
     */
    public static Generated generate(Workspace workspace, MatrixRequest request) {
        return new Generator(workspace, request).run();
    }

    private Generated run() {
        EntrySelection selection = new EntrySelection(workspace, request.files());
        Set<Entry> chosen = selection.matching(request.keys());
        for (ParsedFile file : selection.files()) {
            file.problem().ifPresent(broken -> errors.add(String.valueOf(broken.getMessage())));
            schema.of(file).forEach(problem -> errors.add(problem.toString()));
        }
        chosen.forEach(this::expand);
        selection.loaded().stream().filter(entry -> !chosen.contains(entry)).forEach(this::noteIfInvalid);
        requireConcurrencies();
        List<Job> result =
                new EvalSelection(workspace.follows(Convention.AGENTIC_EVALS)).apply(named(), request.evals());
        noteDifferences();
        return new Generated(request.trim() ? trimmed(result) : result, List.copyOf(errors), List.copyOf(notes));
    }

    private void expand(Entry entry) {
        if (!usable(schema.of(entry))) {
            return;
        }
        if (lacksTransfer(entry)) {
            notes.add(entry.keySpan() + ": upstream refuses disagg: true without kv-p2p-transfer.");
        }
        for (Row row : entry.rows()) {
            if (!wanted(row) || !usable(schema.of(row))) {
                continue;
            }
            if (row.scenario() == Scenario.VIDEO) {
                notes.add(entry.key() + ": video-generation rows are left out, as their expansion is not known.");
                continue;
            }
            try {
                expand(row);
            } catch (UnreadableValue e) {
                errors.add(String.valueOf(e.getMessage()));
            }
        }
    }

    private boolean lacksTransfer(Entry entry) {
        return workspace.follows(Convention.KV_TRANSFER_REQUIRED)
                && entry.disagg()
                && entry.rows().stream()
                        .anyMatch(row -> !row.get(MasterField.KV_P2P_TRANSFER).isSet());
    }

    private boolean usable(List<SchemaProblem> problems) {
        boolean usable = true;
        for (SchemaProblem problem : problems) {
            (isInvalid(problem) ? errors : notes).add(problem.toString());
            usable &= !isInvalid(problem);
        }
        return usable;
    }

    private static boolean isInvalid(SchemaProblem problem) {
        return problem.kind() == SchemaProblem.Kind.INVALID;
    }

    private void noteIfInvalid(Entry entry) {
        Stream.concat(schema.of(entry).stream(), entry.rows().stream().flatMap(row -> schema.of(row).stream()))
                .filter(Generator::isInvalid)
                .findFirst()
                .ifPresent(problem -> notes.add(problem + " Upstream may refuse the whole file for this."));
    }

    private boolean wanted(Row row) {
        return admits(request.scenarios(), row.scenario())
                && (row.scenario() != Scenario.FIXED || admits(request.sequences(), ExpName.sequence(row)));
    }

    private static <T> boolean admits(List<T> filter, T value) {
        return filter.isEmpty() || filter.contains(value);
    }

    private void expand(Row row) {
        List<Integer> values = row.concurrencies().stream()
                .filter(value -> admits(request.concurrencies(), value))
                .toList();
        List<String> runners = runners(row.entry().runner());
        if (jobs.size() + (long) Matrix.count(row, values) * runners.size() > MAX_JOBS) {
            throw new SweepscopeException("With " + row + " the matrix passes the limit of "
                    + Words.count(MAX_JOBS, "job") + ". Ask for fewer keys.");
        }
        List<Job> own = runners.isEmpty() ? List.of() : Matrix.jobs(workspace, row, values);
        if (!own.isEmpty() && NodeCount.isGenerated(workspace, row)) {
            noteNodes(own.get(0));
        }
        if (!own.isEmpty() && DramBudget.mayPredateBudget(workspace, row)) {
            notes.add(row.entry().key() + ": total-cpu-dram-gb is left out, as runners.yaml has no hardware record for "
                    + row.entry().runner() + ". From August 2026 upstream refuses that.");
        }
        if (request.runnerFilter().isEmpty()) {
            jobs.addAll(own);
        } else if (row.entry().multinode()) {
            runners.forEach(runner -> own.forEach(job -> jobs.add(job.with("runner", runner))));
        } else {
            own.forEach(job -> runners.forEach(runner -> jobs.add(job.with("runner", runner))));
        }
    }

    private void noteNodes(Job job) {
        RecipeLink link = workspace.recipe(job.row());
        if (!job.fields().containsKey(Job.NODE_COUNT)) {
            notes.add(job.row() + ": node-count is left out, as neither the recipe nor runners.yaml gives it.");
        }
        if (link instanceof RecipeLink.Missing
                || link instanceof RecipeLink.Broken
                || link instanceof RecipeLink.BadSelector) {
            notes.add(job.row() + ": " + link.describe() + " Upstream refuses such a row.");
        }
    }

    private List<String> runners(String label) {
        return request.runnerFilter().isEmpty()
                ? List.of(label)
                : Stream.concat(Stream.of(label), workspace.runners().labels().getOrDefault(label, List.of()).stream())
                        .filter(name -> name.contains(request.runnerFilter()))
                        .distinct()
                        .toList();
    }

    /** Only the newest generator minds a concurrency that no row has. */
    private void requireConcurrencies() {
        Set<Integer> unknown = new TreeSet<>(request.concurrencies());
        if (workspace.follows(Convention.KNOWN_CONCURRENCIES) && errors.isEmpty()) {
            jobs.forEach(job -> job.concurrencies().forEach(unknown::remove));
            if (!unknown.isEmpty()) {
                throw new SweepscopeException("No selected row has the concurrency " + Words.list(unknown) + ".");
            }
        }
    }

    private List<Job> named() {
        for (String name : request.expNames()) {
            long found = jobs.stream().filter(job -> job.expName().equals(name)).count();
            if (found != 1) {
                throw new SweepscopeException(
                        "The exp-name " + name + " must match one job, but matches " + found + ".");
            }
        }
        return jobs.stream()
                .filter(job -> admits(request.expNames(), job.expName()))
                .toList();
    }

    private static List<Job> trimmed(List<Job> all) {
        return EvalSelection.grouped(all.stream(), EvalSelection::deployment).stream()
                .map(Generator::lowest)
                .toList();
    }

    /** A deployment that had an eval keeps it, at the concurrency that is left. */
    private static Job lowest(List<Job> deployment) {
        Job job = Collections.min(deployment, Comparator.comparing(each -> Collections.min(each.concurrencies())));
        int lowest = Collections.min(job.concurrencies());
        boolean multinode = job.row().entry().multinode();
        Job kept = multinode ? job.withConcurrencies(List.of(lowest)) : job;
        return deployment.stream()
                .filter(EvalSelection::isMarked)
                .findFirst()
                .map(marked -> EvalSelection.markLike(kept, marked))
                .orElse(kept);
    }

    private void noteDifferences() {
        boolean agenticEvals = workspace.follows(Convention.AGENTIC_EVALS);
        if (agenticEvals && request.evals() != MatrixRequest.Evals.NONE) {
            notes.add("Upstream changes its eval selection often. This is that of October 2026, and may differ from "
                    + "your checkout's; --no-evals is not affected.");
        } else if (!agenticEvals && !workspace.follows(Convention.PIPELINE_AND_CONTEXT_SIZES)) {
            notes.add("The checkout is older than August 2026. Its generator may differ in max-model-len, "
                    + "agentic job names and eval selection.");
        }
    }
}
