package org.sweepscope.model.matrix;

import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.yaml.YamlNode;

/** The {@code exp-name} of a job. */
final class ExpName {
    private ExpName() {}

    static String of(Row row, int concurrency) {
        String prefix = row.entry().modelPrefix() + "_";
        if (row.scenario() == Scenario.FIXED) {
            return prefix + sequence(row);
        }
        if (!row.entry().multinode()) {
            String speculation = row.get("spec-decoding").text();
            return prefix + "tp" + row.get("tp").text() + "_conc" + concurrency + "_" + offload(row)
                    + (speculation.isEmpty() || speculation.equals("none") ? "" : "_spec-" + speculation);
        }
        Worker first = row.workers().get(0);
        String decode = row.worker(Role.DECODE)
                .map(worker -> tag(worker, worker.count()))
                .orElseGet(() -> tag(first, 0));
        return prefix + "p" + tag(first, first.count()) + "_d" + decode + "_conc" + concurrency
                + (DramBudget.offloads(row) ? "_" + offload(row) : "");
    }

    /** Upstream has names for two pairs of lengths only. */
    static String sequence(Row row) {
        String pair = row.group().node().get("isl").asInt().orElse(0) + "_"
                + row.group().node().get("osl").asInt().orElse(0);
        return switch (pair) {
            case "1024_1024" -> "1k1k";
            case "8192_1024" -> "8k1k";
            default -> pair;
        };
    }

    private static String offload(Row row) {
        if (row.get("offloading").isSet()) {
            return "offload" + row.get("offloading").text();
        }
        YamlNode backend = row.get("kv-offload-backend");
        return DramBudget.offloads(row)
                ? "kvdram-" + backend.get("name").or(backend).text()
                : "kvnone";
    }

    private static String tag(Worker worker, int count) {
        int ep = worker.size(Dimension.EP);
        int dwdp = worker.node().get("dwdp-size").asInt().orElse(1);
        return count + "x" + worker.size(Dimension.TP) + (ep == 1 ? "" : "ep" + ep)
                + (worker.dpAttention() ? "dpa" : "") + (dwdp > 1 ? "dwdp" + dwdp : "");
    }
}
