package org.sweepscope.model.signoff;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * One numbered check and what came of it.
 *
 * @param number such as "11" or "18g"
 * @param listed false for one of upstream's later checks, which the checkout does not have
 * @param evidence never empty; the worst comes first
 */
public record SignoffCheck(String number, String title, boolean listed, List<Evidence> evidence) {
    /** A comment on GitHub has room for 65,536 characters. */
    private static final int SHOWN = 10;

    public SignoffCheck {
        evidence = evidence.stream()
                .distinct()
                .sorted(Comparator.comparing(Evidence::status).reversed())
                .toList();
    }

    public CheckStatus status() {
        return evidence.get(0).status();
    }

    /** The evidence as text. A part says its own status where that is not the check's. */
    public List<String> lines() {
        return evidence.stream()
                .map(part -> part.status() == status() || part.status() == CheckStatus.NOT_APPLICABLE
                        ? part.text()
                        : "(" + part.status().words() + ") " + part.text())
                .toList();
    }

    /** The first {@link #lines}, and how many follow. */
    public List<String> brief() {
        int more = evidence.size() - SHOWN;
        return more <= 1
                ? lines()
                : Stream.concat(lines().stream().limit(SHOWN), Stream.of("And " + more + " more, none of them worse."))
                        .toList();
    }

    /** The title, which says so if the checkout does not have the check. */
    public String heading() {
        return title + (listed ? "" : " (a later check, not in this checkout's list)");
    }
}
