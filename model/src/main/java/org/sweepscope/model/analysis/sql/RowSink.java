package org.sweepscope.model.analysis.sql;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Receives a query's result as it is read. A value is null, text, a number, a boolean, or a list or map of these. */
public interface RowSink {
    /** Called once, first. The names are distinct. */
    void columns(List<String> names);

    void row(List<@Nullable Object> values);
}
