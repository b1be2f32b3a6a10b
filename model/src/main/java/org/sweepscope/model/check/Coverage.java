package org.sweepscope.model.check;

import java.util.Map;

/**
 * How a rule's subjects fared. What it could not judge is neither a finding nor a pass.
 *
 * @param reasons how many subjects could not be judged, by reason
 */
public record Coverage(int agree, int disagree, Map<String, Integer> reasons) {
    public int unknown() {
        return reasons.values().stream().mapToInt(Integer::intValue).sum();
    }
}
