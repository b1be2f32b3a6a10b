/** What the rules about a change need: the changelog against its base, and recipes as they resolve. */
@NullMarked
package org.sweepscope.model.check.change;

import org.jspecify.annotations.NullMarked;
