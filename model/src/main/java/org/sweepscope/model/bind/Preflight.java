package org.sweepscope.model.bind;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.matrix.Job;

/** What was looked at to tell whether jobs can start, and what was found. */
@Internal
public record Preflight(List<Item> items) {
    public static final Preflight NONE = new Preflight(List.of());

    /** In the order in which they need attention. */
    public enum Status {
        /** The jobs are known not to start, or to measure something else, so they are blocked. */
        MISSING,
        /** It could not be told. This blocks nothing. */
        NOT_CHECKED,
        FOUND;

        /** "missing", "not checked" or "found". */
        public String words() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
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

        /** A sentence to follow the detail, with its leading space, that names the jobs; empty when it is about all. */
        public String scope() {
            return jobs.isEmpty() ? "" : JobScope.sentence(jobs);
        }
    }

    /** Why the job is blocked; empty when it is not. */
    public List<Item> blocking(Job job) {
        return items.stream()
                .filter(item -> item.status() == Status.MISSING && item.concerns(job))
                .toList();
    }

    /** Each item's status, subject, detail and jobs. Rows count from 1. */
    public JsonNode json() {
        ArrayNode all = JsonNodeFactory.instance.arrayNode();
        for (Item item : items) {
            ArrayNode jobs = all.addObject()
                    .put("status", item.status().words().replace(' ', '-'))
                    .put("subject", item.subject())
                    .put("detail", item.detail())
                    .putArray("jobs");
            for (Job job : item.jobs()) {
                job.concurrencies()
                        .forEach(jobs.addObject()
                                .put("configKey", job.row().entry().key())
                                .put("row", job.row().index() + 1)
                                .putArray("conc")::add);
            }
        }
        return all;
    }

    public Preflight and(Preflight other) {
        return new Preflight(Stream.concat(items.stream(), other.items.stream()).toList());
    }
}
