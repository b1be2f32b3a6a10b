package org.sweepscope.model.matrix;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.yaml.YamlNode;

/** Picks the jobs that run an accuracy evaluation. It looks at the whole list, so the picks depend on what is in it. */
final class EvalSelection {
    private static final int LEAST_CONCURRENCY = 16;
    private static final String RUN = "run-eval";
    private static final String ONLY = "eval-only";
    private static final String CONC = "eval-conc";
    private static final String FRAMEWORK = "eval-framework";
    private static final String SUITE = "eval-suite";
    private static final List<String> MODEL = List.of("model", "runner", "framework", "precision");

    private record Suite(String framework, String name) {}

    private static final Suite USUAL = new Suite("lm-eval", "");
    private static final YamlNode VENDOR_SUITES = UpstreamFacts.policy("vendor-evals");

    private final boolean later;

    /** {@code later} is for layouts from September 2026 on. */
    EvalSelection(boolean later) {
        this.later = later;
    }

    List<Job> apply(List<Job> jobs, MatrixRequest.Evals mode) {
        return switch (mode) {
            case NONE -> jobs;
            case MARKED -> marked(jobs, later);
            case ONLY -> evalOnly(marked(jobs, true).stream().filter(EvalSelection::isMarked));
            case ALL -> evalOnly(everything(jobs));
        };
    }

    static boolean isMarked(Job job) {
        return Objects.equals(job.fields().get(RUN), true);
    }

    /** Equal for jobs that differ only in concurrency and in being picked. */
    static Object deployment(Job job) {
        return job.fieldsExcept(Job.CONC, Job.EXP_NAME, RUN, CONC, FRAMEWORK, SUITE);
    }

    /** Gives a job the eval of another of its deployment. */
    static Job markLike(Job job, Job marked) {
        Job result = job.with(RUN, true);
        if (marked.fields().containsKey(FRAMEWORK)) {
            result = result.with(FRAMEWORK, marked.text(FRAMEWORK)).with(SUITE, marked.text(SUITE));
        }
        return marked.fields().containsKey(CONC) ? result.with(CONC, job.highestConcurrency()) : result;
    }

    static Collection<List<Job>> grouped(Stream<Job> jobs, Function<Job, Object> key) {
        return jobs.collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    private List<Job> marked(List<Job> jobs, boolean withAgentic) {
        Set<Job> picks = picks(jobs, withAgentic);
        List<Job> result = new ArrayList<>();
        List<Job> appended = new ArrayList<>();
        for (Job job : jobs) {
            Suite vendor = vendorSuite(job);
            if (vendor == null) {
                result.add(picks.contains(job) ? mark(job, USUAL) : job.with(RUN, false));
            } else {
                result.add(mark(job, vendor));
                if (picks.contains(job)) {
                    appended.add(mark(job, USUAL).with(ONLY, true));
                }
            }
        }
        result.addAll(appended);
        return result;
    }

    private @Nullable Suite vendorSuite(Job job) {
        YamlNode own = VENDOR_SUITES.get(job.row().entry().modelPrefix());
        return later && isAgentic(job) && own.isSet()
                ? new Suite(own.get("framework").text(), own.get("suite").text())
                : null;
    }

    private Set<Job> picks(List<Job> jobs, boolean withAgentic) {
        List<Job> eligible = jobs.stream()
                .filter(job -> is8k1k(job) || (withAgentic && isAgentic(job)))
                .toList();
        Set<Job> picks = new LinkedHashSet<>();
        Stream<Job> fixed = eligible.stream().filter(job -> !isMultinode(job) && is8k1k(job) && isBusy(job));
        for (List<Job> bucket : grouped(fixed, job -> model(job, MasterField.SPEC_DECODING.key(), Worker.DP_ATTN))) {
            List<Integer> values = bucket.stream()
                    .map(Job::highestConcurrency)
                    .distinct()
                    .sorted()
                    .toList();
            List<Integer> wanted = List.of(values.get(values.size() - 1), values.get(values.size() / 2));
            bucket.stream()
                    .filter(job -> wanted.contains(job.highestConcurrency()))
                    .forEach(picks::add);
        }
        grouped(eligible.stream().filter(job -> isMultinode(job) && isBusy(job)), EvalSelection::deployment)
                .forEach(bucket -> picks.add(highest(bucket)));
        grouped(
                        eligible.stream().filter(job -> !isMultinode(job) && isAgentic(job)),
                        job -> later
                                ? model(job, MasterField.SPEC_DECODING.key(), Worker.DP_ATTN, "image")
                                : model(job))
                .forEach(bucket -> picks.add(highest(bucket)));
        if (!later) {
            return picks;
        }
        grouped(eligible.stream().filter(job -> isMultinode(job) && isAgentic(job)), job -> model(job)).stream()
                .filter(bucket -> bucket.stream().noneMatch(picks::contains))
                .map(EvalSelection::highest)
                .toList()
                .forEach(picks::add);
        return grouped(picks.stream(), EvalSelection::storedIdentity).stream()
                .map(same -> Collections.min(
                        same, Comparator.comparing(job -> job.row().offloadsToDram())))
                .collect(Collectors.toSet());
    }

    /** What upstream's results database can tell apart: not the image, the offloading or the recipe. */
    private static Object storedIdentity(Job job) {
        return List.of(
                model(job, MasterField.SPEC_DECODING.key(), "isl", "osl", "disagg"),
                job.row().topology(),
                job.highestConcurrency());
    }

    private Stream<Job> everything(List<Job> jobs) {
        Stream<Job> eligible = jobs.stream().filter(job -> is8k1k(job) || isAgentic(job));
        return grouped(eligible, job -> isMultinode(job) ? deployment(job) : job).stream()
                .map(bucket -> {
                    Job first = bucket.get(0);
                    Suite suite = Objects.requireNonNullElse(vendorSuite(first), USUAL);
                    if (!isMultinode(first)) {
                        return mark(first, suite);
                    }
                    Job merged = first.withConcurrencies(bucket.stream()
                            .flatMap(job -> job.concurrencies().stream())
                            .distinct()
                            .sorted()
                            .toList());
                    return isAgentic(first)
                            ? mark(merged, suite)
                            : withSuite(merged, suite).with("eval-all-concs", true);
                });
    }

    private Job mark(Job job, Suite suite) {
        Job marked = withSuite(job, suite);
        return isMultinode(job) ? marked.with(CONC, job.highestConcurrency()) : marked;
    }

    private Job withSuite(Job job, Suite suite) {
        Job marked = job.with(RUN, true);
        return later ? marked.with(FRAMEWORK, suite.framework()).with(SUITE, suite.name()) : marked;
    }

    private static List<Job> evalOnly(Stream<Job> jobs) {
        return jobs.map(job -> job.with(ONLY, true)).toList();
    }

    private static List<String> model(Job job, String... more) {
        List<String> key = new ArrayList<>(MODEL);
        Collections.addAll(key, more);
        key.replaceAll(job::text);
        return key;
    }

    /** The first, on a tie. */
    private static Job highest(List<Job> bucket) {
        return Collections.max(bucket, Comparator.comparingInt(Job::highestConcurrency));
    }

    private static boolean isBusy(Job job) {
        return job.highestConcurrency() >= LEAST_CONCURRENCY;
    }

    private static boolean isMultinode(Job job) {
        return job.row().entry().multinode();
    }

    private static boolean isAgentic(Job job) {
        return job.row().scenario() == Scenario.AGENTIC;
    }

    private static boolean is8k1k(Job job) {
        return !isAgentic(job) && ExpName.sequence(job.row()).equals("8k1k");
    }
}
