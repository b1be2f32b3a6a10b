package org.sweepscope.model.core.io;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Optional;
import java.util.logging.FileHandler;
import java.util.logging.Formatter;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.SweepscopeException;

/** Puts a failure into words, and into the log of this process. No text that leaves here holds a {@link Secrets secret}. */
public final class FailureLog {
    static final int FILE_BYTES = 1 << 20;
    private static final int FILES = 3;
    private static final int MAX_DETAILS = 100_000;
    private static final int MAX_CAUSES = 100;
    private static final long HEAP_MB = Runtime.getRuntime().maxMemory() >> 20;

    /** Put together ahead, since there may be no room for that when it is needed. */
    public static final String OUT_OF_MEMORY = "Java ran out of memory at its limit of " + HEAP_MB
            + " MB. Give it more, as with SWEEPSCOPE_JAVA_OPTS=-Xmx" + Math.max(4, HEAP_MB / 512 + 1) + "g.";

    private static volatile @Nullable Path folder;
    private static volatile String release = "Sweepscope";

    private FailureLog() {}

    /** Touches no file. Until this call and after {@link #stop}, nothing is logged. */
    public static void start(Home home, String version) {
        folder = home.folder().resolve("logs");
        release = version;
    }

    public static void stop() {
        folder = null;
    }

    /** Whether the failure, or any of its causes, is a lack of memory. */
    public static boolean isOutOfMemory(Throwable failure) {
        Throwable cause = failure;
        for (int depth = 0; cause != null && depth < MAX_CAUSES; depth++, cause = cause.getCause()) {
            // Only its text survives in DuckDB's native code, and for other users of a class that it kept from
            // starting.
            String text = String.valueOf(cause.getMessage());
            if (cause instanceof OutOfMemoryError
                    || (cause instanceof SQLException && text.startsWith("Invalid Error: Java heap space"))
                    || (cause instanceof ExceptionInInitializerError && text.contains("OutOfMemoryError"))) {
                return true;
            }
        }
        return false;
    }

    /** What to tell the user. Empty for an internal error, which has no words of its own. */
    public static Optional<String> explanation(Throwable failure) {
        // Code that catches the error itself knows a better way out, such as a smaller picture.
        if (failure instanceof SweepscopeException && failure.getCause() instanceof OutOfMemoryError) {
            return Optional.of(failure.getMessage() + " " + OUT_OF_MEMORY);
        }
        if (isOutOfMemory(failure)) {
            return Optional.of(OUT_OF_MEMORY);
        }
        return failure instanceof SweepscopeException
                ? Optional.of(String.valueOf(failure.getMessage()))
                : Optional.empty();
    }

    /** What a report of a fault needs: the message, the versions and the stack trace. */
    public static String details(String message, @Nullable Throwable failure) {
        StringWriter text = new StringWriter();
        PrintWriter lines = new PrintWriter(text);
        lines.println(message);
        lines.println(release + ", Java " + Runtime.version() + ", JavaFX "
                + System.getProperty("javafx.runtime.version", "not started") + ", " + System.getProperty("os.name")
                + " " + System.getProperty("os.version") + " " + System.getProperty("os.arch"));
        if (failure != null) {
            failure.printStackTrace(lines);
        }
        String whole = Secrets.hiddenIn(text.toString());
        return whole.length() > MAX_DETAILS ? whole.substring(0, MAX_DETAILS) + "…\n" : whole;
    }

    /**
     * Gives the log's folder, or nothing if it cannot be written. The file is open for this entry only, and a process that
     * finds it locked by another takes the next number.
     */
    public static synchronized Optional<Path> write(String message, @Nullable Throwable failure) {
        Path logs = folder;
        if (logs == null) {
            return Optional.empty();
        }
        try {
            String pattern = Files.createDirectories(logs).toString().replace("%", "%%") + "/sweepscope-%u.%g.log";
            FileHandler file = new FileHandler(pattern, FILE_BYTES, FILES, true);
            try {
                file.setEncoding("UTF-8");
                file.setFormatter(new Formatter() {
                    @Override
                    public String format(LogRecord entry) {
                        return entry.getInstant() + " " + entry.getMessage() + System.lineSeparator();
                    }
                });
                file.publish(new LogRecord(Level.SEVERE, details(message, failure)));
            } finally {
                file.close();
            }
            return Optional.of(logs);
        } catch (IOException | OutOfMemoryError | LinkageError unwritten) {
            // The failure itself must still reach the user.
            return Optional.empty();
        }
    }
}
