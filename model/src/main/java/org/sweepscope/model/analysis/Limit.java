package org.sweepscope.model.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.points.MetricName;

/**
 * A bound on a metric, in its shown unit. A point that breaks it competes for no front. Nor does one that lacks the metric, unless
 * a higher percentile is within the bound: a p99 under the limit proves the p90.
 */
public record Limit(Metric metric, Relation relation, double bound) {
    private static final Pattern FORM = Pattern.compile("\\s*([^<>=\\s]+)\\s*(<=|>=|<|>)(.+)");

    /** How a value must stand to the bound. */
    public enum Relation {
        AT_MOST("<=", "≤"),
        UNDER("<", "<"),
        AT_LEAST(">=", "≥"),
        OVER(">", ">");

        private final String operator;
        private final String sign;

        Relation(String operator, String sign) {
            this.operator = operator;
            this.sign = sign;
        }

        public String sign() {
            return sign;
        }
    }

    /** Reads {@code p90_ttft<=5000} or {@code p90_ttft<=5s}. */
    public static Limit parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new SweepscopeException("'" + text
                    + "' is not a limit. Write a metric, one of <=, <, >= and >, and a value: p90_ttft<=5s.");
        }
        Metric metric = Metrics.byId(parts.group(1));
        Relation relation = Arrays.stream(Relation.values())
                .filter(each -> each.operator.equals(parts.group(2)))
                .findFirst()
                .orElseThrow();
        try {
            return new Limit(metric, relation, metric.parse(parts.group(3)));
        } catch (SweepscopeException wrongValue) {
            if (Metrics.isStandard(metric.id()) || !metric.unit().isEmpty()) {
                throw wrongValue;
            }
            throw new SweepscopeException(
                    "'" + metric.id()
                            + "' is no metric that Sweepscope knows, so its limit can only be a plain number, not '"
                            + parts.group(3).strip() + "'." + Metrics.suggestion(metric.id()),
                    wrongValue);
        }
    }

    /** The bound as the worst value allowed. */
    public static Limit noWorseThan(Metric metric, double bound) {
        return new Limit(metric, metric.better() == Direction.LOWER ? Relation.AT_MOST : Relation.AT_LEAST, bound);
    }

    public boolean admits(Point point) {
        OptionalDouble own = metric.of(point);
        return (own.isPresent() ? own : witness().of(point)).stream().anyMatch(this::admits);
    }

    /** A point's nearest higher percentile, where that being within the bound would prove the metric to be. */
    Metric witness() {
        boolean upper = relation == Relation.AT_MOST || relation == Relation.UNDER;
        boolean barsWorse = upper == (metric.better() == Direction.LOWER);
        List<MetricName> higher = MetricName.of(metric.id()).furtherInTail().stream()
                .filter(id -> barsWorse)
                .map(MetricName::of)
                .toList();
        // Columns are kept by the metric's id, so each reading needs its own.
        return new Metric(
                "witness of " + metric.id() + relation.operator,
                metric.label(),
                metric.unit(),
                metric.better(),
                point -> higher.stream()
                        .mapToDouble(name -> name.valueIn(point))
                        .filter(Double::isFinite)
                        .findFirst()
                        .orElse(Double.NaN));
    }

    /** Converting seconds to ms leaves noise in the last digit, which must not push a value over its bound. */
    boolean admits(double value) {
        int order = Math.abs(value - bound) <= 1e-12 * Math.abs(bound) ? 0 : Double.compare(value, bound);
        return switch (relation) {
            case AT_MOST -> order <= 0;
            case UNDER -> order < 0;
            case AT_LEAST -> order >= 0;
            case OVER -> order > 0;
        };
    }

    /** The form that {@link #parse} reads. */
    public String text() {
        return metric.id() + relation.operator + Names.exact(bound);
    }

    /** The limit for a reader: "p90 TTFT ≤ 5000 ms". */
    public String describe() {
        return (metric.label() + " " + relation.sign + " " + metric.exact(bound) + " " + metric.unit()).strip();
    }
}
