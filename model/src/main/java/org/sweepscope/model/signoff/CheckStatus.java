package org.sweepscope.model.signoff;

/** What came of a check, or of a part of one. The last that any part has is the check's. */
public enum CheckStatus {
    NOT_APPLICABLE("n/a"),
    PASS("pass"),
    NOT_CHECKED("not-checked"),
    WARN("warn"),
    FAIL("fail");

    private final String id;

    CheckStatus(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }

    public String words() {
        return id.replace('-', ' ');
    }

    Evidence because(String text) {
        return new Evidence(this, text);
    }
}
