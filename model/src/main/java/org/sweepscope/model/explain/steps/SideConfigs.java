package org.sweepscope.model.explain.steps;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.history.ConfigDifferences;
import org.sweepscope.model.history.ConfigDifferences.DifferingSetting;
import org.sweepscope.model.history.ConfigDifferences.EntryCommit;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.history.ConfigOrigin;
import org.sweepscope.model.results.Point;

/**
 * The configs behind two sides of a curve.
 *
 * @param configKey of the later side, or else of the earlier; null where neither has an origin
 * @param weakest the least certain origin of any point
 */
public record SideConfigs(@Nullable String configKey, ConfigOrigin weakest, ConfigDifferences differences) {
    static final String IMAGE = "image";
    private static final int LONGEST_IMAGE = 36;

    /** A repository named "release" or "7.0" means nothing without its owner. */
    private static final Pattern OWNER = Pattern.compile("[^\\s,]*[/#](?!release\\b|\\d)");

    /** {@code origins} has one for each of the points. */
    static SideConfigs of(
            List<Point> before,
            List<Point> after,
            Map<String, ConfigOrigin> origins,
            ConfigHistory history,
            Progress progress) {
        List<ConfigOrigin> all = Stream.concat(after.stream(), before.stream())
                .flatMap(point -> Stream.ofNullable(origins.get(point.id())))
                .toList();
        ConfigDifferences found = history.between(List.of(before, after), progress);
        List<DifferingSetting> settings = new ArrayList<>(found.settings());
        String was = distinct(before, Point::image);
        String now = distinct(after, Point::image);
        // What a result states is what ran, whatever the config said.
        if (!was.isEmpty() && !now.isEmpty()) {
            settings.removeIf(setting -> setting.path().equals(IMAGE));
            if (!was.equals(now)) {
                settings.add(0, new DifferingSetting(IMAGE, List.of(was, now)));
            }
        }
        return new SideConfigs(
                all.stream()
                        .flatMap(origin -> Stream.ofNullable(origin.configKey()))
                        .findFirst()
                        .orElse(null),
                all.stream().max(Comparator.comparing(ConfigOrigin::certainty)).orElseThrow(),
                new ConfigDifferences(List.copyOf(settings), found.changes()));
    }

    /** The images that the points state, or else that their entries had. */
    static String images(List<Point> points, Map<String, ConfigOrigin> origins) {
        return distinct(points, point -> {
            ConfigOrigin origin = origins.get(point.id());
            return point.image() != null || origin == null ? point.image() : origin.image();
        });
    }

    private static String distinct(List<Point> points, Function<Point, @Nullable String> value) {
        return points.stream()
                .flatMap(point -> Stream.ofNullable(value.apply(point)))
                .distinct()
                .sorted()
                .collect(Collectors.joining(", "));
    }

    /** "sglang v0.5.11, PR 1326": the new image and the last commit, as far as they are known. */
    public String name() {
        Stream<String> image = differences.settings().stream()
                .filter(setting ->
                        setting.path().equals(IMAGE) && !setting.values().get(1).isEmpty())
                .map(setting ->
                        shortName(setting.values().get(1), setting.values().get(0)));
        Stream<String> commit =
                differences.changes().stream().reduce((earlier, later) -> later).map(SideConfigs::shortName).stream();
        return Stream.concat(image, commit).collect(Collectors.joining(", "));
    }

    /** Without registry and owner, and without the build where the release tells it from the {@code earlier} image. */
    static String shortName(String image, String earlier) {
        String release = StepGroup.release(image);
        String name = OWNER.matcher(release.equals(StepGroup.release(earlier)) ? image : release)
                .replaceAll("");
        // A long tag tells its build at the end.
        return name.length() <= LONGEST_IMAGE
                ? name
                : name.substring(0, LONGEST_IMAGE / 2 - 1) + "…" + name.substring(name.length() - LONGEST_IMAGE / 2);
    }

    static String shortName(EntryCommit change) {
        return change.pr() == null ? "commit %.8s".formatted(change.commit()) : "PR " + change.pr();
    }

    public boolean isKnown() {
        return weakest.certainty() != ConfigOrigin.Certainty.NONE;
    }

    /** A sentence on how far the differences can be trusted. An empty list must not read as "nothing changed". */
    public String caveat() {
        return switch (weakest.certainty()) {
            case EXACT -> "The configs are those of the runs' own commits.";
            case LIKELY -> "The configs are the likely ones. " + weakest.reason();
            case NONE -> "Not all that differs is known. " + weakest.reason();
        };
    }

    /** Stands in for an empty list of settings. */
    public String whenEmpty() {
        return isKnown() ? "No setting differs." : "Unknown.";
    }
}
