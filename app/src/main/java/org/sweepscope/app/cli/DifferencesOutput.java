package org.sweepscope.app.cli;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.history.ConfigDifferences;
import org.sweepscope.model.history.ConfigDifferences.DifferingSetting;
import org.sweepscope.model.history.ConfigDifferences.EntryCommit;

/** What differs between configs, for a terminal. */
final class DifferencesOutput {
    private DifferencesOutput() {}

    /** A line for each setting, then one for each commit. */
    static List<String> lines(ConfigDifferences differences) {
        return Stream.concat(
                        differences.settings().stream().map(DifferencesOutput::line),
                        differences.changes().stream().map(DifferencesOutput::line))
                .toList();
    }

    private static String line(DifferingSetting setting) {
        return setting.path() + ": "
                + setting.values().stream()
                        .map(value -> value.isEmpty() ? "(not set)" : oneLine(value))
                        .collect(Collectors.joining(" -> "));
    }

    private static String line(EntryCommit change) {
        return "%s %.8s%s: %s"
                .formatted(
                        change.date(),
                        change.commit(),
                        change.pr() == null ? "" : ", pull request " + change.pr(),
                        oneLine(change.description()));
    }

    private static String oneLine(String text) {
        return text.strip().replaceAll("\\s*\\R\\s*", "; ");
    }
}
