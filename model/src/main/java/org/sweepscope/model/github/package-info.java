/** A client of GitHub's REST API. */
@NullMarked
package org.sweepscope.model.github;

import org.jspecify.annotations.NullMarked;
