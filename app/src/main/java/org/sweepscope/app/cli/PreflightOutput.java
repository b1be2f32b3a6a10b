package org.sweepscope.app.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.sweepscope.model.bind.Preflight;

/** A preflight as {@code export} and {@code submit} print it. */
final class PreflightOutput {
    private PreflightOutput() {}

    /** A heading and one line for each item, with those that block first. Empty when nothing was looked at. */
    static List<String> lines(Preflight preflight) {
        List<String> lines = new ArrayList<>();
        preflight.items().stream()
                .sorted(Comparator.comparing(Preflight.Item::status))
                .forEach(item -> lines.add("  %-11s  %s: %s%s"
                        .formatted(
                                item.status().words(),
                                item.subject(),
                                item.detail(),
                                item.status() == Preflight.Status.FOUND ? "" : item.scope())));
        if (!lines.isEmpty()) {
            lines.add(0, "Preflight:");
        }
        return lines;
    }
}
