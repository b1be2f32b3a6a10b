package org.sweepscope.model.yaml;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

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
        if (same(old, now)) {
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

    /** Whether their plain values are equal, without making those. */
    private static boolean same(YamlNode old, YamlNode now) {
        if (old instanceof YamlMap before && now instanceof YamlMap after) {
            for (YamlMap.Field field : before.fields()) {
                YamlNode other = after.get(field.name());
                if (!other.exists() || !same(field.value(), other)) {
                    return false;
                }
            }
            return before.byName().size() == after.byName().size();
        }
        if (old instanceof YamlList
                && now instanceof YamlList
                && old.items().size() == now.items().size()) {
            return IntStream.range(0, old.items().size())
                    .allMatch(i -> same(old.items().get(i), now.items().get(i)));
        }
        return old.sameValue(now);
    }
}
