package org.sweepscope.model.analysis.sql;

import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.results.store.StoreViews;

/** One of the views that queries can name. Its name and columns are a contract. */
public record SqlView(String name, String description, List<Column> columns) {
    /** {@code type} is DuckDB's. */
    public record Column(String name, String type, String description) {}

    public static List<SqlView> all() {
        return Stream.concat(
                        StoreViews.all().stream()
                                .map(view -> of(
                                        view.name(),
                                        view.description(),
                                        view.columns(),
                                        view.name().equals(PricedViews.POINTS)
                                                ? PricedViews.costColumns()
                                                : List.of())),
                        Stream.of(of(
                                "prices",
                                "One row per GPU in your price table.",
                                List.of(),
                                PricedViews.priceColumns())))
                .toList();
    }

    private static SqlView of(
            String name, String description, List<StoreViews.ViewColumn> stored, List<StoreViews.ViewColumn> priced) {
        return new SqlView(
                name,
                description,
                Stream.concat(stored.stream(), priced.stream())
                        .map(column -> new Column(column.name(), column.type(), column.meaning()))
                        .toList());
    }
}
