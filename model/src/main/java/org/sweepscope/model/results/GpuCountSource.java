package org.sweepscope.model.results;

import java.util.Locale;
import org.sweepscope.model.core.Internal;

/** Where a point's GPU count comes from. Every figure per GPU is divided by that count. */
@Internal
public enum GpuCountSource {
    /** The result itself states it. */
    FILE,
    /** A record of what ran: the server's command or log, or the job's folder. */
    SERVER,
    /** The user gave it, as a label or a correction. */
    LABEL,
    /** The name of a file or folder, which is only somebody's word. */
    NAME;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
