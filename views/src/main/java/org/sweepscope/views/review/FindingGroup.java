package org.sweepscope.views.review;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.RuleInfo;
import org.sweepscope.model.check.Severity;

/** The findings of one rule in one entry or file. One cause often trips many rows. */
record FindingGroup(String subject, RuleInfo rule, List<Finding> findings) {
    /** Worst first. */
    static List<FindingGroup> of(List<Finding> findings) {
        Map<List<String>, List<Finding>> grouped = findings.stream()
                .collect(Collectors.groupingBy(
                        finding -> List.of(subject(finding), finding.rule().id()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return grouped.values().stream()
                .map(same -> new FindingGroup(subject(same.get(0)), same.get(0).rule(), same))
                .sorted(Comparator.comparing(FindingGroup::severity))
                .toList();
    }

    private static String subject(Finding finding) {
        return Objects.requireNonNullElse(finding.configKey(), finding.place().file());
    }

    Severity severity() {
        return findings.stream()
                .map(Finding::severity)
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    boolean sameAs(FindingGroup other) {
        return subject.equals(other.subject) && rule.equals(other.rule);
    }
}
