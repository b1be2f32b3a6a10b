package org.sweepscope.model.analysis.sql;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.store.Database;
import org.sweepscope.model.results.store.Sql;
import org.sweepscope.model.results.store.StoreViews.ViewColumn;

/**
 * The view {@code prices}, and the columns of {@code points} that need it. The price table is not in the database, so these
 * are temporary views of each query. A price is looked up with CASE rather than joined, which keeps the rows' order.
 */
final class PricedViews {
    static final String POINTS = "points";

    private static final Pattern LISTING = Pattern.compile("(?i)\\s*SHOW\\s+(?:ALL\\s+)?TABLES[\\s;]*");
    /** In a syntax tree: every column, a listing, or one of the names here. */
    private static final Pattern USES = Pattern.compile("\"STAR\"|\"SHOW_REF\"|(?i:prices|cost_per|per_mw)");

    private static final String TEXT = "VARCHAR";
    private static final String NUMBER = "DOUBLE";

    private final Prices prices;

    private PricedViews(Prices prices) {
        this.prices = prices;
    }

    static List<ViewColumn> costColumns() {
        return new PricedViews(Prices.BUILT_IN).costs();
    }

    static List<ViewColumn> priceColumns() {
        return new PricedViews(Prices.BUILT_IN).table();
    }

    /** Most queries cannot, and need not wait for the price table. */
    static boolean mayBeUsedBy(JsonNode syntaxTree) {
        return USES.matcher(syntaxTree.toString()).find();
    }

    /** A price table that cannot be read fails only the queries that need it. */
    static void create(Connection connection, Supplier<Prices> table, String query) throws SQLException {
        PricedViews views;
        Function<ViewColumn, String> value;
        try {
            views = new PricedViews(table.get());
            value = ViewColumn::expression;
        } catch (SweepscopeException e) {
            views = new PricedViews(Prices.BUILT_IN);
            value = column -> "error(" + Sql.literal(String.valueOf(e.getMessage())) + ")";
        }
        String gpus = views.prices.gpus().keySet().stream().map(Sql::literal).collect(Collectors.joining(", "));
        Sql.script(
                connection,
                "CREATE TEMP VIEW prices AS SELECT %s FROM unnest([%s]::VARCHAR[]) known(gpu)"
                        .formatted(select(views.table(), value), gpus));
        // This view hides the stored one of its name, but a listing would name both.
        if (!LISTING.matcher(query).matches()) {
            Sql.script(
                    connection,
                    "CREATE TEMP VIEW %1$s AS SELECT *, %2$s FROM %3$s.main.%1$s"
                            .formatted(POINTS, select(views.costs(), value), Database.CATALOG));
        }
    }

    private static String select(List<ViewColumn> columns, Function<ViewColumn, String> value) {
        return columns.stream()
                .map(column -> "(%s)::%s AS \"%s\"".formatted(value.apply(column), column.type(), column.name()))
                .collect(Collectors.joining(", "));
    }

    private List<ViewColumn> costs() {
        List<String> tokens = List.of("", "input_", "output_");
        return Stream.concat(
                        tokens.stream()
                                .map(kind -> metric(
                                        "cost_per_" + kind + "mtok",
                                        dollars(prices.tier()) + " * 1e6 / (3600 * " + kind + "tput_per_gpu)")),
                        tokens.stream()
                                .map(kind -> metric(
                                        kind + "tput_per_mw",
                                        "1000 * " + kind + "tput_per_gpu / " + byGpu(Prices.Gpu::kilowatts))))
                .toList();
    }

    private static ViewColumn metric(String id, String expression) {
        Metric metric = Metrics.byId(id);
        return new ViewColumn(id, NUMBER, metric.label() + " (" + metric.unit() + "), from prices", expression);
    }

    private List<ViewColumn> table() {
        List<ViewColumn> columns = new ArrayList<>(List.of(
                new ViewColumn("gpu", TEXT, "Joins points.gpu", "gpu"),
                new ViewColumn(
                        "tier",
                        TEXT,
                        "The kind of price that costs use",
                        Sql.literal(prices.tier().id())),
                new ViewColumn("dollars_per_hour", NUMBER, "One GPU's price in that tier", dollars(prices.tier()))));
        for (Prices.Tier tier : Prices.Tier.values()) {
            columns.add(new ViewColumn(tier.id(), NUMBER, "Dollars per GPU-hour: " + tier.title(), dollars(tier)));
        }
        columns.add(new ViewColumn("kw", NUMBER, "All-in power per GPU", byGpu(Prices.Gpu::kilowatts)));
        columns.add(new ViewColumn(
                "price_date",
                "DATE",
                "The table's date",
                Sql.literal(prices.date().toString())));
        columns.add(new ViewColumn("price_source", TEXT, "Where its figures come from", Sql.literal(prices.source())));
        return columns;
    }

    private String dollars(Prices.Tier tier) {
        return byGpu(gpu -> gpu.dollarsPerHour().get(tier));
    }

    private String byGpu(Function<Prices.Gpu, @Nullable Double> figure) {
        StringBuilder cases = new StringBuilder();
        prices.gpus().forEach((key, gpu) -> {
            Double known = figure.apply(gpu);
            if (known != null) {
                cases.append(" WHEN %s THEN '%s'::DOUBLE".formatted(Sql.literal(key), known));
            }
        });
        return cases.isEmpty() ? "NULL::DOUBLE" : "CASE gpu" + cases + " END";
    }
}
