/** The read-only SQL console. */
@NullMarked
package org.sweepscope.views.sql;

import org.jspecify.annotations.NullMarked;
