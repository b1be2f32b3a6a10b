package org.sweepscope.model.workspace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Gpus;
import org.sweepscope.model.core.Pool;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;

/** One item of a {@code search-space}: a deployment and the concurrencies to run it at. */
public final class Row {
    private static final String NONE = "none";

    private final Entry entry;
    private final Group group;
    private final int index;
    private final YamlPath path;
    private final YamlNode node;
    private volatile @Nullable List<Worker> workers;
    private volatile @Nullable Map<String, Setting> settings;

    Row(Entry entry, Group group, int index, YamlPath path, YamlNode node) {
        this.entry = entry;
        this.group = group;
        this.index = index;
        this.path = path;
        this.node = node;
    }

    public Entry entry() {
        return entry;
    }

    public Group group() {
        return group;
    }

    public Scenario scenario() {
        return group.scenario();
    }

    /** Among all rows of the entry, from 0. */
    public int index() {
        return index;
    }

    public RowId id() {
        return new RowId(entry.file(), entry.key(), path);
    }

    /** From the root of its file. */
    public YamlPath path() {
        return entry.path().resolve(path);
    }

    public YamlNode node() {
        return node;
    }

    public YamlNode get(String name) {
        return node.get(name);
    }

    /** The field as it holds for this row, be it written on the row, its group or its entry. */
    public YamlNode get(MasterField field) {
        return switch (field.holder) {
            case ENTRY -> entry.get(field);
            case ROW_OR_ENTRY -> inherited(field.key());
            case GROUP -> group.node().get(field.key());
            case ROW, WORKER -> get(field.key());
        };
    }

    /** Where {@link #get(MasterField)} finds the field, from the root of the file. */
    public YamlPath path(MasterField field) {
        return switch (field.holder) {
            case ENTRY -> entry.path().key(field.key());
            case ROW_OR_ENTRY -> inheritedPath(field.key());
            case GROUP -> entry.path().resolve(group.path()).key(field.key());
            case ROW, WORKER -> path().key(field.key());
        };
    }

    /** A field that may stand on the row or on its entry: {@code router}, {@code kv-p2p-transfer}. */
    public YamlNode inherited(String name) {
        return get(name).or(entry.get(name));
    }

    /** Where {@link #inherited} finds the field, from the root of the file. */
    public YamlPath inheritedPath(String name) {
        return (get(name).isSet() ? path() : entry.path()).key(name);
    }

    /** The worker blocks as written. A single-node row is its own worker. */
    public List<Worker> workers() {
        List<Worker> known = workers;
        if (known == null) {
            known = readWorkers();
            workers = known;
        }
        return known;
    }

    private List<Worker> readWorkers() {
        List<Worker> blocks = new ArrayList<>();
        for (String name : List.of("worker", "prefill", "decode")) {
            if (get(name).isSet()) {
                blocks.add(new Worker(name, path().key(name), get(name)));
            }
        }
        return blocks.isEmpty() ? List.of(new Worker(Worker.SINGLE_NODE, path(), node)) : List.copyOf(blocks);
    }

    /** The block that describes a role. Until September 2026 an aggregated worker was written under {@code prefill}. */
    public Optional<Worker> worker(Role role) {
        return workers().stream()
                .filter(worker -> role == Role.AGGREGATED
                        ? !worker.block().equals("decode")
                        : worker.block().equals(role.key()))
                .findFirst();
    }

    /** False also for the older spelling of one pool, a {@code decode} block with no workers. */
    public boolean disaggregated() {
        return get("decode").isSet() && node.at("decode", "num-worker").asInt().orElse(1) != 0;
    }

    /** Empty when the row is too malformed to tell. */
    public Optional<Topology> topology() {
        return topology(Worker::pool);
    }

    /** As results are labelled. Masters write "no expert parallelism" as 0 or 1; results always have 1. */
    public Optional<Topology> publishedTopology() {
        return topology(worker -> worker.pool(Math.max(1, worker.size(Dimension.EP))));
    }

    private Optional<Topology> topology(Function<Worker, Pool> pool) {
        try {
            Pool first = pool.apply(workers().get(0));
            return disaggregated()
                    ? worker(Role.DECODE).map(decode -> new Topology.Disaggregated(first, pool.apply(decode)))
                    : Optional.of(new Topology.Aggregated(first));
        } catch (UnreadableValue e) {
            return Optional.empty();
        }
    }

    /** Whether its one pool is written as a {@code worker}. */
    public boolean hasWorkerBlock() {
        return workers().get(0).block().equals("worker");
    }

    /** The GPUs of all workers, as the master declares them. */
    public int gpus() {
        return workers().stream().mapToInt(Worker::totalGpus).sum();
    }

    /** The list, or the start of the range. */
    public YamlNode concurrencyNode() {
        YamlNode list = get(MasterField.CONC_LIST);
        return list.items().isEmpty() ? get(MasterField.CONC_START).or(list) : list;
    }

    /** The list as written; or the range, which doubles and always ends on its end. */
    public List<Integer> concurrencies() {
        List<YamlNode> listed = get(MasterField.CONC_LIST).items();
        if (!listed.isEmpty()) {
            return listed.stream()
                    .map(item -> UnreadableValue.integer(item, "a concurrency"))
                    .toList();
        }
        int start = integer(MasterField.CONC_START);
        int end = integer(MasterField.CONC_END);
        if (start < 1 || start > end) {
            throw new UnreadableValue(
                    get(MasterField.CONC_START), MasterField.CONC_START.key(), "between 1 and conc-end");
        }
        return range(start, end, 2);
    }

    /** As {@link #concurrencies}, but none when they are malformed, which the schema check reports. */
    public List<Integer> readableConcurrencies() {
        try {
            return concurrencies();
        } catch (UnreadableValue malformed) {
            return List.of();
        }
    }

    /** Throws {@link UnreadableValue} when the field is missing or no whole number. */
    public int integer(MasterField field) {
        return UnreadableValue.integer(get(field), field.key());
    }

    public static List<Integer> range(int start, int end, int step) {
        return LongStream.concat(
                        LongStream.iterate(start, value -> value < end, value -> value * step), LongStream.of(end))
                .mapToObj(Math::toIntExact)
                .toList();
    }

    /** The job's {@code additional-settings} by name. A later one wins, as in the shell that exports them. */
    public Map<String, Setting> settings() {
        Map<String, Setting> known = settings;
        if (known == null) {
            known = Collections.unmodifiableMap(readSettings());
            settings = known;
        }
        return known;
    }

    private Map<String, Setting> readSettings() {
        Map<String, Setting> found = new LinkedHashMap<>();
        for (Worker worker : workers()) {
            for (YamlNode item : worker.node().get("additional-settings").items()) {
                for (String word : words(item.text().strip())) {
                    int equals = word.indexOf('=');
                    if (equals > 0) {
                        found.put(word.substring(0, equals), new Setting(word.substring(equals + 1), item));
                    }
                }
            }
        }
        return found;
    }

    private static List<String> words(String text) {
        StringTokenizer tokens = new StringTokenizer(text, " \t\n\u000B\f\r");
        List<String> words = new ArrayList<>();
        while (tokens.hasMoreTokens()) {
            words.add(tokens.nextToken());
        }
        return words;
    }

    /** The value of one {@code NAME=value}, and the list item that holds it. */
    public record Setting(String value, YamlNode item) {}

    @Override
    public String toString() {
        return entry.key() + " " + id().label();
    }

    public boolean speculates() {
        return get(MasterField.SPEC_DECODING).isSet()
                && !get(MasterField.SPEC_DECODING).text().equals(NONE);
    }

    /** {@code none} or {@code dram}. */
    public String offloading() {
        return get(MasterField.KV_OFFLOADING).isSet()
                ? get(MasterField.KV_OFFLOADING).text()
                : NONE;
    }

    public boolean offloadsToDram() {
        return offloading().equals("dram");
    }

    /** The name of the offload backend, which for a few days was a plain string. */
    public YamlNode offloadBackend() {
        YamlNode backend = get(MasterField.KV_OFFLOAD_BACKEND);
        return backend instanceof YamlMap ? backend.get("name") : backend;
    }

    /** As results are labelled: the method, or {@code none}. */
    public String publishedSpec() {
        return speculates() ? label(get(MasterField.SPEC_DECODING)) : NONE;
    }

    /** As results are labelled: the backend, {@code none}, or {@code on} when no backend is named. */
    public String publishedOffload() {
        String mode = label(get(MasterField.KV_OFFLOADING).or(get(MasterField.OFFLOADING)));
        String backend = label(offloadBackend().or(get(MasterField.OFFLOADING)));
        return mode.isEmpty() || mode.equals(NONE) ? NONE : backend.isEmpty() ? "on" : backend;
    }

    /** As results are labelled: the runner's GPU, or {@code prefill+decode} where the workers name two kinds. */
    public String publishedGpu() {
        List<String> kinds = workers().stream()
                .map(worker -> Gpus.key(worker.get(MasterField.HARDWARE).text()))
                .filter(kind -> !kind.isEmpty())
                .distinct()
                .toList();
        return kinds.size() > 1 ? String.join("+", kinds) : entry.gpu();
    }

    private static String label(YamlNode value) {
        return value.text().strip().toLowerCase(Locale.ROOT);
    }

    public Span place(MasterField field) {
        return place(field.key());
    }

    /** Where the field is written; or, when it is left to its default, the row's first key. */
    public Span place(String field) {
        return node.placeOf(field);
    }

    /** The values that the row takes from its entry and its group, for comparing two rows. */
    public Map<String, @Nullable Object> context() {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (YamlNode holder : List.of(entry.node(), group.node())) {
            holder.fields().stream()
                    .filter(field -> !path.steps().contains(field.name()))
                    .forEach(field -> values.put(field.name(), field.value().plain()));
        }
        return values;
    }

    /** Equal for two rows of an entry that differ only in concurrency, or in spelling out a default. */
    public List<Object> setup() {
        return List.of(scenario(), setup(group.node()), setup(node));
    }

    private static Map<String, @Nullable Object> setup(YamlNode mapping) {
        Map<String, @Nullable Object> values = new HashMap<>();
        for (YamlMap.Field field : mapping.fields()) {
            Object value = field.value() instanceof YamlMap
                    ? setup(field.value())
                    : field.value().plain();
            if (!MasterField.CONCURRENCY.contains(field.name())
                    && !field.name().equals(MasterField.SEARCH_SPACE.key())
                    && !Objects.equals(MasterField.DEFAULTS.get(field.name()), value)) {
                values.put(field.name(), value);
            }
        }
        return values;
    }
}
