package org.sweepscope.model.matrix;

import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Worker;

/** The {@code exp-name} of a job. */
final class ExpName {
    private ExpName() {}

    static String of(Row row, int concurrency) {
        String prefix = row.entry().modelPrefix() + "_";
        if (row.scenario() == Scenario.FIXED) {
            return prefix + sequence(row);
        }
        if (!row.entry().multinode()) {

            return prefix + "tp" + row.workers().get(0).size(Dimension.TP) + "_conc" + concurrency + "_" + offload(row)
                    + (row.speculates()
                            ? "_spec-" + row.get(MasterField.SPEC_DECODING).text()
                            : "");
        }
        Worker first = row.workers().get(0);
        String decode = row.worker(Role.DECODE)
                .map(worker -> tag(worker, worker.count()))
                .orElseGet(() -> tag(first, 0));
        return prefix + "p" + tag(first, first.count()) + "_d" + decode + "_conc" + concurrency
                + (row.offloadsToDram() ? "_" + offload(row) : "");
    }

    /** Upstream has names for two pairs of lengths only. */
    static String sequence(Row row) {
        String pair = row.get(MasterField.ISL).asInt().orElse(0) + "_"
                + row.get(MasterField.OSL).asInt().orElse(0);
        return switch (pair) {
            case "1024_1024" -> "1k1k";
            case "8192_1024" -> "8k1k";
            default -> pair;
        };
    }

    private static String offload(Row row) {
        if (row.get(MasterField.OFFLOADING).isSet()) {
            return "offload" + row.get(MasterField.OFFLOADING).text();
        }

        return row.offloadsToDram() ? "kvdram-" + row.offloadBackend().text() : "kvnone";
    }

    private static String tag(Worker worker, int count) {
        int ep = worker.size(Dimension.EP);
        int dwdp = worker.get(MasterField.DWDP_SIZE).asInt().orElse(1);
        return count + "x" + worker.size(Dimension.TP) + (ep == 1 ? "" : "ep" + ep)
                + (worker.dpAttention() ? "dpa" : "") + (dwdp > 1 ? "dwdp" + dwdp : "");
    }
}
