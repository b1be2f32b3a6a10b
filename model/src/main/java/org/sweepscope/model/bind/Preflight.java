package org.sweepscope.model.bind;

import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.matrix.Job;

/** What was looked at to tell whether jobs can start, and what was found. */
public record Preflight(List<Item> items) {
    public static final Preflight NONE = new Preflight(List.of());

    /** In the order in which they need attention. */
    public enum Status {
        /** The jobs are known not to start, or to measure something else, so they are blocked. */
        MISSING,
        /** It could not be told. This blocks nothing. */
        NOT_CHECKED,
        FOUND
    }

    /**
     * One thing that jobs need.
     *
     * @param subject a few words, such as "srtctl" or "Client variables"
     * @param detail whole sentences: what was found where, or what is lacking and how to supply it
     * @param jobs those that need it; empty for all
     */
    public record Item(Status status, String subject, String detail, List<Job> jobs) {
        /** Jobs are generated anew for each plan, so they are told apart by row and concurrency. */
        public boolean concerns(Job job) {
            return jobs.isEmpty()
                    || jobs.stream()
                            .anyMatch(own -> own.row().id().equals(job.row().id())
                                    && own.concurrencies().equals(job.concurrencies()));
        }
    }

    /** Why the job is blocked; empty when it is not. */
    public List<Item> blocking(Job job) {
        return items.stream()
                .filter(item -> item.status() == Status.MISSING && item.concerns(job))
                .toList();
    }

    public Preflight and(Preflight other) {
        return new Preflight(Stream.concat(items.stream(), other.items.stream()).toList());
    }
}
