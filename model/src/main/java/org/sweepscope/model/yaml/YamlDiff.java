package org.sweepscope.model.yaml;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Where two trees differ. A null is the same as no value. */
public final class YamlDiff {
    private YamlDiff() {}

    /** The innermost values that differ, in the order of the file. A list that changes its length is one value. */
    public static List<YamlPath> paths(YamlNode old, YamlNode now) {
        List<YamlPath> found = new ArrayList<>();
        collect(old, now, YamlPath.ROOT, found);
        return found;
    }

    private static void collect(YamlNode old, YamlNode now, YamlPath at, List<YamlPath> found) {
        if (Objects.equals(old.plain(), now.plain())) {
            return;
        }
        boolean mappings = (old instanceof YamlMap || !old.isSet()) && (now instanceof YamlMap || !now.isSet());
        boolean lists = old instanceof YamlList
                && now instanceof YamlList
                && old.items().size() == now.items().size();
        if (!mappings && !lists) {
            found.add(at);
            return;
        }
        Set<Object> steps = new LinkedHashSet<>(YamlPath.stepsFrom(old));
        steps.addAll(YamlPath.stepsFrom(now));
        for (Object step : steps) {
            collect(
                    YamlPath.child(old, step),
                    YamlPath.child(now, step),
                    at.resolve(new YamlPath(List.of(step))),
                    found);
        }
    }
}
