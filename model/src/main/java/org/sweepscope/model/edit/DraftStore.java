package org.sweepscope.model.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.sweepscope.model.core.io.VersionedFile.DRAFT;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.sweepscope.model.core.AtomicFiles;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.Json;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlException;

/** Keeps one workspace's draft under the home folder, with each file's whole text before and after. */
public final class DraftStore {
    private final Path workspace;
    private final Path file;
    private boolean newerFormat;

    /** {@code workspace} is a real path. */
    public DraftStore(Home home, Path workspace) {
        this.workspace = workspace;
        file = home.folder()
                .resolve("drafts")
                .resolve(UUID.nameUUIDFromBytes(workspace.toString().getBytes(UTF_8)) + ".json");
    }

    public Path file() {
        return file;
    }

    /** A damaged file is moved aside. One of a newer format is refused, and never written to. */
    public synchronized Draft load() {
        if (!Files.exists(file)) {
            return Draft.EMPTY;
        }
        try {
            try {
                return parse(Json.mapper().readTree(Files.readAllBytes(file)));
            } catch (JsonProcessingException | IllegalArgumentException | YamlException damaged) {
                Path aside = Files.move(file, file.resolveSibling(UUID.randomUUID() + ".damaged"));
                throw new SweepscopeException(
                        "The draft that was kept cannot be read. It is now " + aside + ".", damaged);
            }
        } catch (IOException e) {
            throw SweepscopeException.cannot("read the draft", file, e);
        }
    }

    private Draft parse(JsonNode stored) {
        newerFormat = DRAFT.isNewer(stored.required(DRAFT.key()).asInt());
        requireOwnFormat();
        List<Draft.Change> changes = new ArrayList<>();
        for (JsonNode change : stored.required("files")) {
            Charset charset = Charset.forName(change.required("encoding").asText());
            Source after = Source.decode(
                    change.required("file").asText(),
                    change.required("after").asText().getBytes(charset));
            changes.add(new Draft.Change(
                    after.withText(change.required("before").asText()),
                    after,
                    change.path("created").asBoolean(),
                    change.path("deleted").asBoolean(),
                    change.path("movedFrom").textValue()));
        }
        return Draft.of(changes);
    }

    /** An empty draft removes the file. */
    public synchronized void keep(Draft draft) {
        if (newerFormat && draft.isEmpty()) {
            return;
        }
        requireOwnFormat();
        ObjectNode stored = DRAFT.newRoot().put("workspace", workspace.toString());
        ArrayNode files = stored.putArray("files");
        draft.changes()
                .forEach(change -> files.addObject()
                        .put("file", change.file())
                        .put("encoding", change.after().charset().name())
                        .put("created", change.created())
                        .put("deleted", change.deleted())
                        .put("movedFrom", change.movedFrom())
                        .put("before", change.before().text())
                        .put("after", change.after().text()));
        try {
            if (draft.isEmpty()) {
                Files.deleteIfExists(file);
            } else {
                AtomicFiles.write(file, Json.mapper().writeValueAsBytes(stored));
            }
        } catch (IOException e) {
            throw SweepscopeException.cannot("keep the draft in", file, e);
        }
    }

    private void requireOwnFormat() {
        if (newerFormat) {
            throw new SweepscopeException(
                    file
                            + " holds a draft of a newer Sweepscope, and is left as it is. Drafts of this workspace are not kept meanwhile.");
        }
    }
}
