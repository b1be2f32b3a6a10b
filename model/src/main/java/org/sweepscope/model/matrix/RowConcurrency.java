package org.sweepscope.model.matrix;

import org.sweepscope.model.core.Internal;
import org.sweepscope.model.workspace.RowId;

/** One concurrency of one row, which is the least that can be left out of a sweep. */
@Internal
public record RowConcurrency(RowId row, int concurrency) {}
