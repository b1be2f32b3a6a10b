package org.sweepscope.model.bind;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects the gaps of one recipe. */
final class Gaps {
    private final Set<Gap> gaps = new LinkedHashSet<>();

    void note(String text) {
        gaps.add(new Gap(text, false));
    }

    void fatal(String text) {
        gaps.add(new Gap(text, true));
    }

    List<Gap> list() {
        return List.copyOf(gaps);
    }
}
