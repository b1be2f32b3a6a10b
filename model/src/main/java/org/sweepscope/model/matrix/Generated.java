package org.sweepscope.model.matrix;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.yaml.YamlScalar;

/**
 * A generated matrix.
 *
 * @param errors why requested jobs are missing from it
 * @param notes where upstream's generator may do otherwise
 */
public record Generated(List<Job> jobs, List<String> errors, List<String> notes) {
    /** Without some concurrencies of some rows. A job that runs several keeps the others. */
    public Generated without(Set<RowConcurrency> skipped) {
        List<Job> kept = new ArrayList<>();
        for (Job job : jobs) {
            List<Integer> left = job.concurrencies().stream()
                    .filter(value ->
                            !skipped.contains(new RowConcurrency(job.row().id(), value)))
                    .toList();
            if (!left.isEmpty()) {
                kept.add(left.equals(job.concurrencies()) ? job : job.withConcurrencies(left));
            }
        }
        return new Generated(List.copyOf(kept), errors, notes);
    }

    /** One line, spaced and escaped as Python prints it. */
    public String json() {
        StringWriter text = new StringWriter();
        // The streaming writer alone starts much faster than an ObjectMapper.
        JsonFactory factory = new JsonFactoryBuilder()
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE)
                .build();
        try (JsonGenerator json = factory.createGenerator(text)) {
            json.setPrettyPrinter(new PythonSpacing());
            write(json, jobs.stream().map(Job::fields).toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : map.entrySet()) {
                json.writeFieldName(String.valueOf(field.getKey()));
                write(json, field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object item : list) {
                write(json, item);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value instanceof YamlScalar.Timestamp date ? date.text() : value);
        }
    }

    private static final class PythonSpacing extends MinimalPrettyPrinter {
        private static final long serialVersionUID = 1L;

        @Override
        public void writeObjectFieldValueSeparator(JsonGenerator json) throws IOException {
            json.writeRaw(": ");
        }

        @Override
        public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
            json.writeRaw(", ");
        }

        @Override
        public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
            json.writeRaw(", ");
        }
    }
}
