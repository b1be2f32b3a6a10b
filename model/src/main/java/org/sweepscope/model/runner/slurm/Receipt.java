package org.sweepscope.model.runner.slurm;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.io.Json;
import org.sweepscope.model.runner.JobState;
import org.sweepscope.model.runner.Task;

/**
 * What one call of {@code srtctl apply --json} left behind.
 *
 * @param exit its exit code; empty while it runs, or {@link #WITHDRAWN} if it was never started
 * @param records the JSON objects that it printed
 * @param prose its standard error
 * @param recent it was started so lately that it may still be running
 */
record Receipt(String exit, List<JsonNode> records, String prose, boolean recent) {
    static final String WITHDRAWN = "withdrawn";

    private static final int PARTS = 4;
    private static final int MAX_REASON = 800;
    private static final Pattern IGNORED_SETTINGS =
            Pattern.compile("(?:Failed to load or validate srtslurm\\.yaml|SRTSLURM_CONFIG set but file not found).*");

    static Receipt of(Shell.Reply reply) {
        List<String> parts = Shell.parts(reply);
        if (parts.size() != PARTS) {
            throw new Shell.NoAnswer("The answer of srtctl could not be read: " + reply.complaint());
        }
        return new Receipt(
                parts.get(0).strip(),
                parts.get(1).lines().flatMap(line -> parse(line).stream()).toList(),
                withoutChatter(parts.get(2)),
                !parts.get(3).isBlank());
    }

    /** Colours and routine log lines go, and a warning that is logged again and again stays once. */
    private static String withoutChatter(String prose) {
        return prose.replaceAll("\\e\\[[\\d;]*m", "")
                .lines()
                .filter(line -> !line.contains(" | INFO | "))
                .map(line -> line.replaceFirst("^[\\d :-]+\\| \\w+ \\| ", ""))
                .distinct()
                .collect(Collectors.joining("\n"));
    }

    private static Optional<JsonNode> parse(String line) {
        try {
            return Optional.of(Json.mapper().readTree(line)).filter(JsonNode::isObject);
        } catch (JsonProcessingException prose) {
            return Optional.empty();
        }
    }

    /** The task as queued, if {@code srtctl} named its job. */
    Optional<Task> submitted(Task task) {
        List<JsonNode> jobs = records.stream()
                .filter(record -> record.path("status").asText().equals("submitted")
                        && Queue.isJobId(record.path("slurm_job_id").asText()))
                .toList();
        return jobs.stream().findFirst().map(job -> {
            String folder = job.path("output_dir").asText("");
            List<String> others = jobs.stream()
                    .skip(1)
                    .map(other -> other.path("slurm_job_id").asText())
                    .toList();
            String detail = others.isEmpty()
                    ? ""
                    : "srtctl also submitted " + Words.list(others) + ", which Sweepscope does not follow.";
            return task.found(job.path("slurm_job_id").asText(), folder.startsWith("/") ? folder : "")
                    .with(JobState.QUEUED, ignoredSettings().orElse(detail));
        });
    }

    /** {@code srtctl} only warns of a broken {@code srtslurm.yaml}, and submits without its account and partition. */
    Optional<String> ignoredSettings() {
        Matcher warning = IGNORED_SETTINGS.matcher(prose);
        return warning.find()
                ? Optional.of("srtctl ignored its settings. " + shortened(warning.group()))
                : Optional.empty();
    }

    /** Whether it ended by itself and meant that there is no job. When {@code sbatch} times out, there may be one. */
    boolean refused() {
        boolean unexplained = exit.equals("0")
                && records.stream()
                        .noneMatch(record -> record.path("status").asText().matches("error|no-submissions"));
        return exit.matches("\\d{1,3}")
                && Integer.parseInt(exit) < 128
                && !unexplained
                && !prose.matches("(?s).*sbatch: error:[^\n]*timed out.*");
    }

    /** Why there is no job. Of a refusal by {@code sbatch}, and of a missing setup, only standard error tells. */
    String reason() {
        String error = records.stream()
                .map(record -> record.path("error").asText(""))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" "));
        String sbatch = prose.lines()
                .filter(line -> line.contains("sbatch: "))
                .map(line -> line.substring(line.indexOf("sbatch: ")))
                .collect(Collectors.joining(" "));
        String said = Stream.of(sbatch, error, prose)
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse("");
        if (said.isEmpty()) {
            return exit.isEmpty()
                    ? "srtctl has not answered."
                    : "srtctl named no job, and ended with exit code " + exit + ".";
        }
        if (said.contains("'schema': ['Unknown field")) {
            return "This srtctl is too old for a schema 2 recipe. Use the one in the checkout's utils/srt-slurm. "
                    + shortened(said);
        }
        return shortened(said)
                + ignoredSettings()
                        .filter(warning -> !said.equals(prose))
                        .map(warning -> " " + warning)
                        .orElse("");
    }

    /** A Python traceback ends in its cause, so the end is kept. */
    private static String shortened(String text) {
        String line = text.strip().replaceAll("\\s+", " ");
        return line.length() > MAX_REASON
                ? line.substring(0, MAX_REASON / 2) + " … " + line.substring(line.length() - MAX_REASON / 2)
                : line;
    }
}
