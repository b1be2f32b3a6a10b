package org.sweepscope.model.history;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.history.ConfigOrigin.Certainty;
import org.sweepscope.model.link.Link;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.RunCommit;
import org.sweepscope.model.review.GitCommit;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;

/** Finds the commit and the entry that measured a point, on one line of commits. */
final class OriginSearch {
    /** How long a pull request may take to land after its run, or lag behind the main branch. */
    private static final int DAYS_AROUND = 21;

    /** How a message names the commit that it copies: in a trailer, or as git cherry-pick -x does. */
    private static final String COPY = "(?:[\\w-]+: |\\(cherry picked from commit )";

    private final Map<String, Optional<GitCommit>> mentions = new ConcurrentHashMap<>();
    private final PastConfigs past;
    private final List<GitCommit> line;
    private final Map<List<LocalDate>, List<GitCommit>> byDays = new ConcurrentHashMap<>();

    /** A commit at which an entry lists the point. */
    private record Fit(GitCommit commit, Link link) {}

    OriginSearch(PastConfigs past, List<GitCommit> line) {
        this.past = past;
        this.line = line;
    }

    List<GitCommit> line() {
        return line;
    }

    GitCommit tip() {
        return line.get(line.size() - 1);
    }

    ConfigOrigin find(Point point) {
        RunCommit stated = point.run().commit();
        if (stated == null) {
            return byDate(point, false);
        }
        Optional<GitCommit> own = past.git().find(stated.id());
        Optional<ConfigOrigin> exact = own.flatMap(commit -> at(commit, point, Certainty.EXACT, "is the run's own"));
        if (exact.isPresent()) {
            return exact.get();
        }
        ConfigOrigin next = standIn(stated, point).orElseGet(() -> byDate(point, own.isEmpty()));
        return next.adding(
                own.isPresent()
                        ? "No entry of the run's own commit, " + own.get().shortId() + ", fits the point."
                        : "This clone lacks the run's own commit. To get it, run git fetch origin " + stated.id()
                                + ".");
    }

    /** A squashed pull request lands as another commit than the one that was measured. */
    private Optional<ConfigOrigin> standIn(RunCommit stated, Point point) {
        Integer pull = stated.pullRequest();
        return newest(commit -> commit.message().lines().anyMatch(text -> text.matches(COPY + stated.id() + "\\)?")))
                .flatMap(commit -> at(commit, point, Certainty.LIKELY, "is a copy of the run's own"))
                .or(() -> Optional.ofNullable(pull)
                        .flatMap(number -> newest(commit -> number.equals(EntryLog.pullRequest(commit, List.of())))
                                .or(() -> firstToMention("/pull/" + number)))
                        .flatMap(commit ->
                                at(commit, point, Certainty.LIKELY, "landed the run's pull request, " + pull)));
    }

    /** {@code offMain} says that the run was on a branch, whose config can only have landed after it began. */
    private ConfigOrigin byDate(Point point, boolean offMain) {
        LocalDate date = point.run().date();
        if (date == null) {
            return undated(point);
        }
        Optional<GitCommit> last = lastUpTo(date);
        if (last.isEmpty()) {
            return ConfigOrigin.none("The run of " + date + " is older than the history, which begins on "
                    + line.get(0).date() + "."
                    + (past.git().isShallow(line.get(0)) ? " " + GitHistory.DEEPEN : ""));
        }
        List<GitCommit> day = newestFirst(date, date);
        List<GitCommit> later = new ArrayList<>(newestFirst(date.plusDays(1), date.plusDays(DAYS_AROUND)));
        Collections.reverse(later);
        String landed = "is the first that fits after the run's date, " + date
                + ", as when a pull request is measured before it lands";
        return first(starting(point, day), point, "added the changelog entry that started a run on " + date)
                .or(() -> first(starting(point, offMain ? later : List.of()), point, landed))
                .or(() -> first(fits(point, List.of(last.get())), point, "is the last up to the run's date, " + date))
                .or(() -> first(
                        Stream.concat(
                                fits(point, day),
                                fits(point, lastUpTo(date.minusDays(1)).stream().toList())),
                        point,
                        "was the newest for a part of the run's date, " + date))
                .or(() -> first(fits(point, later), point, landed))
                .or(() -> first(
                        fits(point, newestFirst(date.minusDays(DAYS_AROUND), date.minusDays(1))),
                        point,
                        "is the last that fits before the run's date, " + date + ", as when a branch lags behind"))
                .or(() -> at(last.get(), point, Certainty.LIKELY, "is the last up to the run's date, " + date))
                .or(() -> mentioned(point))
                .orElseGet(() -> whyNone(point, last.get()));
    }

    private ConfigOrigin undated(Point point) {
        if (point.image() == null) {
            return ConfigOrigin.none("The point states neither a date nor an image, so its commit cannot be told.");
        }
        return mentioned(point)
                .or(() -> first(
                        fits(point, newestFirst(LocalDate.MIN, LocalDate.MAX)),
                        point,
                        "is the newest that fits, since the run has no date"))
                .orElse(ConfigOrigin.none(
                        "The run has no date, and no commit has an entry with its labels, concurrency and image."));
    }

    /** A text may also name a run as its baseline, so this is tried last, and only with an image to confirm it. */
    private Optional<ConfigOrigin> mentioned(Point point) {
        String run = point.run().id();
        return run == null || !run.matches("\\d{9,}") || point.image() == null
                ? Optional.empty()
                : newest(commit -> commit.message().contains(run))
                        .or(() -> firstToMention(run))
                        .flatMap(commit -> first(fits(point, List.of(commit)), point, "mentions run " + run));
    }

    private Optional<GitCommit> newest(Predicate<GitCommit> wanted) {
        return newestFirst(LocalDate.MIN, LocalDate.MAX).stream().filter(wanted).findFirst();
    }

    /** The changelog only grows, so the commit that brought a number into it is found by bisection. */
    private Optional<GitCommit> firstToMention(String number) {
        return mentions.computeIfAbsent(number, unseen -> {
            Pattern whole = Pattern.compile(Pattern.quote(number) + "(?!\\d)");
            int low = 0;
            int high = line.size() - 1;
            if (!whole.matcher(past.changelog(line.get(high))).find()) {
                return Optional.empty();
            }
            while (low < high) {
                int middle = (low + high) >>> 1;
                if (whole.matcher(past.changelog(line.get(middle))).find()) {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            return Optional.of(line.get(low));
        });
    }

    /** Also where no row lists the concurrency, since a dispatch or a recipe may give others. */
    private Optional<ConfigOrigin> at(GitCommit commit, Point point, Certainty certainty, String how) {
        Link link = past.masters(commit).link(point);
        if (link.kind() == Link.Kind.NONE || !agrees(link, point)) {
            return Optional.empty();
        }
        ConfigOrigin origin = origin(new Fit(commit, link), point, certainty, how);
        return Optional.of(link.listed() ? origin : origin.adding("No row lists concurrency " + point.conc() + "."));
    }

    private static boolean agrees(Link link, Point point) {
        return point.image() == null || link.sameImage();
    }

    private ConfigOrigin whyNone(Point point, GitCommit commit) {
        return ConfigOrigin.none("At commit " + commit.shortId() + ", the last up to the run's date, "
                + past.masters(commit).link(point).rows().stream()
                        .findFirst()
                        .map(row -> row.entry().key() + " has the point's labels, but the image "
                                + row.entry().image() + " and not " + point.image())
                        .orElse("no row has the point's labels")
                + ". No commit within " + DAYS_AROUND + " days of the run fits.");
    }

    private Optional<GitCommit> lastUpTo(LocalDate date) {
        return newestFirst(LocalDate.MIN, date).stream().findFirst();
    }

    private List<GitCommit> newestFirst(LocalDate from, LocalDate to) {
        return byDays.computeIfAbsent(List.of(from, to), days -> {
            List<GitCommit> commits = new ArrayList<>(line);
            commits.removeIf(
                    commit -> commit.date().isBefore(from) || commit.date().isAfter(to));
            Collections.reverse(commits);
            return commits;
        });
    }

    private Stream<Fit> fits(Point point, List<GitCommit> commits) {
        return commits.stream()
                .map(commit -> new Fit(commit, past.masters(commit).link(point)))
                .filter(fit -> fit.link().listed() && agrees(fit.link(), point));
    }

    /** At the commits whose new changelog entry names the point's entry. */
    private Stream<Fit> starting(Point point, List<GitCommit> commits) {
        return fits(point, commits)
                .filter(fit -> fit.link().keys().stream().anyMatch(past.footprint(fit.commit())::measures));
    }

    private Optional<ConfigOrigin> first(Stream<Fit> fits, Point point, String how) {
        return fits.findFirst().map(fit -> origin(fit, point, Certainty.LIKELY, how));
    }

    /** Of several entries that list the point, the one that the commit's changelog entry names. */
    private ConfigOrigin origin(Fit fit, Point point, Certainty certainty, String how) {
        GitCommit commit = fit.commit();
        List<Entry> entries =
                fit.link().rows().stream().map(Row::entry).distinct().toList();
        Predicate<Entry> named = entry -> past.footprint(commit).measures(entry.key());
        if (entries.size() > 1 && entries.stream().anyMatch(named)) {
            entries = entries.stream().filter(named).toList();
        }
        String found = "Commit " + commit.shortId() + " " + how + ". ";
        if (entries.size() > 1) {
            return ConfigOrigin.none(
                    found + "There " + Words.list(entries) + " fit alike, so the entry cannot be told.");
        }
        Entry entry = entries.get(0);
        return new ConfigOrigin(
                certainty,
                entry.key(),
                commit.id(),
                entry.image(),
                found
                        + (point.image() == null
                                ? "The point states no image that could confirm it."
                                : "The image agrees."));
    }
}
