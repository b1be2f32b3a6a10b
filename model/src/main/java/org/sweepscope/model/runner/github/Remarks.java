package org.sweepscope.model.runner.github;

import java.util.ArrayList;
import java.util.List;
import org.sweepscope.model.bind.Preflight;

/**
 * What planning has to tell the user. A sweep on GitHub starts whole or not at all, so a check that fails is an obstacle,
 * and the preflight holds the other checks.
 */
record Remarks(List<String> notes, List<String> obstacles, List<Preflight.Item> checks) {
    Remarks() {
        this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    void note(String text) {
        notes.add(text);
    }

    void obstacle(String text) {
        obstacles.add(text);
    }

    /** Another obstacle is the likelier cause, so this is said only when there is none. */
    void nothingToRun(String advice) {
        if (obstacles.isEmpty()) {
            obstacle(("There is no job to run. " + advice).strip());
        }
    }

    Preflight preflight() {
        return new Preflight(List.copyOf(checks));
    }

    void found(String subject, String detail) {
        checks.add(new Preflight.Item(Preflight.Status.FOUND, subject, detail, List.of()));
    }

    void notChecked(String subject, String detail) {
        checks.add(new Preflight.Item(Preflight.Status.NOT_CHECKED, subject, detail, List.of()));
    }
}
