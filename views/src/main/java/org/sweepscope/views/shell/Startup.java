package org.sweepscope.views.shell;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Home;

/**
 * What the window opens with.
 *
 * @param workspace null for the last one, or else the sample
 * @param database null for the user's own, or the sample's while there is none
 * @param installSample puts the sample and its results into {@code home} if they are not there; may be slow
 */
public record Startup(
        Home home, @Nullable Path workspace, @Nullable Path database, Runnable installSample) {}
