package org.sweepscope.model.results.files;

import static org.sweepscope.model.core.io.VersionedFile.SHARE;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.sweepscope.model.core.io.Json;

/**
 * What marks a zip as a shared view.
 *
 * @param points how many its tables hold
 * @param tables the members that hold them, in the order in which to import them
 */
public record ShareManifest(int points, List<String> tables) {
    public static final String NAME = "sweepscope-share.yaml";
    public static final String VIEW = "view.yaml";

    private static final int MAX_BYTES = 1 << 20;

    /** Throws for a damaged one, and for one of a newer release. */
    public static ShareManifest read(InputStream in) throws IOException {
        JsonNode root;
        try {
            root = Json.yaml().readTree(in.readNBytes(MAX_BYTES));
        } catch (JsonProcessingException e) {
            throw new IOException("its " + NAME + " is not valid YAML", e);
        }
        if (SHARE.isNewer(root)) {
            throw new IOException("it is a shared view of format " + SHARE.formatOf(root)
                    + ", and this release reads up to " + SHARE.format() + "; use a newer Sweepscope");
        }
        if (!SHARE.opens(root) || root.path("tables").isEmpty()) {
            throw new IOException("its " + NAME + " does not start with '" + SHARE.line() + "', or names no tables");
        }
        return new ShareManifest(
                root.path("points").asInt(),
                root.path("tables").valueStream().map(JsonNode::asText).toList());
    }

    public byte[] bytes() throws IOException {
        ObjectNode root = SHARE.newRoot().put("points", points);
        tables.forEach(root.putArray("tables")::add);
        return Json.yaml().writeValueAsBytes(root);
    }

    /** The archive's members, without those that only describe a shared view. */
    static List<Archive.Member> withResults(Archive archive) throws IOException {
        Archive.Member own = archive.member(NAME).orElse(null);
        if (own == null) {
            return archive.members();
        }
        try (InputStream in = archive.content(own)) {
            read(in);
        }
        return archive.members().stream()
                .filter(member -> !List.of(NAME, VIEW).contains(member.name()))
                .toList();
    }
}
