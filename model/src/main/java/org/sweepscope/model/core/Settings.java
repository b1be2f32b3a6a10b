package org.sweepscope.model.core;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * What the window remembers, as named sections of one versioned YAML file. Sections that this version does not know are
 * kept. A file that cannot be understood is never overwritten: the defaults apply and {@link #problem()} says why.
 */
public final class Settings {
    private static final int FORMAT = 1;
    private static final String FORMAT_KEY = "format";

    private final ObjectMapper yaml = new YAMLMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    private final Path file;
    private final Executor writer;
    private final ObjectNode sections = yaml.createObjectNode().put(FORMAT_KEY, FORMAT);
    private @Nullable String problem;
    private boolean dirty;

    /** Changes are saved on {@code writer}, so that the caller never waits for the disk. */
    public Settings(Path file, Executor writer) {
        this.file = file;
        this.writer = writer;
        if (Files.exists(file)) {
            problem = load();
        }
    }

    private @Nullable String load() {
        try {
            JsonNode stored = yaml.readTree(Files.readAllBytes(file));
            if (stored instanceof ObjectNode known && known.path(FORMAT_KEY).asInt() == FORMAT) {
                sections.setAll(known);
                return null;
            }
            return stored.isMissingNode()
                    ? null
                    : file + " is not in settings format " + FORMAT + "; using the defaults.";
        } catch (IOException e) {
            return file + " cannot be read; using the defaults. Mend or delete it.";
        }
    }

    /** The folder that holds these settings, and the rest of the state beside them. */
    public Home home() {
        return new Home(Objects.requireNonNull(file.toAbsolutePath().getParent()));
    }

    public synchronized Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    /** Works out ahead how {@code type} is read and written, which makes its first use slow otherwise. */
    public void prepare(Class<?> type) {
        yaml.readerFor(type);
        yaml.writerFor(type);
    }

    /** Empty when the section is absent or does not fit {@code type}. */
    public synchronized <T> Optional<T> get(String section, Class<T> type) {
        try {
            return Optional.ofNullable(yaml.treeToValue(sections.get(section), type));
        } catch (JsonProcessingException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    public synchronized void put(String section, Object value) {
        JsonNode tree = yaml.valueToTree(value);
        if (!tree.equals(sections.replace(section, tree))) {
            dirty = true;
            writer.execute(this::flush);
        }
    }

    /** Writes what has not been written yet. */
    public synchronized void flush() {
        if (!dirty || problem != null) {
            return;
        }
        try {
            AtomicFiles.write(file, yaml.writeValueAsBytes(sections));
            dirty = false;
        } catch (IOException e) {
            problem = SweepscopeException.cannot("save", file, e).getMessage();
        }
    }
}
