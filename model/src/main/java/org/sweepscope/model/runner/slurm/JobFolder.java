package org.sweepscope.model.runner.slurm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.core.InertText;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.detail.JobFiles;
import org.sweepscope.model.results.fetch.Download;
import org.sweepscope.model.runner.Task;

/** The folder that {@code srtctl} makes for a job: its recipe, its metadata, and logs and results under {@code logs/}. */
final class JobFolder {
    private static final long MAX_BYTES = 8L << 30;
    private static final Pattern LISTED = Pattern.compile("\\s*(\\d{1,18}) \\./(.+)");
    /** No part starts with a dot, so none leads out of the folder. */
    private static final Pattern PLAIN_PATH = Pattern.compile("(?:\\w[\\w .,=+@-]*/)*\\w[\\w .,=+@-]*");
    /** What describes the job or holds its results. Logs and server metrics, which can be gigabytes, come only on request. */
    private static final Pattern WANTED = Pattern.compile("config[^/]*\\.yaml|.*\\.json|.*/benchmark-rollup\\.csv");

    private static final Pattern UNWANTED =
            Pattern.compile("(?:.*/)?(?:inputs|[^/]*(?:server_metrics|timeslices|fingerprint|trace)[^/]*)\\.json");

    private static final Pattern DESCRIPTION = Pattern.compile("config[^/]*\\.yaml|\\d+\\.json");

    private final Shell shell;
    private final Task task;
    private final boolean withLogs;
    private final Progress progress;
    private final List<ImportReport.Note> warnings = new ArrayList<>();

    JobFolder(Shell shell, Task task, boolean withLogs, Progress progress) {
        this.withLogs = withLogs;
        this.shell = shell;
        this.task = task;
        this.progress = progress;
    }

    static String tail(Task task, int lines) {
        return "tail -n " + Math.max(0, lines) + " "
                + InertText.shellWord(task.location() + "/logs/sweep_" + task.remoteId() + ".log");
    }

    /** Copies the results into {@code target}; empty if there are none. What cannot be copied becomes a warning. */
    Optional<Download> copyTo(Path target, Map<String, String> labels) {
        List<String> files = files();
        if (warnings.isEmpty()
                && files.stream().allMatch(file -> DESCRIPTION.matcher(file).matches() || isRecording(file))) {
            return Optional.empty();
        }
        try {
            Files.createDirectories(target);
            for (String file : files) {
                copy(file, target.resolve(file));
            }
        } catch (IOException e) {
            throw SweepscopeException.cannot("copy a job's results to", target, e);
        }
        return Optional.of(new Download(target, valid(labels), List.copyOf(warnings)));
    }

    private List<String> files() {
        Shell.Reply reply = shell.run(
                "cd " + InertText.shellWord(task.location())
                        + " && find . -type f \\( -name '*.json' -o -name '*.yaml' -o -name '*.csv' -o -name '*.jsonl' -o -name '*.log' -o -name '*.out' \\) -exec wc -c {} +",
                progress);
        if (!reply.ok()) {
            warn("", reply.complaint());
        }
        List<String> files = new ArrayList<>();
        long total = 0;
        // The smallest first, so that no log pushes a result past the limit.
        for (String line : reply.out()
                .lines()
                .sorted(Comparator.comparingLong(JobFolder::size))
                .toList()) {
            Matcher listed = LISTED.matcher(line);
            String file = listed.matches() ? listed.group(2) : "";
            if (!isResult(file) && !(withLogs && isRecording(file))) {
                continue;
            }
            long size = size(line);
            if (!PLAIN_PATH.matcher(file).matches()) {
                warn(file, "not copied, as its name is not a plain one");
            } else if (total + size > MAX_BYTES) {
                warn(file, "not copied, as the job's results pass the limit of 8 GB");
            } else {
                total += size;
                files.add(file);
            }
        }
        // Upstream's script makes its summary from AIPerf's export. Both would give the same point twice.
        if (files.stream().anyMatch(this::isSummary)) {
            files.removeIf(file -> file.contains("profile_export"));
        }
        return files;
    }

    private static long size(String line) {
        Matcher listed = LISTED.matcher(line);
        return listed.matches() ? Long.parseLong(listed.group(1)) : 0;
    }

    private boolean isResult(String file) {
        return WANTED.matcher(file).matches() && (!UNWANTED.matcher(file).matches() || isSummary(file));
    }

    private static boolean isRecording(String file) {
        return JobFiles.kindOf(SlashPaths.name(file)).isPresent();
    }

    /** The recipe's {@code RESULT_FILENAME} is the task's name. */
    private boolean isSummary(String file) {
        return file.startsWith(task.name(), file.lastIndexOf('/') + 1);
    }

    private void copy(String file, Path target) throws IOException {
        progress.report(-1, "Copying " + file + " of job " + task.remoteId());
        Path part = Files.createDirectories(Objects.requireNonNull(target.getParent()))
                .resolve(".part-" + UUID.randomUUID());
        try {
            Shell.Reply reply = shell.copy("cat " + InertText.shellWord(task.location() + "/" + file), part, progress);
            if (reply.ok()) {
                Files.move(part, target, StandardCopyOption.ATOMIC_MOVE);
            } else {
                warn(file, reply.complaint());
            }
        } finally {
            Files.deleteIfExists(part);
        }
    }

    private Labels valid(Map<String, String> labels) {
        Map<String, String> valid = new HashMap<>();
        labels.forEach((key, value) -> {
            try {
                valid.putAll(new Labels(Map.of(key, value)).values());
            } catch (SweepscopeException e) {
                warn("", String.valueOf(e.getMessage()));
            }
        });
        return new Labels(valid);
    }

    private void warn(String file, String reason) {
        warnings.add(new ImportReport.Note(task.location() + "/" + file, reason));
    }
}
