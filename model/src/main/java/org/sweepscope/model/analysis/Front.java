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
    static Front of(Group group, List<Sample> members, Direction xBetter, Direction yBetter) {
        List<Sample> bestXFirst = new ArrayList<>(members);
        if (xBetter == Direction.HIGHER) {
            Collections.reverse(bestXFirst);
        }
        List<Sample> points = new ArrayList<>();
        double bestSoFar = Double.NEGATIVE_INFINITY;
        int start = 0;
        while (start < bestXFirst.size()) {
            int end = start;
            double bestHere = Double.NEGATIVE_INFINITY;
            while (end < bestXFirst.size()
                    && bestXFirst.get(end).x() == bestXFirst.get(start).x()) {
                bestHere =
                        Math.max(bestHere, yBetter.merit(bestXFirst.get(end++).y()));
            }
            if (bestHere > bestSoFar) {
                bestSoFar = bestHere;
                for (Sample sample : bestXFirst.subList(start, end)) {
                    if (yBetter.merit(sample.y()) == bestHere) {
                        points.add(sample);
                    }
                }
            }
            start = end;
        }
        if (xBetter == Direction.HIGHER) {
            Collections.reverse(points);
        }
        return new Front(group, List.copyOf(points), List.copyOf(members));
    }
}
