package org.sweepscope.model.analysis.rank;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Point;

/**
 * A group that passes the filters and has no value at the target.
 *
 * @param reason continues a sentence that starts with the group's name
 */
public record Unranked(Group group, Cause cause, String reason) {
    public enum Cause {
        /** It has a front, and no point of it meets the target. */
        UNREACHABLE("misses target"),
        /** Its points lack a metric, or the table lacks its price. */
        UNKNOWN("lacks metric"),
        /** A limit removes all of its points. */
        LIMITED("beyond limit");

        private final String brief;

        Cause(String brief) {
            this.brief = brief;
        }

        /** For a cell of the matrix. */
        public String brief() {
            return brief;
        }

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Unranked missing(Front front, Metric x) {
        Sample best = Collections.max(
                front.points(), Comparator.comparingDouble(sample -> x.better().merit(sample.x())));
        return new Unranked(front.group(), Cause.UNREACHABLE, "reaches " + x.format(best.x()) + " at best");
    }

    /** The groups of which the analysis plots no point. */
    static List<Unranked> withoutFront(Analysis analysis) {
        if (analysis.admitted().size() == analysis.samples().size()) {
            return List.of();
        }
        Map<Group, List<Point>> groups = analysis.admitted().stream()
                .collect(Collectors.groupingBy(point -> analysis.groupOf(
                        new Sample(point, Double.NaN, Double.NaN),
                        analysis.view().by())));
        analysis.fronts().forEach(front -> groups.remove(front.group()));
        return groups.entrySet().stream()
                .map(group -> of(group.getKey(), group.getValue(), analysis))
                .sorted(Comparator.comparing(each -> each.group().label(), Names.NATURAL))
                .toList();
    }

    private static Unranked of(Group group, List<Point> points, Analysis analysis) {
        List<Point> left = points;
        for (Metric metric : List.of(analysis.axes().x(), analysis.axes().y())) {
            left = left.stream().filter(point -> metric.of(point).isPresent()).toList();
            if (left.isEmpty()) {
                return new Unranked(group, Cause.UNKNOWN, "has no value of " + RankWords.inSentence(metric));
            }
        }
        List<String> limits =
                analysis.view().limits().stream().map(Limit::describe).toList();
        return new Unranked(group, Cause.LIMITED, "has no point known to have " + Words.list(limits));
    }

    /** "H100 reaches 38.0 tok/s/user at best". */
    public String describe() {
        return group.title() + " " + reason;
    }
}
