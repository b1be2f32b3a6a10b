package org.sweepscope.model.workspace;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/**
 * Which of upstream's format changes a workspace shows. A branch can lag main by weeks, so this is read from the files
 * and never from a date.
 *
 * @param early before July 2026: no offload backends, cluster labels or hardware records
 * @param declaresPipelineAndContext workers can state {@code pp}, {@code dcp-size} and {@code pcp-size}
 * @param declaresTransfer entries can state {@code kv-p2p-transfer}
 * @param current September 2026 or later: schema 2 recipes, all of them in the checkout
 * @param fragments rows link by {@code srt-recipe-dir}, and the master supplies model and image
 * @param statesGpus workers state {@code gpus-per-worker}
 * @param workerBlocks some row has a {@code worker} block
 * @param backendMappings rows give their {@code kv-offload-backend} as a mapping
 */
public record Revision(
        boolean early,
        boolean declaresPipelineAndContext,
        boolean declaresTransfer,
        boolean current,
        boolean fragments,
        boolean statesGpus,
        boolean workerBlocks,
        boolean backendMappings) {

    private static final int SAMPLE = 9;
    private static final int ODD = 5;

    static Revision detect(
            Layout layout, Runners runners, List<Entry> entries, Documents documents, List<String> recipes) {
        boolean workerBlocks = false;
        int backends = 0;
        int mappings = 0;
        for (Entry entry : entries) {
            for (Row row : entry.rows()) {
                workerBlocks |= row.hasWorkerBlock();
                YamlNode backend = row.get(MasterField.KV_OFFLOAD_BACKEND);
                backends += backend.isSet() ? 1 : 0;
                mappings += backend instanceof YamlMap ? 1 : 0;
            }
        }
        // One entry with a field from another time is a mistake in that entry, not a new revision.
        Predicate<MasterField> usual = field -> using(entries, field.key()).count() * 2 >= Math.max(1, entries.size());
        Predicate<MasterField> used =
                field -> using(entries, field.key()).findAny().isPresent();
        boolean fragments = usual.test(MasterField.SRT_RECIPE_DIR);
        boolean current = fragments || !layout.project().isEmpty() || mostlySchema2(documents, recipes);
        boolean early = !current && (layout.early() || runners.flat());
        boolean transfer = current
                || common(
                        using(entries, MasterField.KV_P2P_TRANSFER.key()).count(),
                        entries.stream().filter(Entry::disagg).count());
        boolean beforeTransfer =
                !transfer && !used.test(MasterField.ROUTER) && entries.stream().anyMatch(Entry::disagg);
        boolean sizes = !(early || beforeTransfer)
                || entries.stream()
                        .filter(Entry::multinode)
                        .flatMap(entry -> entry.rows().stream())
                        .flatMap(row -> row.workers().stream())
                        .anyMatch(worker -> Stream.of(Dimension.PP, Dimension.DCP, Dimension.PCP)
                                .anyMatch(
                                        size -> worker.node().get(size.field()).exists()));
        return new Revision(
                early,
                sizes,
                transfer,
                current,
                fragments,
                usual.test(MasterField.GPUS_PER_WORKER),
                workerBlocks,
                common(mappings, backends));
    }

    /** More than the odd entry that an old branch took over from a newer one. */
    private static boolean common(long having, long of) {
        return having > 0 && having * ODD >= of;
    }

    boolean follows(Convention convention, Layout layout) {
        return switch (convention) {
            case OFFLOAD_BACKENDS -> !early;
            case PIPELINE_AND_CONTEXT_SIZES -> declaresPipelineAndContext;
            case KV_TRANSFER_REQUIRED -> declaresTransfer;
            case NODE_COUNTS, MULTINODE_DRAM_BUDGETS, AGENTIC_EVALS, CONTAINER_DEFAULTS, EXTENDED_CHANGELOG, POLICIES ->
                current;
            case SHARED_BLOCKS, ONE_VARIANT_PER_ROW -> fragments;
            case RECIPE_FOLDERS -> fragments && !layout.flat();
            case WORKER_BLOCKS ->
                !layout.flat() && (fragments || !layout.project().isEmpty() || (current && workerBlocks));
            case STATED_GPUS, KNOWN_CONCURRENCIES -> statesGpus;
        };
    }

    /** Whether the schema has the fields that came after August 2026. */
    public boolean later() {
        return current || workerBlocks;
    }

    /**
     * Upstream dropped the budget some time after fragments came, apart from any other change. The entries that state
     * one are weighed against those that offload without.
     */
    boolean budgetsDram(List<Entry> entries) {
        Predicate<Entry> states = entry ->
                entry.groups().stream().anyMatch(group -> group.dramShare().isSet());
        long with = entries.stream().filter(states).count();
        long without = entries.stream()
                .filter(states.negate())
                .filter(entry -> entry.rows().stream().anyMatch(Row::offloadsToDram))
                .count();
        if (with + without == 0) {
            return !statesGpus;
        }
        return with >= without || !(fragments || statesGpus);
    }

    /** The entries that have the field at any depth. Those of a file that never spells it are not searched. */
    private static Stream<Entry> using(List<Entry> entries, String field) {
        Map<Source, Boolean> spells = new HashMap<>();
        return entries.stream()
                .filter(entry -> spells.computeIfAbsent(
                        entry.keySpan().source(), source -> source.text().contains(field)))
                .filter(entry -> has(entry.node(), field));
    }

    private static boolean has(YamlNode node, String name) {
        for (YamlMap.Field field : node.fields()) {
            if (field.name().equals(name) || has(field.value(), name)) {
                return true;
            }
        }
        for (YamlNode item : node.items()) {
            if (has(item, name)) {
                return true;
            }
        }
        return false;
    }

    /** An even sample that agrees spares parsing hundreds of recipes. */
    private static boolean mostlySchema2(Documents documents, List<String> recipes) {
        if (recipes.size() > SAMPLE) {
            long sampled = schema2(
                    documents,
                    IntStream.range(0, SAMPLE)
                            .mapToObj(i -> recipes.get(i * recipes.size() / SAMPLE))
                            .toList());
            if (sampled == 0 || sampled == SAMPLE) {
                return sampled > 0;
            }
        }
        return schema2(documents, recipes) * 2 > recipes.size();
    }

    private static long schema2(Documents documents, List<String> recipes) {
        return documents.all(recipes).stream()
                .map(ParsedFile::root)
                .filter(root ->
                        root.get("schema").or(root.at("base", "schema")).asInt().orElse(1) >= 2)
                .count();
    }
}
