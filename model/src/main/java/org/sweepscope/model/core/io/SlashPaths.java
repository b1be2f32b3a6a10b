package org.sweepscope.model.core.io;

/** Names whose parts are joined by {@code /} on every system: a workspace's paths, and ids of models and datasets. */
public final class SlashPaths {
    private SlashPaths() {}

    /** What follows the last slash, or all of it. */
    public static String name(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** With its slash; empty for a name alone. */
    public static String folder(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }
}
