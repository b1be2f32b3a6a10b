package org.sweepscope.model.review;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.check.RuleInfo;
import org.sweepscope.model.check.Severity;

/** The findings of one rule in one entry or file. One cause often trips many rows. */
public record FindingGroup(String subject, RuleInfo rule, Age age, List<Finding> findings) {
    /** How a finding stands to the base, in the order of showing. Without a base all are {@link #OLD}. */
    public enum Age {
        NEW,
        OLD,
        FIXED
    }

    /** The report's findings and the fixed ones: new ones first, and then worst first. */
    public static List<FindingGroup> of(Report report, @Nullable Change change) {
        Map<Boolean, List<Finding>> fresh = report.findings().stream()
                .collect(Collectors.partitioningBy(finding -> change != null && change.isNew(finding)));
        return Stream.of(
                        of(fresh.getOrDefault(true, List.of()), Age.NEW),
                        of(fresh.getOrDefault(false, List.of()), Age.OLD),
                        of(change == null ? List.of() : change.fixed(), Age.FIXED))
                .flatMap(groups -> groups)
                .toList();
    }

    private static Stream<FindingGroup> of(List<Finding> findings, Age age) {
        Map<List<Object>, List<Finding>> grouped = findings.stream()
                .collect(Collectors.groupingBy(
                        finding -> List.of(subject(finding), finding.rule().id(), finding.severity()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return grouped.values().stream()
                .map(same -> new FindingGroup(subject(same.get(0)), same.get(0).rule(), age, same))
                .sorted(Comparator.comparing(FindingGroup::severity));
    }

    private static String subject(Finding finding) {
        return Objects.requireNonNullElse(finding.configKey(), finding.place().file());
    }

    public static List<Finding> findings(List<FindingGroup> groups) {
        return groups.stream().flatMap(group -> group.findings().stream()).toList();
    }

    public Severity severity() {
        return findings.get(0).severity();
    }

    /** Whether it stands for the same thing as a group of another check. */
    public boolean sameAs(FindingGroup other) {
        return subject.equals(other.subject)
                && rule.equals(other.rule)
                && age == other.age
                && severity() == other.severity();
    }
}
