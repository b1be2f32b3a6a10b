package org.sweepscope.model.check.change;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.scripts.LaunchScripts;
import org.sweepscope.model.scripts.Script;
import org.sweepscope.model.scripts.StatedSettings;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlMap;

/** Tells a change to how jobs are labelled, queued or watched from a change to what they run. */
@Internal
public final class Relabelling {
    private static final Set<String> ALWAYS = keys(
            MasterField.RUNNER,
            MasterField.ROUTER,
            MasterField.PRECISION,
            MasterField.KV_P2P_TRANSFER,
            MasterField.KV_OFFLOAD_BACKEND,
            MasterField.HARDWARE);

    /** A multinode job runs its recipe, whatever these say. */
    private static final Set<String> BESIDE_A_RECIPE =
            keys(MasterField.SPEC_DECODING, MasterField.DISAGG, MasterField.KV_OFFLOADING);

    private static final Set<String> OF_A_WORKER = Stream.concat(
                    Stream.of(Dimension.values()).map(Dimension::field), Stream.of(Worker.DP_ATTN, Worker.COUNT))
            .collect(Collectors.toUnmodifiableSet());

    private static final Set<String> UNMEASURED_PARTS =
            Set.of("name", "identity", "slurm", "sbatch_directives", "health_check", "telemetry", "reporting");

    private static final Pattern DRAM_BUDGET = Pattern.compile("@dram|TOTAL_CPU_DRAM");

    private Relabelling() {}

    private static Set<String> keys(MasterField... fields) {
        return Stream.of(fields).map(MasterField::key).collect(Collectors.toUnmodifiableSet());
    }

    /** Whether each row of the entry has {@link #origins}. */
    public static boolean covers(Workspace base, Workspace head, LaunchScripts scripts, Entry entry) {
        return base.entry(entry.key()).isPresent()
                && entry.rows().stream()
                        .allMatch(row -> !origins(base, head, scripts, row).isEmpty());
    }

    /** The base's rows that have each of the row's jobs on the same GPU, at most with other labels and bookkeeping. */
    public static List<Row> origins(Workspace base, Workspace head, LaunchScripts scripts, Row row) {
        Predicate<String> label = labels(scripts, row, RowRecipes.of(head, row));
        return base.entry(row.entry().key()).stream()
                .filter(before -> before.gpu().equals(row.entry().gpu()))
                .flatMap(before -> before.rows().stream())
                .filter(old -> job(old, label).equals(job(row, label))
                        && !row.readableConcurrencies().isEmpty()
                        && old.readableConcurrencies().containsAll(row.readableConcurrencies())
                        && setups(head, row).equals(setups(base, old)))
                .toList();
    }

    private static Predicate<String> labels(LaunchScripts scripts, Row row, RowRecipes recipes) {
        if (!row.entry().multinode()) {
            return ALWAYS::contains;
        }
        if (!recipes.variants().isEmpty() && !row.entry().llmd()) {
            boolean takesBudget = recipes.files().stream()
                    .anyMatch(file -> DRAM_BUDGET.matcher(file.source().text()).find());
            return field -> ALWAYS.contains(field)
                    || BESIDE_A_RECIPE.contains(field)
                    || OF_A_WORKER.contains(field)
                    || (field.equals("dram-utilization") && !takesBudget);
        }
        List<Source> readers = Stream.concat(
                        scripts.launchers().of(row.entry()).stream().map(Script::source),
                        scripts.files(row).stream().flatMap(path -> scripts.source(path).stream()))
                .toList();
        return field -> ALWAYS.contains(field) || (OF_A_WORKER.contains(field) && unread(field, readers));
    }

    /** The workflow exports a worker's {@code dp-attn} as {@code PREFILL_DP_ATTN} or {@code DECODE_DP_ATTN}. */
    private static boolean unread(String field, List<Source> readers) {
        String ending = field.toUpperCase(Locale.ROOT).replace('-', '_');
        return !readers.isEmpty()
                && readers.stream()
                        .map(Source::text)
                        .noneMatch(text -> text.contains("PREFILL_" + ending) || text.contains("DECODE_" + ending));
    }

    /** Of the offload backend only the name counts, by which scripts choose one. */
    private static List<@Nullable Object> job(Row row, Predicate<String> label) {
        String backend = label.test(MasterField.KV_OFFLOADING.key())
                ? ""
                : row.offloadBackend().text();
        return Stream.<Object>concat(row.setup().stream(), Stream.<Object>of(row.context(), backend))
                .<@Nullable Object>map(part -> without(part, label))
                .toList();
    }

    /** What the row's throughput recipes say of the measurement. In a recipe, a model is the checkpoint or the draft. */
    private static List<@Nullable Object> setups(Workspace workspace, Row row) {
        Predicate<String> unmeasured = key -> !key.equals("model") && StatedSettings.bookkeeping(key);
        return RowRecipes.of(workspace, row).measuring(workspace, row).stream()
                .<@Nullable Object>map(recipe -> {
                    Map<String, @Nullable Object> parts =
                            recipe.root() instanceof YamlMap map ? map.plain() : new HashMap<>();
                    parts.keySet().removeAll(UNMEASURED_PARTS);
                    return without(parts, unmeasured);
                })
                .toList();
    }

    private static @Nullable Object without(@Nullable Object value, Predicate<String> label) {
        if (!(value instanceof Map<?, ?> fields)) {
            return value;
        }
        Map<String, @Nullable Object> rest = new HashMap<>();
        fields.forEach((name, inner) -> rest.put(String.valueOf(name), without(inner, label)));
        rest.keySet().removeIf(label);
        return rest;
    }
}
