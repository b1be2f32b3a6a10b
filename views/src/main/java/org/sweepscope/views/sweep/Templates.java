package org.sweepscope.views.sweep;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.yaml.BlockText;

/** What a new row or entry starts as. */
final class Templates {
    private static final List<Workload> USUAL =
            List.of(Workload.AGENTIC, new Workload.FixedLength(8192, 1024), new Workload.FixedLength(1024, 1024));

    private Templates() {}

    /** The entry's own workloads first. */
    static List<Workload> workloads(Entry entry) {
        return Stream.concat(entry.groups().stream().flatMap(group -> group.workload().stream()), USUAL.stream())
                .distinct()
                .toList();
    }

    static String row(Entry entry, Workload workload) {
        return entry.rows().stream()
                .reduce((best, next) -> next.group().workload().equals(Optional.of(workload))
                                || !best.group().workload().equals(Optional.of(workload))
                        ? next
                        : best)
                .map(nearest -> BlockText.of(nearest.node()))
                .orElse("tp: 8\nconc-list: [4]\n");
    }

    static String entry(Entry like) {
        return like.key() + "-new:\n" + BlockText.of(like.node()).indent(2);
    }
}
