package org.sweepscope.model.bind;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.workspace.Entry;

/** Says which jobs a message is about. */
@Internal
public final class JobScope {
    private JobScope() {}

    /** " This concerns key (rows 1 and 3).", with rows counted from 1 as in the names of the recipes. */
    public static String sentence(List<Job> jobs) {
        Map<Entry, Set<Integer>> rows = new LinkedHashMap<>();
        jobs.stream()
                .map(Job::row)
                .forEach(row -> rows.computeIfAbsent(row.entry(), entry -> new TreeSet<>())
                        .add(row.index() + 1));
        return rows.entrySet().stream()
                .map(entry -> entry.getKey().key()
                        + (entry.getValue().size() == entry.getKey().rows().size()
                                ? ""
                                : " (" + Words.named("row", entry.getValue()) + ")"))
                .collect(Collectors.joining(", ", " This concerns ", "."));
    }
}
