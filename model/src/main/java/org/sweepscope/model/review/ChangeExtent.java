package org.sweepscope.model.review;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.bind.VariantChoice;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.NotChecked;
import org.sweepscope.model.check.Remark;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.check.RuleInfo;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.scripts.ScriptLink;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.UnreadableValue;

/** Works out how much of a change the check could look at. */
final class ChangeExtent {
    private final Report report;

    /** By entry and reason, the rules that could not judge. Worked out when first asked for. */
    private @Nullable Map<String, Map<String, Set<String>>> unjudged;

    ChangeExtent(Report report) {
        this.report = report;
    }

    ChangeVerdict verdict(Base base, List<Finding> fresh, EntryChanges changes) {
        Map<List<String>, Integer> gaps = new LinkedHashMap<>();
        Map<Row, List<Job>> byRow = changes.running().stream()
                .collect(Collectors.groupingBy(Job::row, LinkedHashMap::new, Collectors.toList()));
        byRow.forEach((row, jobs) -> obstacles(row, jobs)
                .forEach(why -> gaps.merge(List.of(row.entry().key(), why), 1, Integer::sum)));
        List<String> limits = new ArrayList<>(base.caveats());
        limits.addAll(changes.unlisted());
        report.disabled().keySet().stream()
                .filter(rule -> !base.report().disabled().containsKey(rule))
                .forEach(rule -> limits.add("The change switches off " + rule + ", so that was not checked."));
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
                                gap.getKey().get(0),
                                gap.getValue(),
                                gap.getKey().get(1)))
                        .toList(),
                List.copyOf(limits));
    }

    List<String> reading(String key) {
        List<Row> rows = report.workspace().entry(key).map(Entry::rows).orElse(List.of());
        List<String> sentences = new ArrayList<>();
        List<String> scripts = rows.stream()
                .flatMap(row -> report.scope().scripts().files(row).stream())
                .distinct()
                .toList();
        if (!scripts.isEmpty()) {
            sentences.add("Read as text: " + Words.list(scripts) + ".");
        }
        // The verdict has already said that such rows are not compared at all.
        Set<String> said = rows.stream()
                .map(report.workspace()::recipe)
                .filter(link -> link.compared().isEmpty())
                .map(RecipeLink::obstacle)
                .collect(Collectors.toSet());
        unjudged().getOrDefault(key, Map.of()).forEach((reason, rules) -> {
            if (!said.contains(reason)) {
                sentences.add("Not judged: " + Words.list(rules) + ", because " + reason + ".");
            }
        });
        return sentences;
    }

    private synchronized Map<String, Map<String, Set<String>>> unjudged() {
        if (unjudged == null) {
            unjudged = new HashMap<>();
            for (RuleInfo rule : report.coverage().keySet()) {
                for (Remark remark : report.remarks(rule.id())) {
                    if (!remark.agrees() && remark.configKey() != null) {
                        unjudged.computeIfAbsent(remark.configKey(), unseen -> new TreeMap<>())
                                .computeIfAbsent(remark.text(), unseen -> new TreeSet<>())
                                .add(rule.id());
                    }
                }
            }
        }
        return unjudged;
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
                    .flatMap(choice ->
                            jobs.stream().filter(job -> job.concurrencies().contains(choice.conc())))
                    .map(job -> "its recipe has no variant that fits it, or has several")
                    .toList();
        } catch (UnreadableValue malformed) {
            return jobs.stream()
                    .map(job -> "its row has a value that cannot be read")
                    .toList();
        }
    }

    private Optional<String> obstacle(Row row) {
        RecipeLink link = report.workspace().recipe(row);
        if (!(link instanceof RecipeLink.None)) {
            return link.compared().isEmpty() ? Optional.of(link.obstacle()) : Optional.empty();
        }
        ScriptLink script = report.scope().scripts().link(row);
        return Optional.of(
                link.obstacle()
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
