/** Read-only SQL over documented views of the results. */
@NullMarked
package org.sweepscope.model.analysis.sql;

import org.jspecify.annotations.NullMarked;
