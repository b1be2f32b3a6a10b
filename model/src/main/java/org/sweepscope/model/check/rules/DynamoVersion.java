package org.sweepscope.model.check.rules;

import java.util.Locale;
import java.util.regex.Pattern;

/** A Dynamo release or commit, as a master or a recipe spells it. */
record DynamoVersion(String text) {
    private static final Pattern COMMIT = Pattern.compile("\\p{XDigit}{7,40}");

    private static final Pattern STAGE = Pattern.compile("[-.]?(dev|post|rc)[-.]?");

    boolean isCommit() {
        return COMMIT.matcher(text).matches();
    }

    boolean sameKind(DynamoVersion other) {
        return isCommit() == other.isCommit();
    }

    /** Commits match by prefix. {@code v1.3.0-dev.1}, the image tag, is {@code 1.3.0.dev1}, the wheel. */
    boolean matches(DynamoVersion other) {
        if (text.equals(other.text)) {
            return true;
        }
        String mine = normal();
        String theirs = other.normal();
        return (isCommit() && other.isCommit())
                ? mine.startsWith(theirs) || theirs.startsWith(mine)
                : mine.equals(theirs);
    }

    private String normal() {
        String lower = text.strip().toLowerCase(Locale.ROOT);
        return STAGE.matcher(lower.startsWith("v") ? lower.substring(1) : lower).replaceAll(".$1");
    }
}
