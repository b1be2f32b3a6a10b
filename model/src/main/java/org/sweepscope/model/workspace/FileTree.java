package org.sweepscope.model.workspace;

import java.util.List;
import java.util.Optional;

/** The files of a workspace. Paths are relative to its root and use {@code /}. */
public interface FileTree {
    /**
     * Empty when there is no such file. Of a file past {@link Source#MAX_BYTES}, one byte more than that is enough.
     *
     * @throws SweepscopeException when the file exists and cannot be read
     */
    Optional<byte[]> read(String path);

    /** The file as a tree that shares its files with other trees has parsed it. Any other tree gives nothing. */
    default Optional<ParsedFile> parsed(String path) {
        return Optional.empty();
    }

    boolean isFile(String path);

    boolean isFolder(String path);

    /** All files under the folder at any depth, sorted. */
    List<String> files(String folder);
}
