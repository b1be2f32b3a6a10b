package org.sweepscope.views.workspace;

import java.util.ArrayDeque;
import java.util.Queue;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;

/** Each step starts from the result of the one before, so they run one at a time. */
final class StepQueue {
    private final Queue<Runnable> steps = new ArrayDeque<>();
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();

    /** The step must call {@link #finished()} when its work is over, however that ends. */
    void add(Runnable step) {
        steps.add(step);
        busy.set(true);
        if (steps.size() == 1) {
            steps.element().run();
        }
    }

    void finished() {
        steps.remove();
        busy.set(!steps.isEmpty());
        if (!steps.isEmpty()) {
            steps.element().run();
        }
        while (steps.isEmpty() && !waiting.isEmpty()) {
            waiting.remove().run();
        }
    }

    ReadOnlyBooleanProperty busy() {
        return busy.getReadOnlyProperty();
    }

    boolean isEmpty() {
        return steps.isEmpty();
    }

    void whenEmpty(Runnable action) {
        if (isEmpty()) {
            action.run();
        } else {
            waiting.add(action);
        }
    }
}
