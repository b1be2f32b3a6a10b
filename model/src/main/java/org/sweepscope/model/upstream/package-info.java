/** Upstream's models, GPUs, frameworks, connectors and policies, from one data file. */
@Internal
@NullMarked
package org.sweepscope.model.upstream;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
