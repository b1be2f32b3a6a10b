package org.sweepscope.model.history;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.history.Origin.Certainty;
import org.sweepscope.model.link.Link;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.review.GitCommit;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;

/** Finds the commit and the entry that measured a point, on one line of commits. */
final class OriginSearch {
    /** How long a pull request may take to land after its run, or lag behind the main branch. */
    private static final int DAYS_AROUND = 21;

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

    Origin find(Point point) {
        LocalDate date = point.run().date();
        if (date == null) {
            return undated(point);
        }
        Optional<GitCommit> last = lastUpTo(date);
        if (last.isEmpty()) {
            return Origin.none("The run of " + date + " is older than the history, which begins on "
                    + line.get(0).date() + "."
                    + (past.git().isShallow(line.get(0)) ? " " + GitHistory.DEEPEN : ""));
        }
        List<GitCommit> day = newestFirst(date, date);
        return first(starting(point, day.stream()), point, "added the changelog entry that started a run on " + date)
                .or(() -> first(fits(point, Stream.of(last.get())), point, "is the last up to the run's date, " + date))
                .or(() -> first(
                        fits(point, Stream.concat(day.stream(), lastUpTo(date.minusDays(1)).stream())),
                        point,
                        "was the newest for a part of the run's date, " + date))
                .or(() -> around(point, date))
                .orElseGet(() -> unlisted(point, last.get()));
    }

    /** A run on a pull request's branch has a config that lands later, or one that the main branch has left behind. */
    private Optional<Origin> around(Point point, LocalDate date) {
        List<GitCommit> later = new ArrayList<>(newestFirst(date.plusDays(1), date.plusDays(DAYS_AROUND)));
        Collections.reverse(later);
        return first(
                        fits(point, later.stream()),
                        point,
                        "is the first after the run's date, " + date
                                + ", that fits, as when a pull request is measured before it lands")
                .or(() -> first(
                        fits(point, newestFirst(date.minusDays(DAYS_AROUND), date.minusDays(1)).stream()),
                        point,
                        "is the last before the run's date, " + date + ", that fits, as when a branch lags behind"));
    }

    private Origin undated(Point point) {
        if (point.image() == null) {
            return Origin.none("The point states neither a date nor an image, so its commit cannot be told.");
        }
        return first(
                        fits(point, newestFirst(LocalDate.MIN, LocalDate.MAX).stream()),
                        point,
                        "is the newest that fits, since the run has no date")
                .orElse(Origin.none(
                        "The run has no date, and no commit has an entry with its labels, concurrency and image."));
    }

    private Origin unlisted(Point point, GitCommit commit) {
        Link link = past.masters(commit).link(point);
        String at = "At commit " + commit.shortId() + ", the last up to the run's date, ";
        if (link.kind() == Link.Kind.NONE) {
            return Origin.none(at + "no row has the point's labels, nor within " + DAYS_AROUND + " days of it.");
        }
        Entry entry = link.rows().get(0).entry();
        if (point.image() != null && !link.sameImage()) {
            return Origin.none(at + entry.key() + " has the point's labels, but the image " + entry.image()
                    + " and not " + point.image() + ". No commit within " + DAYS_AROUND + " days fits.");
        }
        return link.sameImage() && link.keys().size() == 1
                ? new Origin(
                        Certainty.LIKELY,
                        entry.key(),
                        commit.id(),
                        entry.image(),
                        at + "the labels and the image agree, but no row lists concurrency " + point.conc() + ".")
                : Origin.none(at + "no row with the point's labels lists concurrency " + point.conc() + ".");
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

    private Stream<Fit> fits(Point point, Stream<GitCommit> commits) {
        return commits.map(commit -> new Fit(commit, past.masters(commit).link(point)))
                .filter(fit -> fit.link().listed()
                        && (point.image() == null || fit.link().sameImage()));
    }

    private Stream<Fit> starting(Point point, Stream<GitCommit> commits) {
        return fits(
                        point,
                        commits.filter(commit -> !past.footprint(commit).notes().isEmpty()))
                .filter(fit -> fit.link().keys().stream().anyMatch(past.footprint(fit.commit())::measures));
    }

    private Optional<Origin> first(Stream<Fit> fits, Point point, String how) {
        return fits.findFirst().map(fit -> origin(fit, point, Certainty.LIKELY, how));
    }

    /** Of several entries that list the point, the one that the commit's changelog entry names. */
    private Origin origin(Fit fit, Point point, Certainty certainty, String how) {
        GitCommit commit = fit.commit();
        List<Entry> entries =
                fit.link().rows().stream().map(Row::entry).distinct().toList();
        Predicate<Entry> named = entry -> past.footprint(commit).measures(entry.key());
        if (entries.size() > 1 && entries.stream().anyMatch(named)) {
            entries = entries.stream().filter(named).toList();
        }
        String found = "Commit " + commit.shortId() + " " + how + ". ";
        if (entries.size() > 1) {
            return Origin.none(found + "There " + Words.list(entries) + " fit alike, so the entry cannot be told.");
        }
        Entry entry = entries.get(0);
        return new Origin(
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
