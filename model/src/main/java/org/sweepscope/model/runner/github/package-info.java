/** Runs sweeps on GitHub Actions, as upstream does: by a labelled pull request, or by a workflow dispatch. */
@NullMarked
package org.sweepscope.model.runner.github;

import org.jspecify.annotations.NullMarked;
