package org.sweepscope.model.history;

import java.util.List;
import org.sweepscope.model.history.ConfigDifferences.DifferingSetting;
import org.sweepscope.model.history.ConfigDifferences.EntryCommit;

/**
 * One change in an entry's history.
 *
 * @param settings each with its value before and after
 */
public record EntryRevision(EntryCommit commit, List<DifferingSetting> settings) {}
