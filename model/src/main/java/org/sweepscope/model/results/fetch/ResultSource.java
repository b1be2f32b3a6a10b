package org.sweepscope.model.results.fetch;

import java.nio.file.Path;
import org.sweepscope.model.core.Progress;

/** Somewhere that results can be fetched from. */
public interface ResultSource {
    /** "run 123", or a model's name. */
    String title();

    /**
     * Saves the results in a folder of their own under {@code downloads}.
     *
     * @throws RemoteException if there is nothing to import
     */
    Download download(Path downloads, Progress progress);
}
