package org.sweepscope.model.review;

import java.io.IOException;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.util.SystemReader;
import org.jspecify.annotations.Nullable;

/**
 * Keeps JGit from writing. Left alone, it measures the file system's clock with probe files inside the repository,
 * which takes seconds, and stores the result in {@code ~/.config/jgit}. It does neither once it is told a result.
 */
final class QuietGit extends SystemReader.Delegate {
    private QuietGit(SystemReader usual) {
        super(usual);
    }

    static synchronized void install() {
        if (!(getInstance() instanceof QuietGit)) {
            setInstance(new QuietGit(getInstance()));
        }
    }

    @Override
    public StoredConfig getUserConfig() throws ConfigInvalidException, IOException {
        return new Measured(super.getUserConfig());
    }

    private static final class Measured extends StoredConfig {
        Measured(Config user) {
            super(user);
        }

        @Override
        public @Nullable String getString(String section, @Nullable String subsection, String name) {
            return section.equals("filesystem") ? "2 seconds" : super.getString(section, subsection, name);
        }

        @Override
        public void load() {}

        @Override
        public void save() {}
    }
}
