package org.sweepscope.model.runner.github;

import java.util.List;
import org.sweepscope.model.yaml.Source;

/** One more commit on the pushed branch. Paths are those of the workspace, and a file that is also written stays. */
record Amendment(String message, List<Source> written, List<String> removed) {}
