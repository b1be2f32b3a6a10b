package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.Map;
import org.sweepscope.model.check.EntryRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.Gpus;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.Convention;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.MasterField;

final class RunnerUnknown extends EntryRule {
    RunnerUnknown() {
        super(
                "runner-unknown",
                Severity.WARNING,
                "`runner` is a label in `runners.yaml`. A runner's name, or the start of one, is only a notice, as is a label with a suffix in the layouts before July 2026.",
                "If no machine carries the label, the job waits for ever.");
    }

    @Override
    protected Verdict judge(Scope scope, Entry entry) {
        Map<String, List<String>> labels = scope.workspace().runners().labels();
        String runner = entry.runner();
        if (labels.isEmpty() || runner.isEmpty()) {
            return runner.isEmpty() ? Verdict.NOT_APPLICABLE : Verdict.unknown("runners.yaml is missing or broken");
        }
        if (labels.containsKey(runner)) {
            return Verdict.AGREE;
        }
        boolean stem = labels.values().stream()
                .flatMap(List::stream)
                .anyMatch(
                        name -> name.equals(runner) || name.startsWith(runner + "_") || name.startsWith(runner + "-"));
        // The early file listed few of the labels that pick some of a GPU's machines, and nothing held a master to it.
        boolean narrower = !scope.workspace().follows(Convention.OFFLOAD_BACKENDS)
                && labels.keySet().stream().anyMatch(label -> runner.startsWith(label + "-"));
        String hint = Words.nearest(
                        runner,
                        labels.keySet().stream()
                                .filter(label -> Gpus.key(label).equals(entry.gpu()))
                                .toList(),
                        runner.length())
                .map(near -> ", such as " + near)
                .orElse("");
        return Verdict.disagree(
                        "runner %s is not a label in runners.yaml%s. Add the label, or use one that is there%s."
                                .formatted(runner, stem ? ", though runners are named so" : "", hint),
                        entry.get(MasterField.RUNNER).written())
                .as(stem || narrower ? Severity.INFO : Severity.WARNING);
    }
}
