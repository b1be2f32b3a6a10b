package org.sweepscope.model.core;

import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Function;

/** For work of very uneven size. A parallel stream cuts its list into a few stretches, and one may hold all that is large. */
@Internal
public final class AllCores {
    private AllCores() {}

    /** In the order of the items. */
    public static <T, R> List<R> map(List<T> items, Function<T, R> work) {
        List<ForkJoinTask<R>> tasks = items.stream()
                .map(item -> ForkJoinTask.adapt(() -> work.apply(item)))
                .toList();
        return ForkJoinTask.invokeAll(tasks).stream().map(ForkJoinTask::join).toList();
    }
}
