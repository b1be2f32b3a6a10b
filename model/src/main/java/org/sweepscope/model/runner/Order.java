package org.sweepscope.model.runner;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.matrix.Generated;
import org.sweepscope.model.matrix.Generator;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.matrix.MatrixRequest;
import org.sweepscope.model.matrix.RowConcurrency;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Workspace;

/**
 * What the user wants to run.
 *
 * @param id of the submission to come: letters, digits and hyphens, and unique, so that remote jobs can be named by it
 * @param editor the workspace with its draft
 * @param concurrencies only jobs with these are run; empty for all
 * @param skipped what is left out of those jobs
 */
public record Order(
        String id, Editor editor, List<String> keys, List<Integer> concurrencies, Set<RowConcurrency> skipped) {
    private static final DateTimeFormatter DAY =
            DateTimeFormatter.ofPattern("yyyyMMdd", Locale.ROOT).withZone(ZoneOffset.UTC);

    public Order(String id, Editor editor, List<String> keys, List<Integer> concurrencies) {
        this(id, editor, keys, concurrencies, Set.of());
    }

    public static Order of(Editor editor, List<String> keys, List<Integer> concurrencies) {
        editor.requireValidSyntax("submitted");
        keys.forEach(editor.workspace()::requireEntry);
        String id =
                DAY.format(Instant.now()) + "-" + UUID.randomUUID().toString().substring(0, 6);
        return new Order(id, editor, keys.stream().distinct().toList(), List.copyOf(concurrencies));
    }

    public Order without(Set<RowConcurrency> next) {
        return new Order(id, editor, keys, concurrencies, Set.copyOf(next));
    }

    /** With its change counted from that commit. */
    public Order since(String commit) {
        return new Order(id, editor.startingAt(editor.start().at(commit)), keys, concurrencies, skipped);
    }

    public Workspace workspace() {
        return editor.workspace();
    }

    public List<Entry> entries() {
        return keys.stream().map(workspace()::requireEntry).toList();
    }

    /** The throughput jobs, and why any are missing. */
    public Generated matrix() {
        return Generator.generate(workspace(), MatrixRequest.at(keys, concurrencies))
                .without(skipped);
    }

    public List<Job> jobs() {
        return matrix().jobs();
    }
}
