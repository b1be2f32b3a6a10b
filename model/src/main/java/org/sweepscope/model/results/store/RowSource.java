package org.sweepscope.model.results.store;

import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.labels.Hints;

/** One file of one import, with what the user said about it and what its surroundings suggest. */
record RowSource(long importId, String name, Labels labels, Hints hints) {}
