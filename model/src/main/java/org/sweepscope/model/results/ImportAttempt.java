package org.sweepscope.model.results;

import java.util.List;
import org.sweepscope.model.results.tables.UnknownTable;

/** How an import ended that was to stop rather than guess. */
public sealed interface ImportAttempt {
    record Done(ImportReport report) implements ImportAttempt {}

    /** Nothing was imported: the user is to say what the columns of these tables mean. */
    record NeedsMappings(List<UnknownTable> tables) implements ImportAttempt {}

    /** Nothing was imported: these files need labels, or would take them from their names. */
    record NeedsLabels(List<OpenFile> files) implements ImportAttempt {}
}
