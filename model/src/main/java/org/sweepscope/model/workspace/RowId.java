package org.sweepscope.model.workspace;

import org.sweepscope.model.yaml.YamlPath;

/**
 * Names a row in a way that outlives one load of the workspace.
 *
 * @param path from the entry
 */
public record RowId(String file, String key, YamlPath path) {
    /** {@code agentic-coding[0].search-space[1]}. */
    public String label() {
        return path.toString().replaceFirst("^scenarios\\.", "");
    }
}
