package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The files of one import that leave labels open. They wait for its end, since another file of their run may have them. */
final class UnlabelledFiles {
    private record Waiting(JobFile file, boolean stored, Runnable ifJoined) {}

    private record Match(Waiting waiting, JobFile leader) {}

    private final List<Waiting> waiting = new ArrayList<>();

    /** A file that is {@code stored} is a point already, and only a row of InferenceX's has better labels. */
    void add(JobFile file, boolean stored, Runnable ifJoined) {
        if (file.kind() != JobFile.Kind.ROW) {
            waiting.add(new Waiting(file, stored, ifJoined));
        }
    }

    void settle(Connection connection, ImportWriter writer) throws SQLException {
        if (waiting.isEmpty()) {
            return;
        }
        writer.drain();
        Map<Long, List<JobFile>> leaders =
                Joins.labelledIn(
                                connection,
                                waiting.stream().map(each -> each.file().job()).toList())
                        .stream()
                        .collect(Collectors.groupingBy(JobFile::job));
        Set<Waiting> joined = new HashSet<>();
        Set<List<Object>> taken = new HashSet<>();
        waiting.stream()
                .flatMap(each -> leaders.getOrDefault(each.file().job(), List.of()).stream()
                        .filter(leader ->
                                each.file().follows(leader) && (!each.stored() || leader.kind() == JobFile.Kind.ROW))
                        .map(leader -> new Match(each, leader)))
                .sorted(Comparator.comparingDouble(
                        match -> match.waiting().file().distance(match.leader())))
                .forEachOrdered(match -> {
                    if (!joined.contains(match.waiting())
                            && taken.add(List.of(
                                    match.leader(), match.waiting().file().kind()))) {
                        joined.add(match.waiting());
                    }
                });
        waiting.stream()
                .filter(joined::contains)
                .forEach(each -> each.ifJoined().run());
    }
}
