package org.sweepscope.model.export;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Typed columns and their rows. A null cell is unknown. */
public record Table(List<Column> columns, List<List<@Nullable Object>> rows) {
    /** What a column holds: strings, integers, doubles, booleans or dates. */
    public enum Type {
        VARCHAR,
        INTEGER,
        DOUBLE,
        BOOLEAN,
        DATE
    }

    /** A header, with the type of the cells under it. */
    public record Column(String name, Type type) {}
}
