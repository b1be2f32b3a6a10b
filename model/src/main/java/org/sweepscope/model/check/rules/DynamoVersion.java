package org.sweepscope.model.check.rules;

import java.util.Locale;
import java.util.regex.Pattern;

/** A Dynamo release or commit, as a master or a recipe spells it. */
record DynamoVersion(String text) {
    private static final Pattern COMMIT = Pattern.compile("\\p{XDigit}{7,40}");

    boolean isCommit() {
        return COMMIT.matcher(text).matches();
    }

    boolean sameKind(DynamoVersion other) {
        return isCommit() == other.isCommit();
    }

    /** Commits match by prefix. {@code v1.3.0-dev.1}, the image tag, is {@code 1.3.0.dev1}, the wheel. */
    boolean matches(DynamoVersion other) {
        String mine = normal();
        String theirs = other.normal();
        return (isCommit() && other.isCommit())
                ? mine.startsWith(theirs) || theirs.startsWith(mine)
                : mine.equals(theirs);
    }

    private String normal() {
        return text.strip()
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^v", "")
                .replaceAll("[-.]?(dev|post|rc)[-.]?", ".$1");
    }
}
