package org.sweepscope.model.runner.slurm;

import java.util.List;
import java.util.regex.Pattern;
import org.sweepscope.model.runner.JobState;
import org.sweepscope.model.runner.Task;

/** A job as Slurm reports it, in a line of {@code id|state|reason or exit code|name}. The name may be missing. */
record SlurmState(String id, String state, String remark, String name) {
    /** Not one of Slurm's: a preempted job that the controller still holds and may put back in the queue. */
    static final String MAY_REQUEUE = "PREEMPTED, and Slurm may requeue it.";

    /** Reasons for waiting that time does not cure. */
    private static final Pattern STUCK = Pattern.compile(
            "Partition(NodeLimit|TimeLimit|Config)|BadConstraints|DependencyNeverSatisfied|Invalid(Account|QOS)|.*PerJob(Limit)?");

    /** A heterogeneous job has a line for each part, as {@code 7+0}; a step's line, as {@code 7.batch}, is no job. */
    static List<SlurmState> parse(String text) {
        return text.lines()
                .map(line -> (line.strip() + "|||").split("\\|", -1))
                .filter(cells -> cells[0].matches("\\d+(\\+0)?") && !cells[1].isEmpty())
                .map(cells -> new SlurmState(
                        cells[0].replace("+0", ""), cells[1].replaceFirst("[ +].*", ""), cells[2], cells[3]))
                .toList();
    }

    /** A state that is not known here is taken to hold nodes, as all of Slurm's passing states do. */
    JobState jobState() {
        return switch (state) {
            case "PENDING",
                    "EXPEDITING",
                    MAY_REQUEUE,
                    "REQUEUED",
                    "REQUEUE_HOLD",
                    "REQUEUE_FED",
                    "RESV_DEL_HOLD",
                    "SPECIAL_EXIT" -> JobState.QUEUED;
            case "COMPLETED" -> JobState.SUCCEEDED;
            case "CANCELLED", "REVOKED" -> JobState.CANCELLED;
            case "FAILED", "TIMEOUT", "NODE_FAIL", "OUT_OF_MEMORY", "BOOT_FAIL", "DEADLINE", "PREEMPTED" ->
                JobState.FAILED;
            default -> JobState.RUNNING;
        };
    }

    SlurmState withRemark(String other) {
        return new SlurmState(id, state, other, name);
    }

    SlurmState awaitingRequeue() {
        return new SlurmState(id, MAY_REQUEUE, "", name);
    }

    Task update(Task task) {
        return task.with(jobState(), detail());
    }

    private String detail() {
        if (state.equals("RUNNING") || state.equals("COMPLETED") || state.equals("CANCELLED")) {
            return "";
        }
        if (remark.isEmpty() || remark.equals("None") || remark.equals("0:0")) {
            return state;
        }
        if (remark.matches("\\d+:\\d+")) {
            String[] codes = remark.split(":", -1);
            return state + (codes[1].equals("0") ? " with exit code " + codes[0] : " by signal " + codes[1]);
        }
        return state + " (" + remark + ")"
                + (STUCK.matcher(remark).matches() ? ". It will not start unless the job or the cluster changes." : "");
    }
}
