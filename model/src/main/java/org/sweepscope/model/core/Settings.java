package org.sweepscope.model.core;

import static org.sweepscope.model.core.io.VersionedFile.SETTINGS;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.io.Json;

/**
 * What the window remembers, as named sections of one versioned YAML file. Sections that this version does not know are
 * kept. A file that cannot be understood is never overwritten: the defaults apply and {@link #problem()} says why.
 */
public final class Settings {
    private final ObjectMapper yaml = Json.yaml();
    private final ObjectReader reader = yaml.reader().without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    private final Path file;
    private final Executor writer;
    private final ObjectNode sections = SETTINGS.newRoot();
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
            if (stored instanceof ObjectNode known && SETTINGS.opens(known)) {
                sections.setAll(known);
                return null;
            }
            return stored.isMissingNode()
                    ? null
                    : file + " is not in settings format " + SETTINGS.format() + "; using the defaults.";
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
        reader.forType(type);
        yaml.writerFor(type);
    }

    /** Empty when the section is absent or does not fit {@code type}. */
    public synchronized <T> Optional<T> get(String section, Class<T> type) {
        try {
            return sections.has(section)
                    ? Optional.ofNullable(reader.treeToValue(sections.get(section), type))
                    : Optional.empty();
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
