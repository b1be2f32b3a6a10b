package org.sweepscope.model.history;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.RecentValues;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.RunCommit;
import org.sweepscope.model.review.GitCommit;
import org.sweepscope.model.review.GitObjects;
import org.sweepscope.model.review.GitRepository;
import org.sweepscope.model.workspace.Workspace;

/** The history that a git repository has. A repository that cannot be read gives no origins, and says why. */
final class GitHistory implements ConfigHistory {
    static final String DEEPEN = "Run git fetch --unshallow to get the rest.";
    private static final int KEPT_WORKSPACES = 4;

    private record Reading(PastConfigs past, EntryLog log) {}

    /** The main branch, and then the checked-out one where that has commits of its own. */
    private record Branches(List<GitCommit> tips, List<OriginSearch> searches, Map<List<Object>, ConfigOrigin> found) {}

    private final Path folder;
    private final RecentValues<String, Workspace> workspaces = new RecentValues<>(KEPT_WORKSPACES, workspace -> 1);
    private @Nullable Reading reading;
    private @Nullable Branches branches;
    private volatile boolean failed;

    GitHistory(Path folder) {
        this.folder = folder;
    }

    private synchronized Reading reading() {
        if (reading == null) {
            PastConfigs past = new PastConfigs(new GitObjects(GitRepository.around(folder)
                    .orElseThrow(() -> new SweepscopeException(folder + " is not in a git repository, so the configs"
                            + " of the time are unknown. Open a clone."))));
            reading = new Reading(past, new EntryLog(past));
        }
        return reading;
    }

    private synchronized Branches branches() {
        PastConfigs past = reading().past();
        // A fork's main, or one that was never pulled, lags behind another remote's.
        List<GitCommit> tips = Stream.concat(
                        past.git().trunks().stream().max(Comparator.comparing(GitCommit::time)).stream(),
                        past.git().find("HEAD").stream())
                .distinct()
                .toList();
        if (tips.isEmpty()) {
            throw new SweepscopeException("The git repository of " + folder + " has no commit yet.");
        }
        if (branches == null || !branches.tips().equals(tips) || deepened(branches, past)) {
            List<GitCommit> main = past.line(tips.get(0));
            List<OriginSearch> searches = new ArrayList<>(List.of(new OriginSearch(past, main)));
            tips.stream()
                    .filter(tip -> !main.contains(tip))
                    .forEach(tip -> searches.add(new OriginSearch(past, past.line(tip))));
            branches = new Branches(tips, searches, new ConcurrentHashMap<>());
        }
        return branches;
    }

    /** The commits on which every answer rests: the tips, and the first, which moves when a shallow clone is deepened. */
    List<String> state() {
        try {
            Branches known = branches();
            return Stream.concat(
                            known.tips().stream(),
                            known.searches().stream()
                                    .map(search -> search.line().get(0)))
                    .map(GitCommit::id)
                    .toList();
        } catch (SweepscopeException toldByMissing) {
            failed = true;
            return List.of();
        }
    }

    /** Whether an origin was lost because something could not be read. */
    boolean failed() {
        return failed;
    }

    private static boolean deepened(Branches known, PastConfigs past) {
        return past.git().commit(known.searches().get(0).line().get(0).id()).parent() != null;
    }

    @Override
    public Map<String, ConfigOrigin> origins(Collection<Point> points, Progress progress) {
        Map<String, ConfigOrigin> origins = new LinkedHashMap<>();
        try {
            Branches known = branches();
            for (Point point : points) {
                progress.throwIfCancelled();
                if (origins.size() % 50 == 0) {
                    progress.report((double) origins.size() / points.size(), "Reading the configs of the time");
                }
                origins.put(point.id(), origin(known, point));
            }
        } catch (SweepscopeException unreadable) {
            points.forEach(point ->
                    origins.putIfAbsent(point.id(), ConfigOrigin.none(String.valueOf(unreadable.getMessage()))));
        }
        return origins;
    }

    /** All that a point's origin depends on, apart from {@link #state}. Fetching a run's own commit moves no branch. */
    List<Object> job(Point point) {
        return List.of(
                point.deployment(),
                point.workload(),
                point.conc(),
                String.valueOf(point.image()),
                point.run(),
                has(point.run().commit()));
    }

    private boolean has(@Nullable RunCommit commit) {
        try {
            return commit != null && reading().past().git().find(commit.id()).isPresent();
        } catch (SweepscopeException toldByMissing) {
            return false;
        }
    }

    /** A failure to read is not kept, since a fetch may mend it. */
    private ConfigOrigin origin(Branches known, Point point) {
        try {
            return known.found()
                    .computeIfAbsent(
                            job(point),
                            unseen -> known.searches().stream()
                                    .map(search -> search.find(point))
                                    .filter(origin -> origin.certainty() != ConfigOrigin.Certainty.NONE)
                                    .findFirst()
                                    .orElseGet(() -> known.searches().get(0).find(point)));
        } catch (SweepscopeException unreadable) {
            failed = true;
            return ConfigOrigin.none(String.valueOf(unreadable.getMessage()));
        }
    }

    @Override
    public ConfigDifferences between(List<List<Point>> sides, Progress progress) {
        if (sides.size() < 2) {
            return ConfigDifferences.NONE;
        }
        Map<String, ConfigOrigin> origins =
                origins(sides.stream().flatMap(List::stream).toList(), progress);
        if (!sides.stream()
                .allMatch(side -> side.stream().anyMatch(point -> SideComparison.isKnown(origins.get(point.id()))))) {
            return SideComparison.ofImages(sides, origins);
        }
        return new SideComparison(reading().past(), reading().log(), sides, origins).differences(progress);
    }

    @Override
    public Optional<Workspace> at(ConfigOrigin origin) {
        return Optional.ofNullable(origin.commit())
                .map(commit -> workspaces.get(commit, unread -> {
                    GitObjects git = reading().past().git();
                    return Workspace.skim(git.tree(git.commit(commit)));
                }));
    }

    @Override
    public List<EntryRevision> of(String configKey, Progress progress) {
        List<OriginSearch> searches;
        try {
            searches = branches().searches();
        } catch (SweepscopeException toldByMissing) {
            return List.of();
        }
        progress.report(-1, "Reading the history of " + configKey);
        return reading().log().back(searches.get(searches.size() - 1).tip(), configKey, commit -> true, progress);
    }

    @Override
    public List<String> missing() {
        try {
            PastConfigs past = reading().past();
            List<OriginSearch> searches = branches().searches();
            GitCommit first = searches.get(0).line().get(0);
            List<String> missing = new ArrayList<>();
            if (past.git().isShallow(first)) {
                missing.add("This is a shallow clone, whose history begins on " + first.date() + ". " + DEEPEN);
            }
            if (searches.stream()
                    .allMatch(search -> past.masters(search.tip()).byKey().isEmpty())) {
                missing.add("No master file of " + folder + " is committed, so the configs of the time are unknown.");
            }
            return missing;
        } catch (SweepscopeException unreadable) {
            return List.of(String.valueOf(unreadable.getMessage()));
        }
    }
}
