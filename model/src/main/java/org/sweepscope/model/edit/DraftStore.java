package org.sweepscope.model.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.sweepscope.model.core.io.VersionedFile.DRAFT;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.sweepscope.model.core.AtomicFiles;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.Json;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlException;

/**
 * Keeps one window's draft of a workspace under the home folder, with each file's whole text before and after. Windows on the
 * same workspace each have a file of their own.
 */
public final class DraftStore {
    private final Path workspace;
    private final Path folder;
    private final String name;
    private Path file;
    private boolean loaded;
    private int others;
    private boolean newerFormat;

    /** {@code workspace} is a real path. */
    public DraftStore(Home home, Path workspace) {
        this.workspace = workspace;
        folder = home.folder().resolve("drafts");
        name = UUID.nameUUIDFromBytes(workspace.toString().getBytes(UTF_8)).toString();
        file = numbered(1);
    }

    private Path numbered(int number) {
        return folder.resolve(name + (number == 1 ? "" : "-" + number) + ".json");
    }

    public synchronized Path file() {
        return file;
    }

    /** How many further drafts of the workspace {@link #load} found, of open windows or of closed ones. */
    public synchronized int others() {
        return others;
    }

    /** The latest draft that no other window has. A damaged file is moved aside. One of a newer format is refused, and never written to. */
    public synchronized Draft load() {
        loaded = true;
        try {
            if (!takeLatest()) {
                return Draft.EMPTY;
            }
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

    private boolean takeLatest() throws IOException {
        DraftClaims.releaseAllIn(folder);
        if (!Files.isDirectory(folder)) {
            return false;
        }
        List<Path> kept = new ArrayList<>();
        try (DirectoryStream<Path> found = Files.newDirectoryStream(folder, name + "*.json")) {
            found.forEach(kept::add);
        }
        kept.sort(Comparator.comparingLong(draft -> -draft.toFile().lastModified()));
        others = kept.size();
        for (Path draft : kept) {
            if (DraftClaims.take(this, draft) && Files.exists(draft)) {
                file = draft;
                others--;
                return true;
            }
        }
        return false;
    }

    private Path takeUnused() throws IOException {
        for (int number = 1; ; number++) {
            Path draft = numbered(number);
            // Another window may have written it and closed just before the claim.
            if (!Files.exists(draft) && DraftClaims.take(this, draft) && !Files.exists(draft)) {
                return draft;
            }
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
            boolean own = DraftClaims.holds(this, file) || (!loaded && DraftClaims.take(this, file));
            if (!draft.isEmpty()) {
                file = own ? file : takeUnused();
                AtomicFiles.write(file, Json.mapper().writeValueAsBytes(stored));
            } else if (own) {
                Files.deleteIfExists(file);
                DraftClaims.release(file);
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
