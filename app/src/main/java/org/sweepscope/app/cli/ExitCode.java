package org.sweepscope.app.cli;

/** The exit codes that scripts rely on. */
final class ExitCode {
    static final int OK = 0;
    /** Errors were found, or nothing usable was imported. */
    static final int FAILED = 1;
    /** The call was wrong, or its input could not be read. */
    static final int UNUSABLE = 2;

    private ExitCode() {}
}
