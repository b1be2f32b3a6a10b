package org.sweepscope.model.check;

import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.workspace.RowId;

/**
 * A rule's verdict on one subject, where that is no finding.
 *
 * @param configKey null where no entry is concerned
 * @param row null for a whole entry or file
 * @param agrees false where the rule could not judge
 * @param text the evidence of an agreement, which may be empty; or else why the rule could not judge
 */
@Internal
public record Remark(@Nullable String configKey, @Nullable RowId row, boolean agrees, String text) {}
