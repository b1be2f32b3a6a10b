package org.sweepscope.model.check;

import java.util.Locale;
import org.sweepscope.model.core.Words;

/** How much a finding matters, worst first. */
public enum Severity {
    /** The job fails, or a published number or label is wrong. */
    ERROR,
    /** Provenance is wrong, or an explanation is possible. */
    WARNING,
    /** Tidiness, or a question of policy. */
    INFO;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Severity atMost(Severity limit) {
        return compareTo(limit) < 0 ? limit : this;
    }

    /** What it is called in a sentence. */
    public String noun() {
        return this == INFO ? "notice" : id();
    }

    /** "1 error", "2 notices". */
    public String count(long findings) {
        return Words.count(findings, noun());
    }
}
