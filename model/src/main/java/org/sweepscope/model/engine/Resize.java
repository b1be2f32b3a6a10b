package org.sweepscope.model.engine;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Parallelism;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Worker;

/** The engine arguments that make a role run a worker's parallelism: the inverse of {@link Engine#size}. */
@Internal
public final class Resize {
    final Parallelism wanted;
    final boolean attentionWrong;
    private final Engine engine;
    private final Worker worker;
    private final Set<Dimension> wrong = EnumSet.noneOf(Dimension.class);
    private final List<RoleChange> changes = new ArrayList<>();

    public Resize(Engine engine, Worker worker) {
        this.engine = engine;
        this.worker = worker;
        wanted = worker.pool().parallelism();
        for (Dimension dimension : Dimension.values()) {
            try {
                if (!engine.accepts(dimension, Math.max(1, worker.size(dimension)))) {
                    wrong.add(dimension);
                }
            } catch (UnreadableValue notKnownOfThisEngine) {
                // There is no argument to set.
            }
        }
        attentionWrong = wrong.contains(Dimension.TP)
                ? engine.dpAttention().value() != wanted.dpAttention()
                : !engine.acceptsDpAttention(wanted.dpAttention());
        engine.resize(this);
    }

    public List<RoleChange> changes() {
        return changes;
    }

    /** The GPUs of one worker once the changes are made. */
    public int gpus() {
        return isWrong(Dimension.TP, Dimension.PP, Dimension.PCP) || attentionWrong
                ? worker.derivedGpus()
                : engine.gpus();
    }

    boolean isWrong(Dimension... anyOf) {
        return Stream.of(anyOf).anyMatch(wrong::contains);
    }

    /** For an engine where the master's {@code tp} is the tensor-parallel size times the data-parallel one. */
    void width(String... tensorNames) {
        if (isWrong(Dimension.TP) || attentionWrong) {
            int now = Math.max(1, engine.args.size(tensorNames).value());
            boolean keeps = !attentionWrong && now < wanted.tp() && wanted.tp() % now == 0;
            int tensor = !wanted.dpAttention() ? wanted.tp() : keeps ? now : 1;
            size(tensor, tensorNames);
            size(Math.max(1, wanted.tp()) / Math.max(1, tensor), "data-parallel-size");
        }
    }

    void size(Dimension dimension, String... names) {
        if (isWrong(dimension)) {
            size(Math.max(1, worker.size(dimension)), names);
        }
    }

    void size(int size, String... names) {
        if (engine.args.size(names).value() != size) {
            set("", size, names);
        }
    }

    /** A flag that is on where the dimension is above 1. */
    void flag(Dimension dimension, String name) {
        if (isWrong(dimension)) {
            flag(worker.size(dimension) > 1, name);
        }
    }

    void attentionFlag(String name) {
        if (attentionWrong) {
            flag(wanted.dpAttention(), name);
        }
    }

    private void flag(boolean on, String name) {
        if (engine.args.flag(name).value() != on) {
            set("", on, name);
        }
    }

    /** Under the spelling that the recipe has for one of the names, or else under the first. */
    void set(String part, @Nullable Object value, String... names) {
        String name = Stream.of(names)
                .flatMap(one -> engine.args.spelling(one).stream())
                .findFirst()
                .orElse(names[0]);
        changes.add(new RoleChange(false, name, part, value));
    }
}
