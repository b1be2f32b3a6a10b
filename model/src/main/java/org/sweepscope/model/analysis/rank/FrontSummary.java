package org.sweepscope.model.analysis.rank;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Direction;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.core.Words;

/** What a chart of fronts shows, in a few sentences. */
public final class FrontSummary {
    private FrontSummary() {}

    /** Who leads at the target, or with none along the overall front. GPUs compete where there are several. */
    public static List<String> of(Analysis analysis, @Nullable Double target, Noise noise) {
        Analysis rivals =
                analysis.plotted(Facet.GPU).size() > 1 || analysis.view().by().isEmpty()
                        ? analysis.with(analysis.view().withBy(List.of(Facet.GPU)))
                        : analysis;
        if (target != null && !analysis.axes().followsSweep()) {
            return new RankWords(Ranking.of(rivals, target, null, noise)).conclusion();
        }
        return rivals.overallFronts().stream()
                .flatMap(front -> sentences(rivals, front).stream())
                .toList();
    }

    private static List<String> sentences(Analysis analysis, Front front) {
        Axes axes = analysis.axes();
        Function<Sample, String> owner =
                sample -> analysis.groupOf(sample, analysis.view().by()).title();
        Sample best = Collections.max(
                front.points(),
                Comparator.comparingDouble(sample -> axes.y().better().merit(sample.y())));
        List<String> sentences = new ArrayList<>();
        sentences.add(owner.apply(best) + " has the best " + RankWords.inSentence(axes.y()) + ": "
                + axes.y().format(best.y()) + ", at " + RankWords.inSentence(axes.x()) + " "
                + axes.x().format(best.x()) + ".");
        if (axes.followsSweep() || front.points().size() < 2) {
            return sentences;
        }
        Sample fastest = front.points()
                .get(axes.x().better() == Direction.LOWER ? 0 : front.points().size() - 1);
        sentences.add(owner.apply(fastest) + " has the best " + RankWords.inSentence(axes.x()) + ": "
                + axes.x().format(fastest.x()) + ".");
        Map<String, Long> shares =
                front.points().stream().collect(Collectors.groupingBy(owner, TreeMap::new, Collectors.counting()));
        if (shares.size() > 1) {
            List<String> holders = shares.entrySet().stream()
                    .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                    .map(share -> share.getKey() + " has " + share.getValue())
                    .toList();
            sentences.add(
                    "Of the " + front.points().size() + " points on the overall front, " + Words.list(holders) + ".");
        }
        return sentences;
    }
}
