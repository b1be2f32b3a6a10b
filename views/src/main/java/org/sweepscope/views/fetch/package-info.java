/** The dialog that fetches results from the InferenceX API or a GitHub Actions run. */
@NullMarked
package org.sweepscope.views.fetch;

import org.jspecify.annotations.NullMarked;
