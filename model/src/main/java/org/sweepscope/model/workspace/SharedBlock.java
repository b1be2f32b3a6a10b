package org.sweepscope.model.workspace;

import java.util.Locale;
import java.util.Optional;
import org.sweepscope.model.core.Internal;

/** A file of {@code configs/srt-recipes/} that goes under a recipe fragment: its benchmark command, or its telemetry. */
@Internal
public enum SharedBlock {
    AGENTIC,
    FIXED_SEQUENCE_SINGLE,
    FIXED_SEQUENCE_MULTI,
    TELEMETRY_DCGM,
    TELEMETRY_NATIVE;

    public static SharedBlock benchmark(Row row) {
        SharedBlock fixed = row.entry().multinode() ? FIXED_SEQUENCE_MULTI : FIXED_SEQUENCE_SINGLE;
        return row.scenario() == Scenario.AGENTIC ? AGENTIC : fixed;
    }

    /** Checkouts that have the native block give telemetry to every job; earlier ones only to {@code power} rows. */
    public static Optional<SharedBlock> telemetry(Workspace workspace, Row row, boolean clusterHasExporter) {
        boolean multinode = row.entry().multinode();
        if (TELEMETRY_NATIVE.existsIn(workspace)) {
            return Optional.of(multinode && clusterHasExporter ? TELEMETRY_DCGM : TELEMETRY_NATIVE);
        }
        return multinode && row.get(MasterField.POWER).isTrue() ? Optional.of(TELEMETRY_DCGM) : Optional.empty();
    }

    public String path(Workspace workspace) {
        return workspace.layout().configs() + "/srt-recipes/"
                + name().toLowerCase(Locale.ROOT).replace('_', '-') + ".yaml";
    }

    public boolean existsIn(Workspace workspace) {
        return workspace.tree().isFile(path(workspace));
    }
}
