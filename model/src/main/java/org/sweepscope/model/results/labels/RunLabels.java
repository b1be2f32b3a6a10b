package org.sweepscope.model.results.labels;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Run;
import org.sweepscope.model.results.files.Dates;

/** Finds a run's id and date in a URL, a label or a path. */
public final class RunLabels {
    public static final Run UNKNOWN = new Run(null, null, null);

    private static final Pattern IN_URL = Pattern.compile("(?:/runs/|[?&]unofficialRuns?=)(\\d+)");
    // GitHub's ids have eleven digits. Other lengths are usually timestamps, unless "run" precedes them.
    private static final Pattern IN_NAME =
            Pattern.compile("(?i)(?<![a-z0-9])(?:runs?[-_ ]?(\\d{9,13})|(\\d{11}))(?![a-z0-9])");
    private static final Pattern DATE = Pattern.compile("(?<!\\d)\\d{4}-\\d\\d-\\d\\d(?!\\d)");

    private RunLabels() {}

    public static Run ofUrl(String url, String date) {
        Matcher id = IN_URL.matcher(url);
        return new Run(id.find() ? id.group(1) : null, Dates.parse(date), url.isEmpty() ? null : url);
    }

    public static Run ofLabels(Labels labels) {
        String run = labels.get("run");
        return IN_URL.matcher(run).find()
                ? ofUrl(run, labels.get("date"))
                : new Run(run.isEmpty() ? null : run, date(labels.get("date")), null);
    }

    /** The run id nearest to the file. A date counts only in the same name: elsewhere it may be a download's. */
    static Labels inPath(String path) {
        String[] names = path.split("[/\\\\]", -1);
        for (int i = names.length - 1; i >= 0; i--) {
            Matcher id = IN_NAME.matcher(names[i]);
            if (id.find()) {
                String run = id.group(id.group(1) != null ? 1 : 2);
                Matcher date = DATE.matcher(names[i]);
                boolean dated = date.find() && date(date.group()) != null;
                return new Labels(dated ? Map.of("run", run, "date", date.group()) : Map.of("run", run));
            }
        }
        return Labels.NONE;
    }

    /** The day of a date or a timestamp. */
    public static @Nullable LocalDate date(String text) {
        if (text.length() < 10 || (text.length() > 10 && "T ".indexOf(text.charAt(10)) < 0)) {
            return null;
        }
        try {
            return LocalDate.parse(text.substring(0, 10));
        } catch (DateTimeParseException e) {
            return null;
        }
    }
}
