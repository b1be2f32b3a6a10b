package org.sweepscope.model.review;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sweepscope.model.bind.VariantChoice;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Workspace;

/** Works out how much of a change the check could look at. */
final class ChangeExtent {
    private final Report report;
    private final Workspace head;

    ChangeExtent(Report report) {
        this.report = report;
        head = report.workspace();
    }

    ChangeVerdict verdict(Base base, List<Finding> fresh, EntryChanges changes) {
        Map<List<String>, Integer> gaps = new LinkedHashMap<>();
        for (Job job : changes.running()) {
            obstacle(job).ifPresent(why -> gaps.merge(List.of(job.row().entry().key(), why), 1, Integer::sum));
        }
        List<String> limits = new ArrayList<>(base.caveats());
        limits.addAll(changes.unlisted());
        return new ChangeVerdict(
                fresh,
                changes.running().size(),
                changes.entries().stream()
                        .mapToInt(entry -> (int) entry.count(EntryChange.Kind.REMOVED))
                        .sum(),
                gaps.entrySet().stream()
                        .map(gap -> new ChangeVerdict.Gap(
                                gap.getKey().get(0),
                                gap.getValue(),
                                gap.getKey().get(1)))
                        .toList(),
                List.copyOf(limits));
    }

    private Optional<String> obstacle(Job job) {
        RecipeLink link = report.workspace().recipe(job.row());
        if (link.compared().isEmpty()) {
            return Optional.of(link.obstacle());
        }
        try {
            return job.row().entry().multinode()
                            || VariantChoice.of(head, job.row()).stream()
                                    .filter(choice -> job.concurrencies().contains(choice.conc()))
                                    .allMatch(choice -> choice.picked().isPresent())
                    ? Optional.empty()
                    : Optional.of("its recipe has not exactly one variant that fits");
        } catch (UnreadableValue malformed) {
            return Optional.of("its row has a value that cannot be read");
        }
    }
}
