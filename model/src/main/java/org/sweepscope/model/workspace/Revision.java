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
 * @param backendMappings some row gives its {@code kv-offload-backend} as a mapping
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

    static Revision detect(
            Layout layout, Runners runners, List<Entry> entries, Documents documents, List<String> recipes) {
        boolean workerBlocks = false;
        boolean backendMappings = false;
        for (Entry entry : entries) {
            for (Row row : entry.rows()) {
                workerBlocks |= row.get("worker").isSet();
                backendMappings |= row.get("kv-offload-backend") instanceof YamlMap;
            }
        }
        // One entry with a field from another time is a mistake in that entry, not a new revision.
        Predicate<String> usual = name -> using(entries, name).count() * 2 >= Math.max(1, entries.size());
        Predicate<String> used = name -> using(entries, name).findAny().isPresent();
        boolean fragments = usual.test("srt-recipe-dir");
        boolean current = fragments || !layout.project().isEmpty() || mostlySchema2(documents, recipes);
        boolean early = !current && (layout.early() || runners.flat());
        boolean transfer = current || used.test("kv-p2p-transfer");
        boolean beforeTransfer =
                !transfer && !used.test("router") && entries.stream().anyMatch(Entry::disagg);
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
                usual.test("gpus-per-worker"),
                workerBlocks,
                backendMappings);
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
                .filter(entry ->
                        entry.rows().stream().anyMatch(row -> row.offloading().equals("dram")))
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
