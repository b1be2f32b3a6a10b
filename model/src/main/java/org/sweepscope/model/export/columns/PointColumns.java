package org.sweepscope.model.export.columns;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.export.Table;
import org.sweepscope.model.link.Doubt;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.points.PointField;

/** The columns of one output, in order. Those of the point come from {@link PointField} and from the point's link. */
public final class PointColumns<T> {
    private final List<PointField<Point>> known = new ArrayList<>(PointField.ofPoint());
    private final Function<T, @Nullable Point> point;
    private final List<PointField<T>> columns = new ArrayList<>();

    /** {@code point} gives a row's point, if it has one. Without a workspace a link is unknown, rather than in order. */
    public PointColumns(Links links, Function<T, @Nullable Point> point) {
        this.point = point;
        known.add(PointField.VARIANT.from(Point::deployment));
        known.add(PointField.GPUS_SOURCE);
        know("config_key", own -> links.link(own).configKey());
        know("link", own -> links.hasWorkspace() ? links.link(own).kind().id() : null);
        know("doubt", own -> links.doubt(own).map(Doubt::certainty).orElse(null));
        know("doubt_about", own -> links.doubt(own).map(Doubt::subject).orElse(null));
        know(
                "doubt_rules",
                own -> links.doubt(own)
                        .map(doubt -> String.join(" ", doubt.rules()))
                        .orElse(null));
    }

    private void know(String name, Function<Point, @Nullable Object> value) {
        known.add(new PointField<>(name, PointField.TEXT, "", value));
    }

    public PointColumns<T> fields(String... names) {
        return prefixed("", names);
    }

    public PointColumns<T> prefixed(String prefix, String... names) {
        Stream.of(names).forEach(name -> renamed(prefix + name, name));
        return this;
    }

    public PointColumns<T> renamed(String header, String name) {
        PointField<T> field = PointField.named(name, known).from(point);
        return add(header, Table.Type.valueOf(field.type()), field.value());
    }

    /** The labels that have no column yet. It comes last, so that a new label moves no column that scripts read. */
    public PointColumns<T> otherLabels(String... except) {
        Set<String> present = new HashSet<>(List.of(except));
        columns.forEach(column -> present.add(column.name()));
        Stream.concat(PointField.LABELS.stream(), Stream.of(PointField.VARIANT, PointField.GPUS_SOURCE))
                .map(PointField::name)
                .filter(name -> !present.contains(name))
                .forEach(this::fields);
        return this;
    }

    /** What each row's costs and throughput per MW were computed from. */
    public PointColumns<T> prices(Prices prices) {
        Function<T, Optional<Prices.Gpu>> gpu = row -> Optional.ofNullable(point.apply(row))
                .map(own -> prices.gpus().get(own.deployment().gpu()));
        return number(
                        "dollars_per_gpu_hour",
                        row -> gpu.apply(row)
                                .map(own -> own.dollarsPerHour().get(prices.tier()))
                                .orElse(null))
                .number(
                        "kw_per_gpu",
                        row -> gpu.apply(row).map(Prices.Gpu::kilowatts).orElse(null))
                .text("price_tier", row -> prices.tier().id())
                .add("price_date", Table.Type.DATE, row -> prices.date())
                .text("price_source", row -> prices.source());
    }

    public PointColumns<T> text(String name, Function<T, @Nullable Object> value) {
        return add(name, Table.Type.VARCHAR, value);
    }

    /** Rounded to {@link PointField#DIGITS}. */
    public PointColumns<T> number(String name, Function<T, @Nullable Double> value) {
        return add(name, Table.Type.DOUBLE, row -> {
            Double exact = value.apply(row);
            return exact == null
                    ? null
                    : BigDecimal.valueOf(exact).round(PointField.DIGITS).doubleValue();
        });
    }

    public PointColumns<T> add(String name, Table.Type type, Function<T, @Nullable Object> value) {
        columns.add(new PointField<>(name, type.name(), "", value));
        return this;
    }

    public Table table(List<T> rows) {
        return new Table(
                columns.stream()
                        .map(column -> new Table.Column(column.name(), Table.Type.valueOf(column.type())))
                        .toList(),
                rows.stream().map(this::cells).toList());
    }

    private List<@Nullable Object> cells(T row) {
        List<@Nullable Object> cells = new ArrayList<>(columns.size());
        columns.forEach(column -> cells.add(column.value().apply(row)));
        return cells;
    }

    /** The row as a JSON object. */
    public Map<String, @Nullable Object> object(T row) {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        for (PointField<T> column : columns) {
            Object value = column.value().apply(row);
            members.put(column.name(), value instanceof LocalDate ? value.toString() : value);
        }
        return members;
    }
}
