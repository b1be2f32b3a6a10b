package org.sweepscope.model.bind;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Worker;

/** The DRAM that a job offloads to: the client's variables for it, and the values of {@code @dram.<name>}. */
record HostMemory(Row row, ClusterFacts cluster, Gaps gaps) {
    private static final String MODE = "KV_OFFLOADING";
    private static final String TOTAL = "TOTAL_CPU_DRAM_GB";
    private static final String MARK = "@dram.";
    private static final List<String> NAMES = List.of("total-gb", "total-bytes", "per-gpu-gb", "per-gpu-bytes");
    private static final Pattern IN_JSON = Pattern.compile("(:\\s*)?\"(@dram\\.[\\w-]+)\"");
    private static final long MIB = 1L << 20;
    private static final long GB = 1_000_000_000L;

    /**
     * Makes the job's variables agree with the offload mode that the client will see.
     *
     * @param chosen the values that win over the job's
     */
    void complete(Map<String, String> job, Map<String, String> chosen) {
        String mode = chosen.getOrDefault(MODE, job.getOrDefault(MODE, ""));
        if (mode.equals("none")) {
            job.keySet().removeAll(List.of("KV_OFFLOAD_BACKEND", "KV_OFFLOAD_BACKEND_METADATA"));
        } else if (mode.equals("dram")
                && !chosen.containsKey(TOTAL)
                && job.getOrDefault(TOTAL, "0").equals("0")) {
            shareGb(row.workers().get(0))
                    .ifPresentOrElse(
                            share -> job.put(TOTAL, share),
                            () -> gaps.fatal("DRAM offload needs " + TOTAL
                                    + ", but the master has no budget and runners.yaml no one "
                                    + "available-cpu-dram-mib for the runner. Set 'cluster' or 'variables." + TOTAL
                                    + "' in the runner profile."));
            row.worker(Role.DECODE).flatMap(this::shareGb).ifPresent(share -> job.put("DECODE_CPU_DRAM_GB", share));
        }
    }

    /** Where the master has no budget, upstream's launcher gives a worker its GPUs' share of the node. */
    private Optional<String> shareGb(Worker worker) {
        return cluster.count("available-cpu-dram-mib")
                .flatMap(mib -> cluster.count("gpus-per-node")
                        .map(perNode -> String.valueOf((long) mib * gpusOnNode(worker) / perNode * MIB / GB)));
    }

    private int gpusOnNode(Worker worker) {
        return Math.max(
                1, Math.min(worker.gpus(), cluster.count("gpus-per-node").orElse(worker.gpus())));
    }

    /** A reference becomes a number, but text in a variable or a list. It may also be a value inside a JSON string. */
    void resolveReferences(Block recipe) {
        Map<String, String> variables = recipe.clientVariables();
        String total = variables.getOrDefault(MODE, "").equals("dram") ? variables.getOrDefault(TOTAL, "") : "";
        recipe.replaceStrings((keys, text) -> {
            if (!text.contains(MARK)) {
                return text;
            }
            if (text.startsWith("{") && !IN_JSON.matcher(text).replaceAll("").contains(MARK)) {
                return IN_JSON.matcher(text)
                        .replaceAll(found -> value(found.group(2), total)
                                .map(size -> found.group(1) == null ? "\"" + size + "\"" : found.group(1) + size)
                                .orElse("$0"));
            }
            boolean asText = keys.get(keys.size() - 1).equals(Block.ITEM)
                    || keys.stream().anyMatch(key -> key.equals("env") || key.endsWith("environment"));
            return value(text, total)
                    .<Object>map(size -> asText ? size.toString() : size)
                    .orElse(text);
        });
    }

    private Optional<Long> value(String reference, String total) {
        if (!reference.startsWith(MARK) || !NAMES.contains(reference.substring(MARK.length()))) {
            gaps.fatal("'" + reference + "' is no DRAM reference. One is a whole value, and its name is among "
                    + Words.list(NAMES) + ".");
            return Optional.empty();
        }
        if (!total.matches("[1-9]\\d{0,8}")) {
            gaps.fatal(
                    reference
                            + " has no value, as the job has no DRAM budget. Set kv-offloading: dram on the row, or write a size.");
            return Optional.empty();
        }
        long size = Long.parseLong(total) * (reference.endsWith("bytes") ? GB : 1);
        return Optional.of(
                reference.contains("per-gpu") ? size / gpusOnNode(row.workers().get(0)) : size);
    }
}
