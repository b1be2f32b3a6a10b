package org.sweepscope.model.results.fetch;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.github.Artifact;

/** The artifacts in which a run's jobs left their logs, requests and metrics. */
final class JobArtifacts {
    private static final long MAX_EACH = 512L << 20;
    private static final long MAX_ALL = 8L << 30;
    private static final String SOURCE = "logs and requests";
    private static final Pattern NAME =
            Pattern.compile("(bmk_agentic|bmk|agentic|(?:multinode_)?server_logs|gpu_metrics)_(.+)");

    private JobArtifacts() {}

    /** Each job's own result is among them, because only its name tells which point the files belong to. */
    static List<Artifact> choose(List<Artifact> artifacts, FetchScope scope, BiConsumer<String, String> warn) {
        Map<String, Map<String, Artifact>> jobs = new TreeMap<>();
        for (Artifact artifact : artifacts) {
            Matcher name = NAME.matcher(artifact.name());
            if (name.matches() && scope.wantsAllOf(name.group(2))) {
                jobs.computeIfAbsent(name.group(2), job -> new TreeMap<>()).put(name.group(1), artifact);
            }
        }
        List<Artifact> chosen = new ArrayList<>();
        for (Map<String, Artifact> job : jobs.values()) {
            job.values().removeIf(artifact -> tooLarge(artifact, warn));
            // An agentic job's raw results hold its server log too.
            if (job.containsKey("agentic") && !job.get("agentic").expired()) {
                job.remove("server_logs");
            }
            chosen.addAll(job.values());
        }
        if (bytes(chosen) > MAX_ALL) {
            warn.accept(
                    SOURCE,
                    "not fetched, as those of " + Words.count(jobs.size(), "job") + " are " + size(bytes(chosen))
                            + " and the limit is " + size(MAX_ALL) + "; name the jobs that you need");
            return List.of();
        }
        if (chosen.stream().allMatch(artifact -> artifact.name().startsWith("bmk_"))) {
            warn.accept(
                    SOURCE,
                    scope.jobs().isBlank()
                            ? "the run has none that can be fetched"
                            : "no job with '" + scope.jobs() + "' in its name has any that can be fetched");
        }
        return chosen;
    }

    private static boolean tooLarge(Artifact artifact, BiConsumer<String, String> warn) {
        boolean tooLarge = artifact.bytes() > MAX_EACH && !artifact.expired();
        if (tooLarge) {
            warn.accept(
                    artifact.name(),
                    "not fetched, as it is " + size(artifact.bytes()) + " and the limit is " + size(MAX_EACH)
                            + "; download it yourself and import it with the job's bmk_ artifact");
        }
        return tooLarge;
    }

    static long bytes(List<Artifact> artifacts) {
        return artifacts.stream()
                .filter(artifact -> !artifact.expired())
                .mapToLong(Artifact::bytes)
                .sum();
    }

    static String size(long bytes) {
        return Words.count((bytes + (1 << 20) - 1) >> 20, "MB", "MB");
    }

    /** A name that ends alike for the artifacts of one job, and only for those. Empty for an artifact of the whole run. */
    static Optional<String> fileName(Artifact artifact) {
        Matcher name = NAME.matcher(artifact.name());
        if (!name.matches()) {
            return Optional.empty();
        }
        String job = name.group(2);
        String plain = Download.fileName(job);
        return Optional.of(
                name.group(1) + "_" + plain + (plain.equals(job) ? "" : "_" + Integer.toHexString(job.hashCode())));
    }
}
