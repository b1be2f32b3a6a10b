package org.sweepscope.model.runner.slurm;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sweepscope.model.core.InertText;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;

/** Asks Slurm about jobs: first its controller, which forgets a job minutes after its end, then its accounts. */
final class Queue {
    private static final String SQUEUE = "squeue -h -t all -o '%i|%T|%r|%j' ";
    private static final Pattern EXIT_CODE = Pattern.compile("\\bExitCode=(\\d+:\\d+)");
    private static final Pattern NO_REQUEUE = Pattern.compile("\\bRequeue=(0)\\b");
    private static final Pattern LOG_FILE = Pattern.compile("\\bStdOut=(/\\S*)/logs/sweep_\\S+");

    private final Shell shell;
    private final Progress progress;

    Queue(Shell shell, Progress progress) {
        this.shell = shell;
        this.progress = progress;
    }

    static boolean isJobId(String text) {
        return text.matches("[1-9]\\d{0,17}");
    }

    /**
     * By id. A job that Slurm has forgotten is left out.
     *
     * @throws SweepscopeException when Slurm does not answer, which says nothing about the jobs
     */
    Map<String, SlurmState> states(List<String> ids) {
        Map<String, SlurmState> states = new HashMap<>();
        if (ids.isEmpty()) {
            return states;
        }
        squeue("-j " + list(ids)).forEach(job -> states.put(job.id(), job));
        List<String> forgotten =
                ids.stream().filter(id -> !states.containsKey(id)).toList();
        if (!forgotten.isEmpty()) {
            // Without a database, sacct can still read the completion file, which has no exit codes.
            String script =
                    "sacct -X -P -n -o jobid,state,exitcode,jobname -j %1$s || sacct -c -P -n -o jobid,state -j %1$s";
            SlurmState.parse(shell.run(script.formatted(list(forgotten)), progress)
                            .out())
                    .stream()
                    .filter(job -> forgotten.contains(job.id()))
                    .forEach(job -> states.put(job.id(), job));
        }
        return states;
    }

    /** The job of that name, if it was submitted on or after the day before {@code since}. */
    Optional<SlurmState> named(String name, Instant since) {
        String day = LocalDate.ofInstant(since, ZoneOffset.UTC).minusDays(1).toString();
        String accounts = "sacct -X -P -n -o jobid,state,exitcode,jobname -S " + day + " --name "
                + InertText.shellWord(name) + " || sacct -c -P -n -o jobid,state,state,jobname -S " + day;
        Predicate<SlurmState> wanted = job -> job.name().equals(name);
        return squeue("-n " + InertText.shellWord(name)).stream()
                .filter(wanted)
                .findFirst()
                .or(() -> SlurmState.parse(shell.run(accounts, progress).out()).stream()
                        .filter(wanted)
                        .reduce((requeued, later) -> later));
    }

    /** The job's folder, from where its log goes. */
    Optional<String> folder(String id) {
        return shown(id, LOG_FILE).map(folder -> folder.replace("%j", id));
    }

    /** {@code scancel} succeeds for a job that it does not know, so only the state afterwards tells. */
    Shell.Reply cancel(List<String> ids) {
        return shell.run(
                "scancel " + ids.stream().map(InertText::shellWord).collect(Collectors.joining(" ")), progress);
    }

    private List<SlurmState> squeue(String selection) {
        Shell.Reply reply = shell.run(SQUEUE + selection, progress);
        if (!reply.ok() && !reply.err().contains("Invalid job id")) {
            throw new SweepscopeException("squeue failed: " + reply.complaint());
        }
        return SlurmState.parse(reply.out()).stream().map(this::inFull).toList();
    }

    /** Preemption is a job's end only if the job may not be requeued, or once the controller has forgotten it. */
    private SlurmState inFull(SlurmState job) {
        return switch (job.state()) {
            case "FAILED" -> job.withRemark(shown(job.id(), EXIT_CODE).orElse(job.remark()));
            case "PREEMPTED" -> shown(job.id(), NO_REQUEUE).isPresent() ? job : job.awaitingRequeue();
            default -> job;
        };
    }

    private Optional<String> shown(String id, Pattern field) {
        Matcher value = field.matcher(shell.run("scontrol -o show job " + InertText.shellWord(id), progress)
                .out());
        return value.find() ? Optional.of(value.group(1)) : Optional.empty();
    }

    private static String list(List<String> ids) {
        return InertText.shellWord(String.join(",", ids));
    }
}
