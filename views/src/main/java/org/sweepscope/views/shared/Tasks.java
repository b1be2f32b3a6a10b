package org.sweepscope.views.shared;

import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.io.FailureLog;
import org.sweepscope.model.core.io.Secrets;

/** Runs slow work off the JavaFX thread, and holds what the status bar shows of it. Call it on the JavaFX thread. */
public final class Tasks {
    private final Executor background;
    private final Executor foreground;
    private final Dialogs dialogs;
    private final ObservableList<Job> running = FXCollections.observableArrayList();
    private final StringProperty notice = new SimpleStringProperty("");
    private final AtomicInteger pending = new AtomicInteger();
    private @Nullable String toldProgress;

    public Tasks(Executor background, Executor foreground, Dialogs dialogs) {
        this.background = background;
        this.foreground = foreground;
        this.dialogs = dialogs;
    }

    /**
     * Shows the work in the status bar, with progress and a cancel button. {@code done} runs on the JavaFX thread,
     * unless the work fails, which shows an error, or ends by {@link Progress#throwIfCancelled()}.
     */
    public <T> void run(String title, Function<Progress, T> work, Consumer<T> done) {
        run(title, work, done, () -> {});
    }

    /** As the other {@code run}; {@code always} runs last, however the work ended. */
    public <T> void run(String title, Function<Progress, T> work, Consumer<T> done, Runnable always) {
        Job job = new Job(title);
        running.add(job);
        // The job leaves the status bar first, as what follows may wait in a dialog.
        Consumer<T> leave = result -> running.remove(job);
        submit(title, () -> work.apply(job), leave.andThen(done), () -> {
            running.remove(job);
            always.run();
        });
    }

    /** A lane for recomputing one thing, such as a chart after a filter change. */
    public Lane lane(String title) {
        return new Lane(title);
    }

    /** Runs the action once a frame has been drawn in which {@code ready} holds, or after a second of waiting for that. */
    public void afterFrame(BooleanSupplier ready, Runnable action) {
        pending.incrementAndGet();
        new AnimationTimer() {
            private boolean drawn;
            private long deadline;

            @Override
            public void handle(long now) {
                if (drawn) {
                    stop();
                    foreground.execute(() -> {
                        pending.decrementAndGet();
                        action.run();
                    });
                    return;
                }
                deadline = deadline == 0 ? now + TimeUnit.SECONDS.toNanos(1) : deadline;
                drawn = ready.getAsBoolean() || now > deadline;
            }
        }.start();
    }

    public ObservableList<Job> running() {
        return running;
    }

    /** True when no work, shown or not, is under way. */
    public boolean idle() {
        return pending.get() == 0;
    }

    /** Says in the status bar what just happened. */
    public void tell(String message) {
        notice.set("");
        notice.set(message);
    }

    /** For work in a lane that is seldom slow. Its progress stands in the status bar until a task ends. Any thread may report. */
    public Progress telling() {
        return (fraction, message) -> foreground.execute(() -> {
            toldProgress = fraction < 0 ? message + "…" : message + " (" + Math.round(fraction * 100) + "%)";
            notice.set(toldProgress);
        });
    }

    public ReadOnlyStringProperty notice() {
        return notice;
    }

    private <T> void submit(String title, Supplier<T> work, Consumer<T> done, Runnable always) {
        pending.incrementAndGet();
        background.execute(() -> {
            Runnable outcome = attempt(title, work, done);
            foreground.execute(() -> {
                if (notice.get().equals(toldProgress)) {
                    notice.set("");
                }
                try {
                    outcome.run();
                } finally {
                    always.run();
                    pending.decrementAndGet();
                }
            });
        });
    }

    private <T> Runnable attempt(String title, Supplier<T> work, Consumer<T> done) {
        try {
            T result = work.get();
            return () -> done.accept(result);
        } catch (CancellationException e) {
            return () -> tell(title + " was cancelled.");
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            return logged(title + " failed", e);
        }
    }

    /** Logs a failure from outside any task, and shows it as an error. Any thread may call it. */
    public void failed(String title, Throwable failure) {
        foreground.execute(logged(title, failure));
    }

    /** Gives what shows the failure. */
    private Runnable logged(String title, Throwable failure) {
        String message = FailureLog.explanation(failure)
                .orElseGet(() -> "Internal error: " + Secrets.hiddenIn(failure.toString()));
        FailureLog.write(title + ": " + message, failure);
        return () -> dialogs.error(title, message, failure);
    }

    /** Runs one request at a time. Only the newest matters: older ones are not started, or not delivered. */
    public final class Lane {
        private final String title;
        private @Nullable Runnable waiting;
        private final BooleanProperty busy = new SimpleBooleanProperty();
        private long newest;

        private Lane(String title) {
            this.title = title;
        }

        public <T> void run(Supplier<T> work, Consumer<T> done) {
            long request = ++newest;
            Consumer<T> deliver = result -> {
                if (request == newest) {
                    done.accept(result);
                }
            };
            waiting = () -> submit(title, work, deliver, this::startNext);
            if (!busy.get()) {
                startNext();
            }
        }

        public ReadOnlyBooleanProperty busy() {
            return busy;
        }

        /** Gives up what was asked for so far. */
        public void drop() {
            newest++;
            waiting = null;
        }

        private void startNext() {
            Runnable next = waiting;
            waiting = null;
            busy.set(next != null);
            if (next != null) {
                next.run();
            }
        }
    }

    /** Work that the status bar shows. */
    public final class Job implements Progress {
        private final StringProperty message;
        private final DoubleProperty fraction = new SimpleDoubleProperty(-1);
        private final AtomicReference<@Nullable Runnable> update = new AtomicReference<>();
        private volatile boolean cancelled;

        private Job(String title) {
            message = new SimpleStringProperty(title + "…");
        }

        @Override
        public void report(double done, String text) {
            Runnable show = () -> {
                fraction.set(done);
                message.set(text);
            };
            // Reports can come faster than frames, so only the newest is shown.
            if (update.getAndSet(show) == null) {
                foreground.execute(
                        () -> Objects.requireNonNull(update.getAndSet(null)).run());
            }
        }

        @Override
        public boolean cancelled() {
            return cancelled;
        }

        public void cancel() {
            cancelled = true;
        }

        public ReadOnlyStringProperty message() {
            return message;
        }

        public ReadOnlyDoubleProperty fraction() {
            return fraction;
        }
    }
}
