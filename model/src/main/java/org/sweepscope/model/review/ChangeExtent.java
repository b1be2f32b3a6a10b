package org.sweepscope.model.review;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.sweepscope.model.bind.VariantChoice;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.NotChecked;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.scripts.ScriptLink;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.UnreadableValue;

/** Works out how much of a change the check could look at. */
final class ChangeExtent {
    private final Report report;

    ChangeExtent(Report report) {
        this.report = report;
    }

    ChangeVerdict verdict(Base base, List<Finding> fresh, EntryChanges changes) {
        Map<List<String>, Integer> gaps = new LinkedHashMap<>();
        Map<Row, List<Job>> byRow = changes.running().stream()
                .collect(Collectors.groupingBy(Job::row, LinkedHashMap::new, Collectors.toList()));
        byRow.forEach((row, jobs) ->
                obstacles(row, jobs).forEach(why -> gaps.merge(List.of(row.entry().key(), why), 1, Integer::sum)));
        List<String> limits = new ArrayList<>(base.caveats());
        limits.addAll(changes.unlisted());
        report.scope().scriptChanges().common().forEach(common -> limits.add(common.describe()));
        limits.addAll(unknownFeatures(byRow.keySet().stream().map(Row::id).collect(Collectors.toSet())));
        return new ChangeVerdict(
                fresh,
                changes.running().size(),
                changes.entries().stream()
                        .mapToInt(entry -> (int) entry.count(EntryChange.Kind.REMOVED))
                        .sum(),
                gaps.entrySet().stream()
                        .map(gap -> new ChangeVerdict.Gap(
                                gap.getKey().get(0), gap.getValue(), gap.getKey().get(1)))
                        .toList(),
                List.copyOf(limits));
    }

    /** One reason for each of the row's jobs that was not compared. */
    private List<String> obstacles(Row row, List<Job> jobs) {
        Optional<String> ofRow = obstacle(row);
        if (ofRow.isPresent() || row.entry().multinode()) {
            return jobs.stream().flatMap(job -> ofRow.stream()).toList();
        }
        try {
            return VariantChoice.of(report.workspace(), row).stream()
                    .filter(choice -> choice.picked().isEmpty())
                    .flatMap(choice -> jobs.stream().filter(job -> job.concurrencies().contains(choice.conc())))
                    .map(job -> "its recipe has no variant that fits it, or has several")
                    .toList();
        } catch (UnreadableValue malformed) {
            return jobs.stream().map(job -> "its row has a value that cannot be read").toList();
        }
    }

    private Optional<String> obstacle(Row row) {
        RecipeLink link = report.workspace().recipe(row);
        if (!(link instanceof RecipeLink.None)) {
            return link.variants().isEmpty() ? Optional.of(link.obstacle()) : Optional.empty();
        }
        ScriptLink script = report.scope().scripts().link(row);
        return Optional.of(link.obstacle()
                + (script.paths().isEmpty()
                        ? ", and " + script.obstacle()
                        : ". The script was read as text for upstream's policies, such as acceptance lengths and"
                                + " patches, but not for the parallelism, speculation and offload that the labels state"));
    }

    private List<String> unknownFeatures(Set<RowId> changed) {
        return report.notChecked().stream()
                .map(unknown -> new NotChecked(
                        unknown.feature(),
                        unknown.rules(),
                        unknown.rows().stream().filter(changed::contains).toList()))
                .filter(unknown -> !unknown.rows().isEmpty())
                .map(NotChecked::describeWithRows)
                .toList();
    }
}
