package org.sweepscope.model.yaml;

import org.jspecify.annotations.Nullable;

/**
 * One step through a YAML text.
 *
 * @param start a {@code char} offset, at or before the value: its anchor and tag may come first
 * @param text a scalar's characters after unquoting, or the name in an alias
 */
record Event(
        Kind kind,
        int start,
        int end,
        String text,
        @Nullable String anchor,
        @Nullable String tag) {
    enum Kind {
        /** The start of the text, or the start or end of a document. */
        BOUNDARY,
        END_OF_TEXT,
        /** Unquoted, so that its type depends on its characters. */
        PLAIN,
        /** Quoted, or a block of text. */
        STRING,
        ALIAS,
        BLOCK_MAPPING,
        FLOW_MAPPING,
        BLOCK_LIST,
        FLOW_LIST,
        /** Of a mapping or list. */
        END
    }

    Event(Kind kind, int start, int end, String text) {
        this(kind, start, end, text, null, null);
    }

    Event anchored(@Nullable String name) {
        return name == null ? this : new Event(kind, start, end, text, name, tag);
    }
}
