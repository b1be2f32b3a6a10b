package org.sweepscope.model.runner;

import static org.sweepscope.model.core.io.VersionedFile.JOB_RECORD;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.sweepscope.model.core.AtomicFiles;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.io.Json;

/** The submissions, one versioned JSON file each, so that a damaged one never hides the rest. */
public final class SubmissionStore {
    static final ObjectReader READER = Json.mapper()
            .reader()
            .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .with(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);
    private static final String SUFFIX = ".json";
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    /** The submissions, newest first, and why any other file cannot be read. */
    public record Listing(List<Submission> submissions, List<String> problems) {}

    private final Path folder;

    public SubmissionStore(Home home) {
        folder = home.folder().resolve("jobs");
    }

    public void save(Submission submission) {
        Path file = file(submission.id());
        try {
            ObjectNode stored = JOB_RECORD.newRoot().setAll(Json.mapper().<ObjectNode>valueToTree(submission));
            AtomicFiles.write(
                    file, Json.mapper().writerWithDefaultPrettyPrinter().writeValueAsBytes(stored));
        } catch (IOException e) {
            throw SweepscopeException.cannot("save", file, e);
        }
    }

    public Listing list() {
        List<Submission> submissions = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        for (String id : ids()) {
            try {
                submissions.add(read(file(id)));
            } catch (SweepscopeException e) {
                problems.add(String.valueOf(e.getMessage()));
            }
        }
        submissions.sort(Comparator.comparing(Submission::created)
                .thenComparing(Submission::id)
                .reversed());
        return new Listing(List.copyOf(submissions), List.copyOf(problems));
    }

    /** By its id, or by an end of it that no other has. */
    public Submission get(String id) {
        List<String> matches = ids().stream()
                .filter(known -> !id.isEmpty() && known.endsWith(id))
                .toList();
        if (matches.size() != 1) {
            throw new SweepscopeException(
                    matches.isEmpty()
                            ? "There is no submission " + id + ". 'sweepscope jobs' lists them."
                            : id + " may mean " + Words.list(matches) + ". Give the whole id.");
        }
        return read(file(matches.get(0)));
    }

    /**
     * Does work on one submission unless another process or thread is at it, as while it is being sent: that one's next
     * write must not be replaced by an older state.
     */
    public <T> Optional<T> holding(String id, Supplier<T> work) {
        // The system drops a process's lock on a file when any of its channels to that file closes.
        Path lockFile = folder.resolve(id + ".lock");
        if (!HELD.add(lockFile)) {
            return Optional.empty();
        }
        try {
            Files.createDirectories(folder);
            try (FileChannel channel = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                    FileLock lock = channel.tryLock()) {
                return lock == null ? Optional.empty() : Optional.of(work.get());
            }
        } catch (IOException e) {
            throw SweepscopeException.cannot("lock", lockFile, e);
        } finally {
            HELD.remove(lockFile);
        }
    }

    public void remove(String id) {
        try {
            Files.deleteIfExists(file(id));
            Files.deleteIfExists(folder.resolve(id + ".lock"));
        } catch (IOException e) {
            throw SweepscopeException.cannot("remove", file(id), e);
        }
    }

    private Path file(String id) {
        return folder.resolve(id + SUFFIX);
    }

    private List<String> ids() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> name.endsWith(SUFFIX))
                    .map(name -> name.substring(0, name.length() - SUFFIX.length()))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw SweepscopeException.cannot("list", folder, e);
        }
    }

    private Submission read(Path file) {
        try {
            JsonNode stored = Json.mapper().readTree(Files.readAllBytes(file));
            if (!JOB_RECORD.opens(stored)) {
                throw new SweepscopeException(file
                        + (JOB_RECORD.isNewer(stored)
                                ? " was written by a newer Sweepscope."
                                : " is not a record of a submission."));
            }
            ObjectNode required = stored.<ObjectNode>deepCopy().without("imported");
            if (stored.path("tasks").isEmpty() || holdsNull(required.without("route"))) {
                throw new SweepscopeException(file + " is damaged: a value is missing.");
            }
            Submission submission = READER.treeToValue(stored, Submission.class);
            if (!file.equals(file(submission.id()))) {
                throw new SweepscopeException(
                        file + " holds another submission than its name says: " + submission.id() + ".");
            }
            return submission;
        } catch (JsonProcessingException e) {
            throw new SweepscopeException(file + " is damaged: " + e.getOriginalMessage(), e);
        } catch (IOException e) {
            throw SweepscopeException.cannot("read", file, e);
        }
    }

    public boolean has(String id) {
        return Files.exists(file(id));
    }

    private static boolean holdsNull(JsonNode node) {
        return node.isNull() || node.valueStream().anyMatch(SubmissionStore::holdsNull);
    }
}
