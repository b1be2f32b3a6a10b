package org.sweepscope.model.history;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.Point;

/** Checks the labels of the entries that measured some points, each entry of a commit once. Any thread may call it. */
public final class PastLinks {
    private final ConfigHistory history;
    private final Map<List<String>, Optional<Links>> byEntry = new HashMap<>();
    private final Map<String, Optional<Links>> byPoint = new ConcurrentHashMap<>();

    public PastLinks(ConfigHistory history) {
        this.history = history;
    }

    /** Slow for points that are new to it. */
    public synchronized void examine(Collection<Point> points, Progress progress) {
        List<Point> unseen = points.stream()
                .filter(point -> !byPoint.containsKey(point.id()))
                .toList();
        if (unseen.isEmpty()) {
            return;
        }
        Map<String, ConfigOrigin> origins = history.origins(unseen, progress);
        // Commit by commit, so that each is read once however few the history keeps.
        origins.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.comparing(origin -> String.valueOf(origin.commit()))))
                .forEach(each -> {
                    progress.throwIfCancelled();
                    byPoint.put(each.getKey(), links(each.getValue()));
                });
    }

    private Optional<Links> links(ConfigOrigin origin) {
        String key = origin.configKey();
        String commit = origin.commit();
        if (origin.certainty() == ConfigOrigin.Certainty.NONE || key == null || commit == null) {
            return Optional.empty();
        }
        return byEntry.computeIfAbsent(
                List.of(commit, key),
                unseen -> history.at(origin).flatMap(workspace -> Links.mislabelled(workspace, key)));
    }

    /** Today's links, knowing the configs that measured the points. */
    public Links knowing(Links today, Collection<Point> points) {
        examine(points, Progress.NONE);
        return today.after(known(), Links.NONE);
    }

    /** For {@link Links#after}: the examined points whose entry of that time could be checked. It never waits for {@link #examine}. */
    public Map<String, Links> known() {
        Map<String, Links> known = new HashMap<>();
        byPoint.forEach((id, links) -> links.ifPresent(found -> known.put(id, found)));
        return known;
    }
}
