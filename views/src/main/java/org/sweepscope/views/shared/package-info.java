/** Services and controls that all screens use. */
@NullMarked
package org.sweepscope.views.shared;

import org.jspecify.annotations.NullMarked;
