package org.sweepscope.model.core.io;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * Every kind of stored file except the database, with the key that holds its format and the format that this release
 * writes. Formats count from 1, and a release opens all up to its own. Each reader decides what another file leads to.
 */
public enum VersionedFile {
    SETTINGS("format", 1),
    PRICES("format", 1),
    DRAFT("format", 2),
    JOB_RECORD("format", 1),
    RUNNER_PROFILE("format", 1),
    EXPORT_MANIFEST("format", 1),
    SAVE_JOURNAL("format", 2),
    HISTORY_CACHE("format", 1),
    WAIVERS("format", 1),
    FIGURE_TABLE("sweepscope_figure", 1),
    TABLE_MAPPING("sweepscope-mapping", 1),
    MAPPED_ROW("sweepscope_mapped_row", 1),
    SAVED_VIEW("sweepscope-view", 2),
    SHARE("sweepscope-share", 1),
    EXPORTED_TABLE("sweepscope_format", 1);

    private final String key;
    private final int format;

    VersionedFile(String key, int format) {
        this.key = key;
        this.format = format;
    }

    public String key() {
        return key;
    }

    public int format() {
        return format;
    }

    /** As it stands in a YAML file, such as {@code format: 1}. */
    public String line() {
        return key + ": " + format;
    }

    /** The root of a new file, which holds the format and nothing else yet. */
    public ObjectNode newRoot() {
        return JsonNodeFactory.instance.objectNode().put(key, format);
    }

    /** The format that a file states, or 0 if it states none. */
    public int formatOf(JsonNode root) {
        return root.path(key).asInt();
    }

    public boolean opens(int stated) {
        return stated >= 1 && stated <= format;
    }

    public boolean opens(JsonNode root) {
        return opens(formatOf(root));
    }

    public boolean isNewer(int stated) {
        return stated > format;
    }

    public boolean isNewer(JsonNode root) {
        return isNewer(formatOf(root));
    }
}
