package org.sweepscope.model.matrix;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;

/** One element of the generated matrix. */
public final class Job {
    static final String CONC = "conc";
    static final String EXP_NAME = "exp-name";
    static final String NODE_COUNT = "node-count";

    private final Workspace workspace;
    private final Row row;
    private final List<Integer> concurrencies;
    private final Map<String, @Nullable Object> fields;

    Job(Workspace workspace, Row row, List<Integer> concurrencies, Map<String, @Nullable Object> fields) {
        this.workspace = workspace;
        this.row = row;
        this.concurrencies = List.copyOf(concurrencies);
        this.fields = Collections.unmodifiableMap(fields);
    }

    public Row row() {
        return row;
    }

    /** One value, except in a multinode fixed-length job, which runs its row's whole list. */
    public List<Integer> concurrencies() {
        return concurrencies;
    }

    /** Upstream's name for the job. It is not unique. */
    public String expName() {
        return text(EXP_NAME);
    }

    /** Empty when neither the recipe nor {@code runners.yaml} tells. It may have to read the recipe. */
    public OptionalInt nodes() {
        return NodeCount.of(workspace, row);
    }

    /** The GPUs of all workers, as the master declares them. */
    public int gpus() {
        return row.gpus();
    }

    /** Upstream's JSON object, in its order: maps, lists, strings, numbers, booleans and null. */
    public Map<String, @Nullable Object> fields() {
        return fields;
    }

    /** The fields that the jobs of one setup share: all but the concurrency and the name. */
    public Map<String, @Nullable Object> setup() {
        return fieldsExcept(CONC, EXP_NAME);
    }

    /** Empty when the field is absent. */
    String text(String field) {
        return Objects.toString(fields.get(field), "");
    }

    int highestConcurrency() {
        return Collections.max(concurrencies);
    }

    /** A field that is new goes last. */
    Job with(String field, Object value) {
        if (value.equals(fields.get(field))) {
            return this;
        }
        Map<String, @Nullable Object> changed = new LinkedHashMap<>(fields);
        changed.put(field, value);
        return new Job(workspace, row, concurrencies, changed);
    }

    /** For a multinode job only: its name stays. */
    Job withConcurrencies(List<Integer> values) {
        return new Job(workspace, row, values, with(CONC, values).fields);
    }

    /** The fields but those named, to tell which jobs are equal in all else. */
    Map<String, @Nullable Object> fieldsExcept(String... names) {
        Map<String, @Nullable Object> rest = new LinkedHashMap<>(fields);
        for (String name : names) {
            rest.remove(name);
        }
        return rest;
    }

    @Override
    public String toString() {
        return row + " " + expName();
    }
}
