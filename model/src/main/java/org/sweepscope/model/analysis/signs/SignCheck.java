package org.sweepscope.model.analysis.signs;

/**
 * The outcome of looking for one symptom.
 *
 * @param sentence the evidence for one that was found, or what is missing for one that cannot be told
 */
record SignCheck(Outcome outcome, String sentence) {
    static final SignCheck ABSENT = new SignCheck(Outcome.ABSENT, "");

    enum Outcome {
        FOUND,
        ABSENT,
        UNKNOWN
    }

    static SignCheck found(String evidence) {
        return new SignCheck(Outcome.FOUND, evidence);
    }

    static SignCheck unknown(String missing) {
        return new SignCheck(Outcome.UNKNOWN, missing);
    }

    boolean isFound() {
        return outcome == Outcome.FOUND;
    }
}
