package org.sweepscope.model.engine;

import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.Worker;

/** A value of a single-node job, and what the recipe must read as for the launcher to accept it. */
public record Requirement(String field, Object declared, Reading<?> runs) {
    public static Requirement of(Worker job, Dimension dimension, Reading<Integer> runs) {
        return new Requirement(dimension.field(), job.size(dimension), runs);
    }

    public boolean met() {
        return declared.equals(runs.value());
    }
}
