package org.sweepscope.model.yaml;

import java.util.List;

/** A parsed file. An empty file's root is absent. */
public record YamlDocument(Source source, YamlNode root, List<RepeatedKey> repeatedKeys) {
    /** A key written twice in one mapping. The second value silently replaces the first. */
    public record RepeatedKey(YamlMap.Field lost, YamlMap.Field kept) {
        public boolean sameValue() {
            return lost.value().sameValue(kept.value());
        }
    }

    /** Throws {@link YamlException} where PyYAML would refuse the text, or it is past a limit. */
    public static YamlDocument parse(Source source) {
        return TreeBuilder.build(source);
    }
}
