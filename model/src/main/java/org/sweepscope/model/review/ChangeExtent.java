package org.sweepscope.model.review;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.bind.VariantChoice;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.NotChecked;
import org.sweepscope.model.check.Remark;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.check.RuleInfo;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.change.ScriptChanges;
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
    private static final int FILES_SHOWN = 5;

    private record Doubt(RuleInfo rule, String reason) {}

    private final Report report;

    /** By entry, the rules that could not judge. Worked out when first asked for. */
    private @Nullable Map<String, List<Doubt>> doubts;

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
        limits.addAll(commonScripts());
        // A compared job is no comfort where a rule that could have failed it had nothing to go by.
        List<String> doubtful = unjudged(
                byRow.keySet().stream()
                        .filter(row -> obstacle(row).isEmpty())
                        .map(row -> row.entry().key())
                        .collect(Collectors.toSet()),
                rule -> rule.severity() == Severity.ERROR);
        Stream.concat(
                        doubtful.stream(),
                        unknownFeatures(byRow.keySet().stream().map(Row::id).collect(Collectors.toSet())))
                .distinct()
                .forEach(limits::add);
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
        List<String> sentences = new ArrayList<>();
        List<String> scripts = rows(key).stream()
                .flatMap(row -> report.scope().scripts().files(row).stream())
                .distinct()
                .toList();
        if (!scripts.isEmpty()) {
            sentences.add("Read as text: " + Words.list(scripts) + ".");
        }
        sentences.addAll(unjudged(Set.of(key), rule -> true));
        return sentences;
    }

    /** A sentence for each reason why some of the rules could not judge the entries. */
    private List<String> unjudged(Set<String> keys, Predicate<RuleInfo> wanted) {
        // The verdict says in other words that such rows are not compared at all.
        Set<String> said = keys.stream()
                .flatMap(key -> rows(key).stream())
                .map(report.workspace()::recipe)
                .filter(link -> link.compared().isEmpty())
                .map(RecipeLink::obstacle)
                .collect(Collectors.toSet());
        Map<String, Set<String>> rules = new TreeMap<>();
        for (String key : keys) {
            for (Doubt doubt : doubts().getOrDefault(key, List.of())) {
                if (wanted.test(doubt.rule()) && !said.contains(doubt.reason())) {
                    rules.computeIfAbsent(doubt.reason(), unseen -> new TreeSet<>())
                            .add(doubt.rule().id());
                }
            }
        }
        return rules.entrySet().stream()
                .map(reason -> "Not checked: " + Words.list(reason.getValue()) + ", because " + reason.getKey() + ".")
                .toList();
    }

    private List<Row> rows(String key) {
        return report.workspace().entry(key).map(Entry::rows).orElse(List.of());
    }

    private synchronized Map<String, List<Doubt>> doubts() {
        if (doubts == null) {
            doubts = new HashMap<>();
            for (RuleInfo rule : report.coverage().keySet()) {
                for (Remark remark : report.remarks(rule.id())) {
                    if (!remark.agrees() && remark.configKey() != null) {
                        doubts.computeIfAbsent(remark.configKey(), unseen -> new ArrayList<>())
                                .add(new Doubt(rule, remark.text()));
                    }
                }
            }
        }
        return doubts;
    }

    /** A library gets a sentence of its own; launchers and tools share one. */
    private List<String> commonScripts() {
        List<String> sentences = new ArrayList<>();
        List<String> unused = new ArrayList<>();
        for (ScriptChanges.Common script : report.scope().scriptChanges().common()) {
            if (script.users().isEmpty()) {
                unused.add(script.edit().title());
            } else {
                sentences.add(script.describe());
            }
        }
        if (!unused.isEmpty()) {
            sentences.add("Not checked: what the change to " + Words.few(unused, FILES_SHOWN, "file", "files")
                    + " does to jobs.");
        }
        return sentences;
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

    private Stream<String> unknownFeatures(Set<RowId> changed) {
        return report.notChecked().stream()
                .filter(unknown -> !Collections.disjoint(changed, unknown.rows()))
                .map(NotChecked::describe);
    }
}
