package org.sweepscope.model.history;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.StreamSupport;
import org.apache.commons.codec.digest.DigestUtils;
import org.sweepscope.model.core.AtomicFiles;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.io.Json;
import org.sweepscope.model.core.io.VersionedFile;
import org.sweepscope.model.history.ConfigDifferences.DifferingSetting;
import org.sweepscope.model.history.ConfigDifferences.EntryCommit;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.workspace.Workspace;

/**
 * A clone's history for one command, whose answers are kept for the next. They hold while the clone has the same commits and
 * the program is the same build. A file that cannot be read or written only costs time.
 */
public final class RememberedHistory implements ConfigHistory, AutoCloseable {
    private final GitHistory git;
    private final Path file;
    private final ObjectNode root;
    private final ObjectNode answers;
    private boolean learnt;

    /** {@code cache} is a folder, which gets one file for each workspace. */
    public RememberedHistory(Path workspace, Path cache) {
        git = new GitHistory(workspace);
        file = cache.resolve("history-" + digest(workspace.toAbsolutePath().normalize()) + ".json");
        String state = digest(List.of(git.state(), build()));
        root = VersionedFile.HISTORY_CACHE.newRoot().put("state", state);
        answers = root.putObject("answers");
        read(file)
                .filter(kept -> kept.path("state").asText().equals(state)
                        && kept.path("checksum").asText().equals(digest(kept.path("answers"))))
                .ifPresent(kept -> answers.setAll(kept.withObjectProperty("answers")));
    }

    private static Optional<JsonNode> read(Path file) {
        try {
            return Optional.of(Json.mapper().readTree(file.toFile())).filter(VersionedFile.HISTORY_CACHE::opens);
        } catch (IOException absentOrDamaged) {
            return Optional.empty();
        }
    }

    private static long build() {
        String jar = RememberedHistory.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString();
        return new File(URI.create(jar)).lastModified();
    }

    private static String digest(Object value) {
        return DigestUtils.sha256Hex(value.toString()).substring(0, 32);
    }

    private synchronized JsonNode answer(Object question, Supplier<JsonNode> work) {
        String key = digest(question);
        if (!answers.has(key)) {
            answers.set(key, work.get());
            learnt = true;
        }
        return answers.get(key);
    }

    @Override
    public Map<String, ConfigOrigin> origins(Collection<Point> points, Progress progress) {
        Map<String, ConfigOrigin> origins = new LinkedHashMap<>();
        for (Point point : points) {
            progress.throwIfCancelled();
            JsonNode kept = answer(
                    git.job(point),
                    () -> Json.mapper()
                            .valueToTree(
                                    git.origins(List.of(point), Progress.NONE).get(point.id())));
            origins.put(
                    point.id(),
                    new ConfigOrigin(
                            ConfigOrigin.Certainty.valueOf(
                                    kept.path("certainty").asText()),
                            kept.path("configKey").textValue(),
                            kept.path("commit").textValue(),
                            kept.path("image").textValue(),
                            kept.path("reason").asText()));
        }
        return origins;
    }

    @Override
    public ConfigDifferences between(List<List<Point>> sides, Progress progress) {
        JsonNode kept = answer(
                sides.stream().map(side -> side.stream().map(git::job).toList()).toList(),
                () -> git.between(sides, progress).addTo(Json.mapper().createObjectNode()));
        return new ConfigDifferences(
                list(
                        kept.path("settings"),
                        setting -> new DifferingSetting(
                                setting.path("path").asText(), list(setting.path("values"), JsonNode::asText))),
                list(
                        kept.path("changes"),
                        change -> new EntryCommit(
                                change.path("commit").asText(),
                                LocalDate.parse(change.path("date").asText()),
                                change.hasNonNull("pr") ? change.get("pr").asInt() : null,
                                change.path("description").asText())));
    }

    private static <T> List<T> list(JsonNode items, Function<JsonNode, T> read) {
        return StreamSupport.stream(items.spliterator(), false).map(read).toList();
    }

    @Override
    public Optional<Workspace> at(ConfigOrigin origin) {
        return git.at(origin);
    }

    @Override
    public List<EntryRevision> of(String configKey, Progress progress) {
        return git.of(configKey, progress);
    }

    @Override
    public List<String> missing() {
        return list(answer("missing", () -> Json.mapper().valueToTree(git.missing())), JsonNode::asText);
    }

    /** Keeps what is new, unless git failed on the way: it may not fail the next time. */
    @Override
    public synchronized void close() {
        if (learnt && !git.failed()) {
            try {
                Files.createDirectories(file.getParent());
                AtomicFiles.write(file, Json.mapper().writeValueAsBytes(root.put("checksum", digest(answers))));
            } catch (IOException onlySlower) {
                // The answers were given, and the next command works them out again.
            }
        }
    }
}
