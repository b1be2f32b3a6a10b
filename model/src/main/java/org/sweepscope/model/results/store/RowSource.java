package org.sweepscope.model.results.store;

import org.sweepscope.model.results.Labels;

/** One file of one import, with what the user said about it and what its path suggests. */
record RowSource(long importId, String name, Labels labels, Labels hints) {}
