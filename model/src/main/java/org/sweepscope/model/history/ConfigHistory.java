package org.sweepscope.model.history;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.workspace.Workspace;

/** The configs of a checkout through time. Calls may be slow, and any thread may make them. */
public interface ConfigHistory {
    /** Where no checkout is open. */
    ConfigHistory NONE = new ConfigHistory() {
        private static final String WHY = "No checkout is open, so the configs of the time are unknown.";

        @Override
        public Map<String, ConfigOrigin> origins(Collection<Point> points, Progress progress) {
            return points.stream()
                    .collect(Collectors.toMap(Point::id, point -> ConfigOrigin.none(WHY), (first, again) -> first));
        }

        @Override
        public ConfigDifferences between(List<List<Point>> sides, Progress progress) {
            return ConfigDifferences.NONE;
        }

        @Override
        public Optional<Workspace> at(ConfigOrigin origin) {
            return Optional.empty();
        }

        @Override
        public List<EntryRevision> of(String configKey, Progress progress) {
            return List.of();
        }

        @Override
        public List<String> missing() {
            return List.of(WHY);
        }
    };

    /** Of a workspace's folder or a bare repository. Nothing is read until it is needed, and new commits are noticed. */
    static ConfigHistory of(Path workspace) {
        return new GitHistory(workspace);
    }

    /** One for each point, by its id. */
    Map<String, ConfigOrigin> origins(Collection<Point> points, Progress progress);

    /** By point id, the image of each origin that has one. It is what {@code Noise.withImages} asks for. */
    default Map<String, String> images(List<Point> points) {
        Map<String, String> images = new HashMap<>();
        origins(points, Progress.NONE).forEach((id, origin) -> images.compute(id, (key, none) -> origin.image()));
        return images;
    }

    /** The noise of these points, with this history's images for those that state none. */
    default Noise noise(BenchmarkPoints points) {
        return Noise.of(points).withImages(this::images);
    }

    ConfigDifferences between(List<List<Point>> sides, Progress progress);

    /** The workspace at the origin's commit. */
    Optional<Workspace> at(ConfigOrigin origin);

    /** The commits that changed an entry or its recipes, newest first. */
    List<EntryRevision> of(String configKey, Progress progress);

    /** Sentences on what cannot be told and why, as for a shallow clone or a folder without git. */
    List<String> missing();
}
