package org.sweepscope.model.signoff;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.InertText;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.markdown.MarkdownPage;

/**
 * A change, taken through upstream's numbered checks.
 *
 * @param notes sentences on the change and on where the checks come from
 * @param curves those that the change touches and that have points
 */
public record Signoff(List<SignoffCheck> checks, List<String> notes, List<CurveChange> curves) {

    /** It reads the database. */
    public static Signoff of(SignoffInput input, PullChecks github) {
        return new Examiner(input, github).signoff();
    }

    public long count(CheckStatus status) {
        return checks.stream().filter(check -> check.status() == status).count();
    }

    /** "1 fail, 4 not checked and 7 pass", the worst first. */
    public String summary() {
        return Words.list(Stream.of(CheckStatus.values())
                .sorted(Comparator.reverseOrder())
                .filter(status -> count(status) > 0)
                .map(status -> count(status) + " " + status.words())
                .toList());
    }

    /** To paste into a comment. */
    public String markdown() {
        return "### Sign-off checks: " + summary() + "\n\n" + InertText.markdown(String.join(" ", notes)) + "\n\n"
                + checks.stream().map(Signoff::markdown).collect(Collectors.joining());
    }

    private static String markdown(SignoffCheck check) {
        return "- **Check %s: %s.** %s\n"
                        .formatted(check.number(), check.status().words(), InertText.markdown(check.heading()))
                + check.brief().stream()
                        .map(line -> "  " + MarkdownPage.bullet(line))
                        .collect(Collectors.joining());
    }
}
