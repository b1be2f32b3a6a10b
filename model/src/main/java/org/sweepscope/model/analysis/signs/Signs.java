package org.sweepscope.model.analysis.signs;

import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.detail.PointDetail;

/** The symptoms of one point: those that it shows, and those that its files cannot tell. */
public final class Signs {
    private final PointClues clues;
    private final Map<Symptom, SignCheck> checks = new EnumMap<>(Symptom.class);

    /** {@code among} holds other points of its benchmark, of which those of its own run count. */
    public Signs(Point point, Collection<Point> among, PointDetail detail) {
        clues = new PointClues(
                point,
                PointSweep.of(point, among).stream()
                        .filter(other -> other.conc() < point.conc())
                        .toList(),
                detail);
        SignCheck queueing = QueueSigns.queueing(clues);
        checks.put(Symptom.KV_CACHE_FULL, CacheSigns.full(clues));
        checks.put(Symptom.CACHE_HITS_LOST, CacheSigns.hitsLost(clues, queueing.isFound()));
        checks.putAll(PoolSigns.of(clues, among, queueing));
        checks.put(Symptom.QUEUEING, queueing);
        checks.put(Symptom.THROUGHPUT_FALLS, QueueSigns.throughputFalls(clues));
        checks.put(Symptom.FAILED_REQUESTS, RunSigns.failedRequests(clues));
        checks.put(Symptom.SHORT_RUN, RunSigns.shortRun(clues));
    }

    /** Each with its evidence, in the order of {@link Symptom}. */
    public Map<Symptom, String> found() {
        Map<Symptom, String> found = new EnumMap<>(Symptom.class);
        checks.forEach((symptom, check) -> {
            if (check.isFound()) {
                found.put(symptom, check.sentence());
            }
        });
        return found;
    }

    /** A sentence for each symptom that cannot be told. */
    public List<String> notChecked() {
        return checks.values().stream()
                .filter(check -> check.outcome() == SignCheck.Outcome.UNKNOWN)
                .map(SignCheck::sentence)
                .toList();
    }

    /** "the mean request takes 128 s, of which 58.7 s pass before its first token"; empty where that is unknown. */
    public Optional<String> timeSpent() {
        return Double.isNaN(clues.waitShare())
                ? Optional.empty()
                : Optional.of("the %s request takes %s, of which %s pass before its first token"
                        .formatted(
                                clues.statistic(),
                                Readably.time(clues.endToEnd()),
                                Readably.time(clues.ttft(clues.point()))));
    }
}
