/** Results from the public InferenceX API and from GitHub Actions runs. */
@NullMarked
package org.sweepscope.model.results.fetch;

import org.jspecify.annotations.NullMarked;
