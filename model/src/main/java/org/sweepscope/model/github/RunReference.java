package org.sweepscope.model.github;

import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.core.SweepscopeException;

/**
 * A workflow run, as the user names it.
 *
 * @param attempt empty for the newest
 */
public record RunReference(Repository repository, long id, OptionalInt attempt) {
    private static final String IDS = "\\d{1,18}(?:\\s*,\\s*\\d{1,18})*";
    private static final Pattern PAGE =
            Pattern.compile("([^/]+)/([^/]+)/actions/runs/(\\d{1,18})(?:/attempts/([1-9]\\d{0,5}))?(?:[/?#]|$)");
    private static final Pattern OVERLAY = Pattern.compile("(?i)(?:^|[?&])unofficialRuns?=(" + IDS + ")(?=[&#]|$)");

    /**
     * Reads ids, the URL of a run or of one of its jobs, or a dashboard link with {@code unofficialRun}, which may name
     * several runs. The host of a link is never contacted.
     */
    public static List<RunReference> parse(String given, Repository usual) {
        String text = given.strip().replaceAll("(?i)%2C", ",");
        Matcher page = PAGE.matcher(text);
        if (page.find()) {
            return List.of(new RunReference(
                    new Repository(page.group(1), page.group(2)),
                    Long.parseLong(page.group(3)),
                    page.group(4) == null ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(page.group(4)))));
        }
        List<String> lists = text.matches(IDS)
                ? List.of(text)
                : OVERLAY.matcher(text).results().map(match -> match.group(1)).toList();
        if (lists.isEmpty()) {
            throw new SweepscopeException("'" + given.strip() + "' names no run. Give a run's id, its URL"
                    + " (…/actions/runs/ID), or a dashboard link with unofficialRun=ID.");
        }
        return lists.stream()
                .flatMap(Pattern.compile(",")::splitAsStream)
                .map(id -> new RunReference(usual, Long.parseLong(id.strip()), OptionalInt.empty()))
                .distinct()
                .toList();
    }
}
