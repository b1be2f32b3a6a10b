package org.sweepscope.app.window;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.sweepscope.model.review.NewRepository.CommitContent;

/** The sample's made-up past: a commit for each run, worked out backwards from the files as they are today. */
final class SampleHistory {
    private static final String CHANGELOG = "configs/perf-changelog.yaml";
    private static final String RUNS = "sample-results/run_";

    /** A text that a commit replaced everywhere in a range of a file. The commit also added one changelog entry. */
    private record Replacement(String file, String until, String before, String after) {}

    /** The commit of the day on which a run was measured. */
    private record RunCommit(String day, String subject, List<Replacement> changes) {}

    private static final List<RunCommit> NEWEST_FIRST = List.of(
            new RunCommit(
                    "2026-10-01",
                    "Let GB300 decode more requests at once",
                    List.of(new Replacement(
                            "recipes/kimik3/sglang/gb300-fp4/agentic.yaml",
                            "override_1p1d:",
                            "max-running-requests: 256",
                            "max-running-requests: 512"))),
            new RunCommit("2026-09-15", "Measure B300 and GB200", List.of()),
            new RunCommit(
                    "2026-09-01",
                    "Update vLLM on B200 to v0.33.0",
                    List.of(new Replacement(
                            "configs/nvidia-master.yaml", "kimik3-fp4-b300-", "openai:v0.32.0", "openai:v0.33.0"))),
            new RunCommit("2026-08-18", "Measure B200 again", List.of()),
            new RunCommit("2026-08-04", "Add the sweeps, and measure B200", List.of()));

    private SampleHistory() {}

    /** Oldest first. */
    static List<CommitContent> of(Map<String, byte[]> today) {
        List<CommitContent> commits = new ArrayList<>();
        Map<String, byte[]> files = new HashMap<>(today);
        for (RunCommit run : NEWEST_FIRST) {
            commits.add(
                    0,
                    new CommitContent(
                            LocalDate.parse(run.day()).atTime(6, 0).toInstant(ZoneOffset.UTC),
                            run.subject() + "\n\nThis commit is made up, and its results are synthetic.\n",
                            Map.copyOf(files)));
            files.keySet().removeIf(path -> path.startsWith(RUNS) && path.contains(run.day()));
            run.changes().forEach(change -> undo(change, files));
        }
        return commits;
    }

    private static void undo(Replacement change, Map<String, byte[]> files) {
        String text = text(files, change.file());
        int end = text.indexOf(change.until());
        String earlier = text.substring(0, end).replace(change.after(), change.before()) + text.substring(end);
        files.put(change.file(), earlier.getBytes(UTF_8));
        String log = text(files, CHANGELOG);
        files.put(
                CHANGELOG,
                (log.substring(0, log.lastIndexOf("- config-keys:")).stripTrailing() + "\n").getBytes(UTF_8));
    }

    private static String text(Map<String, byte[]> files, String path) {
        return new String(Objects.requireNonNull(files.get(path), path), UTF_8);
    }
}
