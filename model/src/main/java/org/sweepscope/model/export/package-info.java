/** Plotted points as tables, and tables as CSV and Parquet. */
@NullMarked
package org.sweepscope.model.export;

import org.jspecify.annotations.NullMarked;
