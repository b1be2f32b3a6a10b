package org.sweepscope.model.runner.slurm;

import org.sweepscope.model.bind.Site;
import org.sweepscope.model.edit.Editor;

/** One cluster: how it is reached, and what it adds to recipes. */
public record SlurmProfile(String name, Connection connection, Site site) {
    /** With the editor's own checkout as the mount, where the cluster is local and the profile names none. */
    public Site siteFor(Editor editor) {
        return connection.local() ? site.sharing(editor.folder(), editor.workspace()) : site;
    }
}
