package org.sweepscope.model.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The Pareto front of one group.
 *
 * @param points those that no other member dominates, by rising X
 * @param members all of the group's points, by rising X
 */
public record Front(Group group, List<Sample> points, List<Sample> members) {
    /** {@code members} must be sorted by X. */
    static Front of(Group group, Samples members, Direction xBetter, Direction yBetter) {
        List<Sample> points = new ArrayList<>();
        double best = Double.NEGATIVE_INFINITY;
        double bestAt = Double.NaN;
        int size = members.size();
        // From the best X on, a point must beat every Y before it, or be the twin of the last that did.
        for (int step = 0; step < size; step++) {
            int i = xBetter == Direction.LOWER ? step : size - 1 - step;
            double merit = yBetter.merit(members.y(i));
            if (merit > best) {
                best = merit;
                bestAt = members.x(i);
                while (!points.isEmpty() && points.get(points.size() - 1).x() == bestAt) {
                    points.remove(points.size() - 1);
                }
            }
            if (merit == best && members.x(i) == bestAt) {
                points.add(members.get(i));
            }
        }
        if (xBetter == Direction.HIGHER) {
            Collections.reverse(points);
        }
        return new Front(group, List.copyOf(points), members);
    }

    /** Over concurrency, the best member at each X: a curve that shows its fall past saturation too. */
    static Front bestAtEachX(Group group, Samples members, Direction yBetter) {
        List<Sample> points = new ArrayList<>();
        int best = 0;
        for (int i = 1; i <= members.size(); i++) {
            if (i == members.size() || members.x(i) != members.x(best)) {
                points.add(members.get(best));
                best = i;
            } else if (yBetter.merit(members.y(i)) > yBetter.merit(members.y(best))) {
                best = i;
            }
        }
        return new Front(group, List.copyOf(points), members);
    }

    // The generated method would walk every member.
    @Override
    public int hashCode() {
        return group.hashCode();
    }
}
